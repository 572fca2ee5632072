from ...engine.bus import Outcome
from ...engine.world import Character
from ..talk.address import Address


class DismissEvent(Address, frozen=True):
    """Let a follower go; or with `stay`, have it wait where it is."""

    stay: bool = False


class DismissedEvent(Outcome, frozen=True):
    actor: Character
    person: Character
    stay: bool
