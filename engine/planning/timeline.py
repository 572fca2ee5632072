"""What a plan needs of a game."""

from typing import Protocol

from ..bus import Bus
from ..seat import Seat
from ..world import Character, World


class Timeline(Protocol):
    world: World
    bus: Bus
    player: Character
    seat: Seat
    played: int

    def play(self, line: str) -> bool: ...
