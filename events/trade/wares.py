from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity


class WaresEvent(Action, frozen=True):
    # The one thing of the actor's that it wants an offer for.
    item: Entity | None = None

    minutes = 0
    right = None
    hands_off = False


class WaresShownEvent(Outcome, frozen=True):
    actor: Character
    merchant: Character
    item: Entity | None = None
