from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity


class ReadEvent(Action, frozen=True):
    item: Entity

    reach = "see"
    right = None


class PerusedEvent(Outcome, frozen=True):
    actor: Character
    item: Entity
