from ...engine.bus import Outcome
from ...engine.world import Character
from .address import Address


class TalkEvent(Address, frozen=True):
    pass


class TalkedEvent(Outcome, frozen=True):
    actor: Character
    person: Character
