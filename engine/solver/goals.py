"""What a user asks the solver for."""

from typing import NamedTuple

from ..game.session import Session
from ..packs.loading import read_condition
from ..planning.aims import Aim
from ..systems.quests.quests import QUESTS
from ..world.reading import Invalid
from ..world.words import key_of, quote, suggest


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


def aim_of(goal: Goal, session: Session) -> Aim:
    """Raises `UnknownGoalError`."""
    world = session.world
    place = world.named("locations", goal.ending) if goal.ending else None
    if goal.ending and place is None and not _is_written(goal.ending, session):
        raise UnknownGoalError(f"No location is called {quote(goal.ending)}, and no text in the packs has those words.")
    quest = world.named(QUESTS.name, goal.quest) if goal.quest else None
    if goal.quest and quest is None:
        hint = suggest(goal.quest, (one.name for one in world.section(QUESTS.name)))
        raise UnknownGoalError(f"No quest is called {quote(goal.quest)}.{hint}")
    try:
        condition = read_condition(session.loaded, goal.condition) if goal.condition else None
    except Invalid as error:
        raise UnknownGoalError(str(error)) from None
    return Aim(session.player, goal.ending, place, quest, condition=condition)
