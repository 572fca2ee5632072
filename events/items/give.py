from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity


class GiveEvent(Action, frozen=True):
    item: Entity
    recipient: Entity

    right = None


class GivenEvent(Outcome, frozen=True):
    actor: Character
    item: Entity
    recipient: Character
