from ...engine.bus import Action, Outcome
from ...engine.world import Character


class WaresEvent(Action, frozen=True):
    minutes = 0
    right = None


class WaresShownEvent(Outcome, frozen=True):
    actor: Character
    merchant: Character
