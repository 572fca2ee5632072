from ...engine.bus import Meta


class WhoEvent(Meta, frozen=True):
    pass
