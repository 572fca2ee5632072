"""Quests watch the world and not the way to it, so any means counts, however early it was used."""

from collections.abc import Mapping

from msgspec import Struct

from ...world import Condition, Effects, Entity, Field, Prose, Query, Relation, Section
from ...world.reading import Invalid, Occasion
from ...world.references import Do, If, On, Say
from ...world.shapes import Form, Many

_ON = "quests"
# What a character's progress holds in place of the number of a stage.
FINISHED, FAILED = -1, -2


class QuestStage(Struct, frozen=True):
    task: Prose
    when: Condition | None = None
    on: Occasion | None = None
    hint: Prose | None = None
    do: Effects | None = None

    def __post_init__(self) -> None:
        if self.when is None and self.on is None:
            raise Invalid('A stage needs "when" or "on", to say what completes it.')


QUESTS = Section(_ON, "Goals in stages, which a character's journal follows.")
STAGES: Field[tuple[QuestStage, ...]] = Field(
    "stages",
    (),
    Many(Form(QuestStage, required=("task",), task=Say(), when=If(), on=On(), hint=Say(), do=Do())),
    "What must be done, in order.",
    on=_ON,
)
STARTS: Field[Condition | None] = Field("starts", None, If(), "When it begins without being assigned.", on=_ON)
ENDS: Field[Condition | None] = Field("ends", None, If(), "When it is finished, whatever its stage.", on=_ON)
FAILS: Field[Condition | None] = Field("fails", None, If(), "When it can no longer be done.", on=_ON)
REWARD: Field[Effects | None] = Field("reward", None, Do(), "What follows when it is finished.", on=_ON)
LOSS: Field[Prose | None] = Field("loss", None, Say(), "What is said when it fails.", on=_ON)
LEAD: Field[Prose | None] = Field("hint", None, Say(), "A hint at how to come by it.", on=_ON)

# For each quest that it has been given: the stage in hand, from 0, or how it ended.
PROGRESS: Field[Mapping[Entity, int]] = Field("quest_progress", {}, on="characters")
# Each quest and stage whose event has happened, perhaps before its time.
ACHIEVED: Field[frozenset[tuple[Entity, int]]] = Field("quest_events", frozenset(), on="characters")
# Each quest and stage whose condition held before its time. That counts once the next stage is done too.
ONCE_HELD: Field[frozenset[tuple[Entity, int]]] = Field("quest_stages_held", frozenset(), on="characters")


def is_ahead(actor: Entity, quest: Entity, at: int) -> bool:
    """Whether that stage's turn is still to come, and it has not yet been found done."""
    in_hand = actor[PROGRESS].get(quest)
    return (in_hand is None or 0 <= in_hand < at) and (quest, at) not in actor[ONCE_HELD]


def stage_of(actor: Entity, quest: Entity) -> QuestStage | None:
    """None unless it is in hand. An edit to a pack may leave a save beyond the last stage."""
    at, stages = actor[PROGRESS].get(quest, FINISHED), quest[STAGES]
    return stages[at] if 0 <= at < len(stages) else None


def in_hand(actor: Entity) -> list[Entity]:
    """In the order that the packs write them."""
    return sorted((quest for quest, at in actor[PROGRESS].items() if at >= 0), key=lambda quest: quest.serial)


def _progress(actor: Entity, like: Entity | str) -> int | None:
    # By key, since a condition takes a name for the thing or place before the quest that shares it.
    key = like if isinstance(like, str) else like.definition.key
    return next((at for quest, at in actor[PROGRESS].items() if quest.definition.key == key), None)


PURSUES = Relation("pursues", lambda one, like: _progress(one, like) not in (None, FINISHED, FAILED), "It is in hand.")
HAS_FINISHED = Relation("finished", lambda one, like: _progress(one, like) == FINISHED, "That quest is done.")
HAS_FAILED = Relation("failed", lambda one, like: _progress(one, like) == FAILED, "That quest is lost.")
STAGE = Query(
    "stage",
    lambda one: {quest: at + 1 for quest, at in one[PROGRESS].items() if at >= 0},
    "The stage of each quest in hand, from 1, as in `actor.stage.Lost Ring`.",
)
