from ...engine.bus import Meta, Outcome
from ...engine.world import Character, Entity


class UtterEvent(Meta, frozen=True):
    """Words for all here to hear, as they were typed. Whatever is to come of them is an attempt of its own."""

    text: str
    person: Entity | None = None
    # Whether the speaker is shown them too.
    echo: bool = True


class UtteredEvent(Outcome, frozen=True):
    actor: Character
    text: str
    person: Entity | None = None
    echo: bool = True
