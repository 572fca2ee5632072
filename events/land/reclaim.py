from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity


class ReclaimEvent(Action, frozen=True):
    right = None


class ReclaimedEvent(Outcome, frozen=True):
    actor: Character
    things: tuple[Entity, ...]
