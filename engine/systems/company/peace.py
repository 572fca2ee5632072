"""What keeps a shared world fair to each of its players."""

from ...world import Entity, Field
from ...world.durations import HOUR
from ...world.shapes import Flag, Minutes
from ..items.ownership import owner_of
from ..minds.followers import FOLLOWS
from ..story.players import MEMBER

PVP = Field("pvp", False, Flag(), "Whether the players of a shared world may harm and rob each other.", on="settings")
RENEW_AFTER = Field(
    "renew_after",
    6 * HOUR,
    Minutes(0),
    "In a shared world, how long until what was killed, destroyed or carried off is back for others. 0 is never.",
    on="settings",
)


def player_behind(one: Entity | None) -> Entity | None:
    """The player that it is, follows, is carried by or belongs to."""
    if one is None:
        return None
    candidates = (*(it for holder in (one, *one.ancestors()) for it in (holder, holder[FOLLOWS])), owner_of(one))
    return next((it for it in candidates if it is not None and it[MEMBER]), None)
