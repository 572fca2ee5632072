from ...engine.bus import Meta, Outcome
from ...engine.world import Character


class GearEvent(Meta, frozen=True):
    pass


class GearShownEvent(Outcome, frozen=True):
    actor: Character
