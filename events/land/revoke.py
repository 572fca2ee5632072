from ...engine.bus import Outcome
from ...engine.world import Character, Location
from .deed import OwnerAction


class RevokeEvent(OwnerAction, frozen=True):
    guest: Character
    # "enter", "place", "take" or "build"; "all" for whichever the guest has.
    to: str = "all"

    rank_right = "permit"


class RevokedEvent(Outcome, frozen=True):
    actor: Character
    plot: Location
    guest: Character
    rights: tuple[str, ...]
