from ...engine.bus import Outcome
from ...engine.world import Character
from .address import Address


class TalkEvent(Address, frozen=True):
    pass


class TalkedEvent(Outcome, frozen=True):
    """Words have passed between them: a greeting, or else a question or a piece of news."""

    actor: Character
    person: Character
    greeting: bool = True
