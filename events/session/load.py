from ...engine.bus import Meta


class LoadEvent(Meta, frozen=True):
    """Go back to a named save. `anyway` gives up progress that no other save holds."""

    name: str
    anyway: bool = False
