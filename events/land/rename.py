from ...engine.bus import Outcome
from ...engine.world import Character, Location
from .deed import OwnerAction


class RenameEvent(OwnerAction, frozen=True):
    text: str


class DescribeEvent(RenameEvent, frozen=True):
    """Add the owner's words to what visitors see."""


class RenamedEvent(Outcome, frozen=True):
    actor: Character
    plot: Location
    was: str


class DescribedEvent(Outcome, frozen=True):
    actor: Character
    plot: Location
    text: str
