from ...engine.bus import Meta, Outcome
from ...engine.world import Character


class AboutEvent(Meta, frozen=True):
    pass


class AboutShownEvent(Outcome, frozen=True):
    actor: Character
    version: str
