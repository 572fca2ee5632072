"""What a search aims at."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ..game.session import Session
from ..packs.loading import read_condition
from ..planning.clauses import Compiler
from ..planning.wants import Ended, Holds, Stage, Want
from ..systems.quests.quests import STAGES
from ..world.reading import Invalid
from ..world.words import key_of, quote, suggest
from ..world.world import OUTCOME

_QUESTS, _FINISHED, _FAILED = "quests", "actor finished self", "actor failed self"


class UnknownGoalError(ValueError):
    """What was asked names something that the packs lack."""


class Goal(NamedTuple):
    """Every part that is given must hold at once. With none, it is to win."""

    # The location where the game ends, or else some words of the ending; it may be won or lost.
    ending: str = ""
    quest: str = ""
    condition: str = ""

    def __str__(self) -> str:
        sorts = ("the ending", "the end of the quest", "the condition")
        return " with ".join(f"{sort} {quote(part)}" for sort, part in zip(sorts, self, strict=True) if part) or "a win"


def _is_written(words: str, session: Session) -> bool:
    return any(all(word in text for word in key_of(words).split()) for text in session.loaded.texts())


class Aim:
    """A goal in one game. Raises `UnknownGoalError`."""

    def __init__(self, goal: Goal, session: Session) -> None:
        self.goal, self._world, self.player = goal, session.world, session.player
        world = self._world
        self.place = world.named("locations", goal.ending) if goal.ending else None
        if goal.ending and self.place is None and not _is_written(goal.ending, session):
            raise UnknownGoalError(
                f"No location is called {quote(goal.ending)}, and no text in the packs has those words."
            )
        quest = self.quest = world.named(_QUESTS, goal.quest) if goal.quest else None
        if goal.quest and quest is None:
            hint = suggest(goal.quest, (one.name for one in world.section(_QUESTS)))
            raise UnknownGoalError(f"No quest is called {quote(goal.quest)}.{hint}")
        asked = [(goal.condition, world.root), (_FINISHED if quest else "", quest)]
        self.sentences = [goal.quest, *(text for text, _ in asked)]
        try:
            self._conditions = [(read_condition(session.loaded, text), owner) for text, owner in asked if text]
        except Invalid as error:
            raise UnknownGoalError(str(error)) from None
        self._failure = read_condition(session.loaded, _FAILED) if quest else None

    def wants(self, compiler: Compiler, told: Callable[[], str]) -> list[Want]:
        """What a plan must meet, in order."""
        goal, cast = self.goal, (("self", self._world.root), ("actor", self.player))
        wants: list[Want] = [Stage(self.quest, len(self.quest[STAGES]))] if self.quest else []
        wants += [Holds(compiler.clause(goal.condition, {}), cast)] if goal.condition else []
        return wants + [Ended(partial(self._has_ended, told), self.place)] * bool(goal.ending or not wants)

    def is_lost(self) -> bool:
        """Whether there is no going on from here. The goal may have been met first."""
        roles = {"self": self.quest, "actor": self.player}
        return self._world[OUTCOME] is not None or (self._failure is not None and self._failure.holds(roles))

    def is_met(self, told: Callable[[], str]) -> bool:
        """`told` gives the text of the last turn."""
        if (self.goal.ending or not any(self.goal)) and not self._has_ended(told):
            return False
        return all(one.holds({"self": owner, "actor": self.player}) for one, owner in self._conditions)

    def _has_ended(self, told: Callable[[], str]) -> bool:
        outcome, ending = self._world[OUTCOME], self.goal.ending
        if not ending or outcome is None:
            return outcome == "won"
        return self.player.place is self.place if self.place else key_of(ending) in key_of(told())
