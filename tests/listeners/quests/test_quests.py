import pytest

from questbus import Character, Item
from questbus.engine.systems.quests.quests import ENDS, FAILS, LOSS, REWARD, STAGES, QuestStage
from questbus.engine.world.reading import Occasion
from questbus.events.items.drop import DropEvent, DroppedEvent
from questbus.events.items.take import TakeEvent
from questbus.events.quests.hint import HintEvent
from questbus.events.quests.journal import JournalEvent
from questbus.events.quests.quests import AssignEvent
from questbus.events.story.effects import DestroyEvent, SpawnEvent


class AnyDrop(Occasion):
    source = "dropped"

    def covers(self, kind):
        return kind is DroppedEvent

    def matches(self, event):
        return isinstance(event, DroppedEvent)


@pytest.fixture
def hero(stage):
    return stage.add(Character(name="Pell"))


@pytest.fixture
def ring(stage):
    return stage.add(Item(name="ring"))


@pytest.fixture
def quest(stage, hero, ring, record, script, connect):
    stages = (
        QuestStage(script("Find it"), script(lambda roles: ring.parent is roles["actor"]), hint=script("Look down")),
        QuestStage(script("Let go"), on=AnyDrop()),
    )
    values = {STAGES: stages, FAILS: script(lambda roles: not ring.exists), LOSS: script("Gone for good")}
    made = record(
        "quests", "Lost Ring", {**values, REWARD: script(lambda roles: [SpawnEvent(ring, roles["actor"], 2)])}
    )
    connect(quests="quests journal hint", items="take drop", story="effects")
    return made


def test_stages_follow_the_world(stage, hero, ring, quest):
    assert stage.post(AssignEvent(quest, hero)).text == "New quest: Lost Ring.\nNext: Find it."
    assert stage.post(HintEvent(hero)).text == "Lost Ring: Look down."
    assert stage.post(TakeEvent(hero, ring)).text == "You take the ring.\nNext: Let go."
    assert stage.post(JournalEvent(hero)).text == "Lost Ring: Let go."
    assert stage.post(DropEvent(hero, ring)).text == "You drop the ring.\nQuest finished: Lost Ring."
    assert stage.post(AssignEvent(quest, hero)).text == ""


def test_what_was_done_before_it_was_given_counts_and_no_reward_is_lost(stage, hero, ring, quest):
    for event in (TakeEvent(hero, ring), DropEvent(hero, ring), TakeEvent(hero, ring)):
        stage.post(event)
    for _ in range(18):
        stage.add(Item(name="cup"), hero)
    told = "New quest: Lost Ring.\nQuest finished: Lost Ring.\nYou have no room for a ring. The ring is at your feet."
    assert stage.post(AssignEvent(quest, hero)).text == told
    assert sorted(one.parent.name for one in stage.world.find("ring")) == ["Pell", "Pell", "Stage"]


def test_a_loss_is_told(stage, hero, ring, quest):
    stage.post(AssignEvent(quest, hero))
    assert stage.post(DestroyEvent(ring)).text == "Quest failed: Lost Ring.\nGone for good."
    assert stage.post(JournalEvent(hero)).text == "You have no quest in hand.\nFailed: Lost Ring."


def test_a_short_cut_finishes_it_from_any_stage(stage, hero, ring, quest, script):
    quest[ENDS] = script(lambda roles: not ring.exists)
    stage.post(AssignEvent(quest, hero))
    assert stage.post(DestroyEvent(ring)).text == "Quest finished: Lost Ring."


def test_the_credit_is_the_doers_and_not_the_main_players(stage, hero, ring, quest):
    other = stage.add(Character(name="Bo"))
    for event in (AssignEvent(quest, hero), AssignEvent(quest, other), TakeEvent(other, ring)):
        stage.post(event)
    assert "Quest finished" in stage.post(DropEvent(other, ring)).text
    assert "Quest finished" not in stage.post(TakeEvent(hero, ring)).text
