from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity


class DrinkEvent(Action, frozen=True):
    vessel: Entity


class DrankEvent(Outcome, frozen=True):
    """`liquid` is what most of it was."""

    actor: Character
    vessel: Entity
    liquid: Entity
