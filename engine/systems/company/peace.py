"""What keeps a shared world fair to each of its players."""

from ...world import Entity, Field, those_with
from ...world.durations import HOUR
from ...world.shapes import Flag, Minutes
from ..items.ownership import owner_of
from ..minds.followers import FOLLOWS
from ..space.routes import MOUNT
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
    """The player that it is, follows, is carried or ridden by, or belongs to."""
    if one is None:
        return None
    holders = (it for holder in (one, *one.ancestors()) for it in (holder, holder[FOLLOWS]))
    beside = one.parent.contents if one.section == "characters" and one.parent is not None else ()
    candidates = (*holders, *(rider for rider in those_with(MOUNT, beside) if rider[MOUNT] is one), owner_of(one))
    return next((it for it in candidates if it is not None and it[MEMBER]), None)
