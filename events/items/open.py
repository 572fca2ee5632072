from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity


class OpenEvent(Action, frozen=True):
    item: Entity


class OpenedEvent(Outcome, frozen=True):
    actor: Character
    item: Entity
