from ...engine.bus import Meta


class Authoring(Meta, frozen=True):
    """A request that only author's mode grants. Each name begins with "Author", leaving plain words to packs."""
