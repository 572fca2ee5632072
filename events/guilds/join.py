from ...engine.bus import Action, Outcome
from ...engine.world import Character, Condition, Field, Guild
from ...engine.world.references import If

ADMITS: Field[Condition | None] = Field("admits", None, If(), "What must be true of whoever joins.", on="guilds")


class JoinEvent(Action, frozen=True):
    guild: Guild

    reach = None
    right = None


class JoinedEvent(Outcome, frozen=True):
    actor: Character
    guild: Guild
