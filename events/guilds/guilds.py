from ...engine.bus import Meta, Outcome
from ...engine.world import Character


class GuildsEvent(Meta, frozen=True):
    pass


class GuildsShownEvent(Outcome, frozen=True):
    actor: Character
