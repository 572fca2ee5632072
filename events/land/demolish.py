from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity


class DemolishEvent(Action, frozen=True):
    structure: Entity

    minutes = 10
    right = "build"


class DemolishedEvent(Outcome, frozen=True):
    actor: Character
    structure: Entity
    # What it held, which is left where it stood.
    left: tuple[Entity, ...]
