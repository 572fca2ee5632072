from ...engine.bus import Meta, Outcome
from ...engine.world import Character


class TalentsEvent(Meta, frozen=True):
    pass


class TalentsShownEvent(Outcome, frozen=True):
    actor: Character
