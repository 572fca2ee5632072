from ...engine.bus import Outcome
from ...engine.world import Character, Location
from .deed import OwnerAction


class PermitEvent(OwnerAction, frozen=True):
    guest: Character
    # "enter", "place", "take" or "build"; "all" for each of them.
    to: str

    rank_right = "permit"


class PermittedEvent(Outcome, frozen=True):
    actor: Character
    plot: Location
    guest: Character
    rights: tuple[str, ...]
