from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity


class DipEvent(Action, frozen=True):
    """Wet or coat a thing with a little of what a vessel holds."""

    item: Entity
    vessel: Entity


class DippedEvent(Outcome, frozen=True):
    actor: Character
    item: Entity
    liquid: Entity
