import pytest

from questbus import Character
from questbus.engine.systems.stats.lessons import TEACHES, Lesson
from questbus.engine.systems.stats.skills import skill
from questbus.engine.world.traits import GOLD
from questbus.events.skills.learn import LearnEvent
from questbus.events.skills.practise import PractiseEvent
from questbus.listeners.skills.learn import Learn
from questbus.listeners.skills.practise import PlayerPractise, Practise


@pytest.fixture
def hero(stage):
    stage.connect(Learn, Practise, PlayerPractise)
    return stage.add(Character(name="Pell"))


def test_a_skill_grows_by_use(stage, hero):
    told = [stage.post(PractiseEvent(hero, "juggling")).text for _ in range(5)]
    assert told == [""] * 4 + ["Your juggling skill rises to 1."]


def test_a_skill_stops_at_the_top(stage, hero):
    stage.post(PractiseEvent(hero, "juggling", 10**9))
    assert skill(hero, "juggling") == 100
    assert stage.post(PractiseEvent(hero, "juggling", 0)).refusal == "amount_is_positive"


def test_a_trainer_is_paid_and_can_be_outgrown(stage, hero):
    hild = stage.add(Character(name="Hild"), values={TEACHES: (Lesson("archery", ranks=5, up_to=8, fee=10),)})
    lesson = LearnEvent(hero, "archery", hild)
    assert stage.post(lesson).refusal == "actor_can_pay"
    hero[GOLD] = 35
    assert [stage.post(lesson).refusal for _ in range(3)] == [None, None, "there_is_more_to_learn"]
    assert (skill(hero, "archery"), hero.gold, hild.gold, stage.world.now) == (8, 15, 20, 120)
