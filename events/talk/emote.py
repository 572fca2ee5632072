from ...engine.bus import Meta, Outcome
from ...engine.world import Character


class EmoteEvent(Meta, frozen=True):
    """`text` follows the actor's name. It changes nothing."""

    text: str


class EmotedEvent(Outcome, frozen=True):
    actor: Character
    text: str
