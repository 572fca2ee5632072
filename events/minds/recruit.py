from ...engine.bus import Outcome
from ...engine.world import Character
from ..talk.address import Address


class RecruitEvent(Address, frozen=True):
    """Gain a follower, or call on one that was told to stay."""


class RecruitedEvent(Outcome, frozen=True):
    actor: Character
    person: Character
    wage: int
