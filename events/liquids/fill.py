from ...engine.bus import Action, Outcome
from ...engine.systems.matter.liquids import Blend
from ...engine.world import Character, Entity


class FillEvent(Action, frozen=True):
    vessel: Entity
    source: Entity


class FilledEvent(Outcome, frozen=True):
    actor: Character
    vessel: Entity
    source: Entity
    drawn: Blend
