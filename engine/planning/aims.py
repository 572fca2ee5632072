"""What is aimed at in one game."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ..systems.quests.quests import FAILED, FINISHED, PROGRESS, STAGES
from ..systems.story.players import tally
from ..systems.story.sequel import outcome_of
from ..world import Character, Condition, Entity
from ..world.words import key_of
from ..world.world import OUTCOME
from .clauses import Compiler
from .wants import Ended, Holds, Stage, Want


class Aim(NamedTuple):
    """Every part that is given must hold at once. With none, it is to win."""

    player: Character
    # The game ends, won or lost: in this place, or else with these words.
    ending: str = ""
    place: Entity | None = None
    quest: Entity | None = None
    # How many of its stages are to be done, if not all.
    stages: int | None = None
    condition: Condition | None = None

    @property
    def is_to_win(self) -> bool:
        return not (self.ending or self.quest or self.condition)

    @property
    def sentences(self) -> list[str]:
        return [*([self.quest.name] if self.quest else []), *([self.condition.source] if self.condition else [])]

    def wants(self, compiler: Compiler, told: Callable[[], str]) -> list[Want]:
        """What a plan must meet, in order."""
        cast = ("self", self.player.world.root), ("actor", self.player)
        wants: list[Want] = [Stage(self.quest, self.stages or len(self.quest[STAGES]))] if self.quest else []
        wants += [Holds(compiler.clause(self.condition.source, {}), cast)] if self.condition else []
        return wants + [Ended(partial(self._has_ended, told), self.place)] * bool(self.ending or self.is_to_win)

    def is_lost(self) -> bool:
        """Whether there is no going on from here. The aim may have been met first."""
        return tally(self.player)[OUTCOME] is not None or self._stage == FAILED

    def is_met(self, told: Callable[[], str]) -> bool:
        """`told` gives the text of the last turn."""
        if (self.ending or self.is_to_win) and not self._has_ended(told):
            return False
        if self.quest and self._stage != FINISHED and not (self.stages and self._stage >= self.stages):
            return False
        return self.condition is None or self.condition.holds({"self": self.player.world.root, "actor": self.player})

    @property
    def _stage(self) -> int:
        return self.player[PROGRESS].get(self.quest, 0) if self.quest else 0

    def _has_ended(self, told: Callable[[], str]) -> bool:
        outcome = outcome_of(self.player)
        if not self.ending or outcome is None:
            return outcome == "won"
        return self.player.place is self.place if self.place else key_of(self.ending) in key_of(told())
