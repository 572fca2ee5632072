from ...engine.bus import Meta, Outcome
from ...engine.world import Character


class AliasEvent(Meta, frozen=True):
    """Make `name` stand for `text`. With no text it is forgotten, and with no name all are listed."""

    name: str = ""
    text: str = ""


class AliasedEvent(Outcome, frozen=True):
    actor: Character
    name: str
    text: str
