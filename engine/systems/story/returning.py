"""What comes back after a time."""

from collections import Counter

from ...world import PHYSICAL, Entity, Field
from ...world.shapes import Minutes
from ...world.world import starting_contents

RETURNS = Field(
    "returns",
    0,
    Minutes(1),
    "How long until it is back as it began, with all that it held. A quest can then be done again.",
    on=(*PHYSICAL, "quests"),
)


def missing_from(holder: Entity) -> list[tuple[Entity, int | None]]:
    """The prototype of each thing that it began with and no longer has, and the slot that it was worn in."""
    there, missing = Counter(one.definition.base for one in holder.contents), []
    for like, slot in starting_contents(holder.definition):
        there[like.definition.base] -= 1
        if there[like.definition.base] < 0 and like.section == "things":
            missing.append((like, slot))
    return missing
