"""Progress follows a quest's stages, and not their numbers."""

import re
from itertools import count

from ...world import Entity, Field
from ...world.definition import Definition
from ...world.parts import Follow, Part, Parts
from ...world.words import quote
from ..quests.quests import ACHIEVED, ONCE_HELD, PROGRESS, STAGES, QuestStage

# Each quest and stage that is done and paid for, though an edit has put one before it that is not.
DONE_AHEAD: Field[frozenset[tuple[Entity, int]]] = Field("quest_stages_ahead", frozenset(), on="characters")


def next_stage(actor: Entity, quest: Entity, at: int) -> int:
    """The first after `at` that is still to be done."""
    return next(later for later in count(at + 1) if (quest, later) not in actor[DONE_AHEAD])


def _part(at: int, stage: QuestStage) -> Part:
    task = stage.task.source
    goal = str([script and script.source for script in (stage.when, stage.on)])
    label = f"the stage {quote(task) if isinstance(task, str) else at + 1}"
    # Asking for five pelts in place of three is the same stage.
    return Part.of(label, (), task, goal, re.sub(r"\b\d+\b", "0", goal))


def _listing(quest: Definition) -> dict[int, Part]:
    return {at: _part(at, stage) for at, stage in enumerate(quest.values.get(STAGES.key, ()))}


def _carry(actor: Entity, follow: Follow) -> None:
    progress, ahead = dict(actor[PROGRESS]), set[tuple[Entity, int]]()
    for quest, at in progress.items():
        if at >= 0:
            follow(quest, at)
            passed = (*range(at), *(later for one, later in actor[DONE_AHEAD] if one is quest and later > at))
            done = {follow(quest, old) for old in passed} - {None}
            progress[quest] = first = next(new for new in count() if new not in done)
            ahead |= {(quest, new) for new in done if new > first}
    actor[PROGRESS], actor[DONE_AHEAD] = progress, frozenset(ahead)
    for early in (ACHIEVED, ONCE_HELD):
        met = {(quest, at if progress.get(quest, 0) < 0 else follow(quest, at)) for quest, at in actor[early]}
        actor[early] = frozenset(pair for pair in met if pair[1] is not None)


STAGE_PARTS = Parts("stages", _listing, _carry)
