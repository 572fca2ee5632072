from ...engine.bus import Action, Chore, Result
from ...engine.world import Character, Location


class WanderEvent(Action, frozen=True):
    """Take any open way that stays within the actor's range."""

    # The going itself is checked.
    right = None


class HeadForEvent(Action, frozen=True):
    """Take one step towards a place, and leave its door as it was found."""

    place: Location

    right = None


class WalkChore(Chore[Result], frozen=True):
    """One step, with the door shut or locked again behind, if it was."""

    actor: Character
    direction: str
