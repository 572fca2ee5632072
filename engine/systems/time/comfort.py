"""What can be rested on, and how well."""

from ...world import Entity, Field, Query
from ...world.perception import visible
from ...world.shapes import Number
from ...world.traits import BURNING, ENTERABLE, LOCKED, SUPPORTER
from ..guilds.halls import home_advantage
from ..items.carrying import carrier_of
from ..land.rights import may

COMFORT: Field[float] = Field(
    "comfort",
    1,
    Number(1, 100),
    "How many minutes' rest each minute in or on it is worth.",
    implies=("enterable",),
)


def best_bed(actor: Entity) -> Entity | None:
    """The most comfortable thing in sight that the actor may lie on; where it is already, if that is as good."""
    beds = [
        thing
        for thing in visible(actor)
        if thing[ENTERABLE] and (thing[SUPPORTER] or thing[COMFORT] > 1) and carrier_of(thing) is None
    ]
    free = [bed for bed in beds if may(actor, "enter", bed) and not bed[LOCKED] and not bed[BURNING]]
    return max(free, key=lambda bed: (bed[COMFORT], bed is actor.parent), default=None)


def comfort_of(actor: Entity) -> float:
    return (1 if actor.parent is None else actor.parent[COMFORT]) * home_advantage(actor)


BEST_SEAT = Query("best_seat", best_bed, "The most comfortable thing at hand that it may sit or lie on.")
