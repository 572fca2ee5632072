from ...engine.bus import Action, Outcome
from ...engine.world import Character


class RecipesEvent(Action, frozen=True):
    minutes = 0
    right = None


class RecipesListedEvent(Outcome, frozen=True):
    actor: Character
