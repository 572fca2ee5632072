from ...engine.bus import Meta


class TranscriptEvent(Meta, frozen=True):
    is_on: bool = True
