from ...engine.bus import Meta, Outcome
from ...engine.world import Character


class UndoEvent(Meta, frozen=True):
    pass


class UndoneEvent(Outcome, frozen=True):
    actor: Character
    # What was typed in that turn.
    line: str
