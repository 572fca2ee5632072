from ...engine.bus import Attempt, Outcome
from ...engine.world import Character, Entity, Field
from ...engine.world.shapes import Whole

BOUNTY = Field("bounty", 0, Whole(0), "The gold that it owes the law.", on="characters")


class CrimeEvent(Attempt, frozen=True):
    """A character has broken the law. It has consequences only if someone sees."""

    actor: Character
    name: str
    fine: int = 10
    victim: Entity | None = None


class ReportedEvent(Outcome, frozen=True):
    """A crime was seen, and its fine has been added to the actor's bounty."""

    actor: Character
    name: str
    fine: int
    victim: Entity | None
    witnesses: tuple[Character, ...]
