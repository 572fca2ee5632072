from ...engine.bus import Action
from ..talk.address import Address


class OrderEvent(Address, frozen=True):
    """`deed` is the follower's own attempt, and passes every check as such."""

    deed: Action | None = None
