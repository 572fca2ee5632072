from ...engine.bus import Outcome
from ...engine.world import Character, Location
from .deed import OwnerAction


class BarEvent(OwnerAction, frozen=True):
    pass


class BarredEvent(Outcome, frozen=True):
    actor: Character
    plot: Location
