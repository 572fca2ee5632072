"""What a game offers to `hint`: the next deed on a way that the solver has found."""

from typing import NamedTuple

from ...world import Character, Entity, Field
from ...world.shapes import Choice

NEVER, LATER, AT_ONCE = "never", "later", "at once"
WORKED_HINTS = Field(
    "worked_hints",
    LATER,
    Choice.of(NEVER, LATER, AT_ONCE),
    'When "hint" asks the solver, where no hint is written. "later" is from the second asking.',
    on="settings",
)


class Advice(NamedTuple):
    # The commands to type: a walk, and then one deed.
    lines: tuple[str, ...]
    # Each place on the walk, with the direction that leaves it, and the place where it ends.
    walk: tuple[tuple[Entity, str], ...]
    place: Entity | None
    # What the deed is done with.
    things: tuple[Entity, ...]
    # Whether this deed has been hinted at already.
    is_repeated: bool = False


class Adviser:
    """This one knows no way. Those that do change nothing in the world, and what they remember is not saved."""

    def is_asked_again(self, actor: Character) -> bool:
        """Whether this one has asked twice with no time passing between, now or earlier."""
        return False

    def advise(self, actor: Character, quest: Entity | None) -> Advice | None:
        """Towards the end of the quest's stage in hand, or else towards a win. None if no way is found in time."""
        return None
