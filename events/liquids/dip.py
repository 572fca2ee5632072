from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity


class DipEvent(Action, frozen=True):
    """Wet or coat a thing with a little of what a vessel holds."""

    item: Entity
    vessel: Entity


class CoatEvent(DipEvent, frozen=True):
    """The liquid is brought to the thing."""


class DippedEvent(Outcome, frozen=True):
    actor: Character
    item: Entity
    liquid: Entity
    smeared: bool = False
