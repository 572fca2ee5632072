from ...engine.bus import Outcome
from ...engine.world import Character, Location
from .deed import OwnerAction


class UnbarEvent(OwnerAction, frozen=True):
    pass


class UnbarredEvent(Outcome, frozen=True):
    actor: Character
    plot: Location
