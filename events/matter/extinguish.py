from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity


class ExtinguishEvent(Action, frozen=True):
    item: Entity


class ExtinguishedEvent(Outcome, frozen=True):
    actor: Character
    item: Entity
