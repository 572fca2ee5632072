from typing import ClassVar

from ...engine.bus import Meta


class BroadcastEvent(Meta, frozen=True):
    text: str

    channel: ClassVar[str] = "all"


class GsayEvent(BroadcastEvent, frozen=True):
    channel = "guild"


class PsayEvent(BroadcastEvent, frozen=True):
    channel = "party"
