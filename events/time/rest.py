from typing import Annotated

from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity, Field, Query
from ...engine.world.perception import visible
from ...engine.world.shapes import Minutes, Number
from ...engine.world.traits import BURNING, ENTERABLE, LOCKED, SUPPORTER
from ..items.take import carrier_of
from ..land.rights import may

COMFORT: Field[float] = Field(
    "comfort",
    1,
    Number(1, 100),
    "How many minutes' rest each minute in or on it is worth.",
    implies=("enterable",),
)


class RestEvent(Action, frozen=True):
    """With no length, it lasts until the actor has recovered."""

    length: Annotated[int | None, Minutes()] = None
    bed: Entity | None = None

    minutes = 0
    right = None
    interruptible = True


class SleepEvent(RestEvent, frozen=True):
    """A rest in the best bed at hand. With no length, it lasts until dawn, or for 8 hours by day."""


class RestedEvent(Outcome, frozen=True):
    """`minutes` is what the rest was worth: the time that it took, multiplied by the comfort of the bed."""

    actor: Character
    minutes: int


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
    return 1 if actor.parent is None else actor.parent[COMFORT]


BEST_SEAT = Query("best_seat", best_bed, "The most comfortable thing at hand that it may sit or lie on.")
