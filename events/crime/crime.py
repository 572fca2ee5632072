from typing import Annotated

from ...engine.bus import Attempt, Chore, Outcome
from ...engine.systems.talk.facts import FACTS
from ...engine.world import Character, Entity
from ...engine.world.references import Ref


class CrimeEvent(Attempt, frozen=True):
    """`loss` is added to the fine. If `caught`, the victim knows, whatever it could see."""

    actor: Character
    offence: Annotated[Entity, Ref(FACTS.name)]
    victim: Entity | None = None
    loss: int = 0
    caught: bool = False


class ReportedEvent(Outcome, frozen=True):
    """A crime was seen, and its fine has been added to the actor's bounty."""

    actor: Character
    offence: Entity
    fine: int
    victim: Entity | None
    witnesses: tuple[Character, ...]


class CommitChore(Chore[None], frozen=True):
    """A world with no fact of that name has no such crime."""

    actor: Character
    key: str
    victim: Entity | None
    loss: int = 0
    caught: bool = False
