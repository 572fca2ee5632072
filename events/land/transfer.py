from ...engine.bus import Outcome
from ...engine.world import Character, Entity, Location
from .deed import OwnerAction


class TransferEvent(OwnerAction, frozen=True):
    # A character or a guild.
    recipient: Entity


class TransferredEvent(Outcome, frozen=True):
    actor: Character
    plot: Location
    recipient: Entity
