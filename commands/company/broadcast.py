from ...engine.parsing import Verbatim
from ...events.company.broadcast import BroadcastEvent, GsayEvent, PsayEvent
from .base import SharedCommand


class BroadcastCommand(SharedCommand):
    """Say something to every player in the world."""

    keyword, aliases, greedy = "Broadcast", ("ooc", "gossip"), True
    syntax = ("{text}",)
    phrasings: tuple[str, ...] = ("all say {text}",)
    slots = {"text": Verbatim("words")}
    examples = ("ooc anyone for the barrow?",)
    event = BroadcastEvent


class GsayCommand(BroadcastCommand):
    """Say something to your guild."""

    keyword, aliases = "Gsay", ("gtell", "gchat")
    phrasings = ("guild say {text}",)
    examples = ("gsay the rent is due",)
    event = GsayEvent


class PsayCommand(BroadcastCommand):
    """Say something to your party."""

    keyword, aliases = "Psay", ("ptell", "pchat")
    phrasings = ("party say {text}",)
    examples = ("psay wait for me",)
    event = PsayEvent
