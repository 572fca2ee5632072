from ...engine.bus import Chore
from ...engine.world import Character
from .pay import Settlement


class SurrenderEvent(Settlement, frozen=True):
    """Serve time instead of paying."""


class ImprisonChore(Chore[None], frozen=True):
    """Where there is no jail, the law takes what gold there is."""

    actor: Character
    officer: Character
