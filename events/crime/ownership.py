from ...engine.bus import Outcome
from ...engine.world import Character, Entity


class RecognisedEvent(Outcome, frozen=True):
    """The actor has seen its own stolen property on the bearer, and taken it back."""

    actor: Character
    item: Entity
    bearer: Character
