from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity


class CloseEvent(Action, frozen=True):
    item: Entity


class ClosedEvent(Outcome, frozen=True):
    actor: Character
    item: Entity
