from ...engine.bus import Event, Outcome
from ...engine.world import Character, Entity


class SeepEvent(Event, frozen=True):
    """It is time for a puddle to run on to lower or drier ground."""

    puddle: Entity


class EvaporateEvent(Event, frozen=True):
    """A puddle has lain for another hour."""

    puddle: Entity


class WaftEvent(Event, frozen=True):
    """It is time for the gas in a place to act, spread and thin."""

    place: Entity


class FlowedEvent(Outcome, frozen=True):
    """A liquid or gas has come to a place that had none to speak of."""

    place: Entity
    fluid: Entity
    origin: Entity


class SlippedEvent(Outcome, frozen=True):
    actor: Character
    puddle: Entity
