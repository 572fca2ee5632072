from ...engine.bus import Event, Outcome
from ...engine.world import Entity


class BlazeEvent(Event, frozen=True):
    """A thing has been on fire for another minute."""

    thing: Entity


class HeatEvent(Event, frozen=True):
    """The fires in a place or a holder have had time to reach what else is there."""

    holder: Entity


class BurntEvent(Outcome, frozen=True):
    """A fire has run out of fuel. If `consumed`, the thing is about to be destroyed."""

    thing: Entity
    consumed: bool
