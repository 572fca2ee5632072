"""The characters of a shared world's players, and whose score is whose."""

from msgspec import Struct

from ...world import Character, Entity, Field
from ...world.references import Ref
from ...world.timers import Timer
from ...world.world import PLAYER


class Absence(Struct, frozen=True):
    holder: Entity | None
    since: int
    # The timers of the character and of all that it carries, which stand still meanwhile.
    timers: tuple[tuple[Entity, str, Timer], ...]


# It has joined a shared world, and so has a score and an ending of its own.
MEMBER = Field("member", False, on="characters")
# An operator has stopped it from speaking to other players.
MUTED = Field("muted", False, on="characters")
AWAY: Field[Absence | None] = Field("away", None, on="characters")
REVIVE_AT: Field[Entity | None] = Field(
    "revive_at", None, Ref("locations"), "Where a player of a shared world comes back after death.", on="settings"
)


def tally(character: Entity) -> Entity:
    """What keeps its `SCORE` and `OUTCOME`."""
    return character if character[MEMBER] else character.world.root


def starting_point(character: Character) -> Entity | None:
    """Where the packs place it, or else where they place their player."""
    pattern = character.world[PLAYER]
    homes = (character.home, None if pattern is None else pattern.home)
    return next((home for home in homes if isinstance(home, Entity) and home.exists), None)
