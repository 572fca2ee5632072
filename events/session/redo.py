from ...engine.bus import Meta, Outcome
from ...engine.world import Character


class RedoEvent(Meta, frozen=True):
    pass


class RedoneEvent(Outcome, frozen=True):
    actor: Character
    # What was typed in that turn.
    line: str
