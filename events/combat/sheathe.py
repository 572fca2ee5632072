from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity


class SheatheEvent(Action, frozen=True):
    item: Entity

    right = None


class SheathedEvent(Outcome, frozen=True):
    actor: Character
    item: Entity
