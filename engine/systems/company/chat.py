"""Who hears a player's words."""

from collections.abc import Iterable

from ...world import Character, Entity, Field
from ...world.shapes import Flag

MOST_KEPT = 50

IGNORES: Field[frozenset[Entity]] = Field("ignores", frozenset(), on="characters")
# Who last told it something, for `reply`.
LAST_TELLER: Field[Character | None] = Field("last_teller", None, on="characters")
# What it was told while it was away, and by whom.
KEPT_TELLS: Field[tuple[tuple[Character, str], ...]] = Field("kept_tells", (), on="characters")
SEEN: Field[bool | None] = Field(
    "seen", None, Flag(), "Whether other players are told of it. If unsaid, they are when it names a thing.", on="verbs"
)


def listening_to(speaker: Entity, people: Iterable[Character]) -> tuple[Character, ...]:
    return tuple(one for one in people if speaker not in one[IGNORES])
