"""Who has a thing on them."""

from ...world import Character, Entity, Field
from ...world.shapes import Flag
from ...world.traits import DEAD


def carrier_of(thing: Entity) -> Character | None:
    """Whoever has it, at any depth. The dead have nothing."""
    return next((holder for holder in thing.ancestors() if isinstance(holder, Character) and not holder[DEAD]), None)


def is_anothers(thing: Entity, actor: Entity) -> bool:
    return thing.parent is not actor and carrier_of(thing) not in (None, actor)


PACK_VERBS_KEEP_OFF = Field(
    "hands_off", False, Flag(), "Whether a pack's verb is refused for a thing that someone else carries.", on="settings"
)
