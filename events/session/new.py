from ...engine.bus import Meta


class NewEvent(Meta, frozen=True):
    """Start again. `anyway` gives up progress that no named save holds."""

    anyway: bool = False
