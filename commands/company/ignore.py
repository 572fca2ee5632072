from ...events.company.ignore import IgnoreEvent, UnignoreEvent
from .base import PLAYER, SharedCommand


class IgnoreCommand(SharedCommand):
    """Hear nothing more from a player, and get no gift, invitation or offer from them."""

    keyword = "Ignore"
    syntax = ("{player}",)
    slots = {"player": PLAYER}
    examples = ("ignore Bob",)
    event = IgnoreEvent


class UnignoreCommand(IgnoreCommand):
    """Hear from a player again."""

    keyword = "Unignore"
    examples = ("unignore Bob",)
    event = UnignoreEvent
