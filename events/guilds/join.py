from ...engine.bus import Action, Outcome
from ...engine.world import Character, Guild


class JoinEvent(Action, frozen=True):
    guild: Guild

    reach = None
    right = None


class JoinedEvent(Outcome, frozen=True):
    actor: Character
    guild: Guild
