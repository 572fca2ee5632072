from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity, Location


class TravelEvent(Action, frozen=True):
    """Setting off is free. Each step is a `GoEvent`, with its own checks and its own time."""

    place: Location

    minutes = 0
    right = "enter"

    def changes(self) -> list[Entity]:
        """A plot that is barred stops the step that would enter it, not the setting off."""
        return []


class SetOffEvent(Outcome, frozen=True):
    actor: Character
    place: Location


class StoppedShortEvent(Outcome, frozen=True):
    """A journey was interrupted, or a step did not lead where it was meant to."""

    actor: Character
    place: Location
