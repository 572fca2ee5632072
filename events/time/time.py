from ...engine.bus import Action, Outcome
from ...engine.world import Character


class TimeEvent(Action, frozen=True):
    minutes = 0
    right = None


class TimeToldEvent(Outcome, frozen=True):
    actor: Character
