from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity


class EatEvent(Action, frozen=True):
    item: Entity


class EatenEvent(Outcome, frozen=True):
    actor: Character
    item: Entity
