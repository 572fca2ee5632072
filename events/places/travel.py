from ...engine.bus import Action, Outcome
from ...engine.world import Character, Location


class TravelEvent(Action, frozen=True):
    """Setting off is free. Each step is a `GoEvent`, with its own checks and its own time."""

    place: Location

    minutes = 0
    right = None


class SetOffEvent(Outcome, frozen=True):
    actor: Character
    place: Location


class StoppedShortEvent(Outcome, frozen=True):
    """A journey was interrupted, or a step did not lead where it was meant to."""

    actor: Character
    place: Location
