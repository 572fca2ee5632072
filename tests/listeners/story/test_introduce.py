import pytest

from questbus import Character
from questbus.events.story.introduce import IntroduceEvent
from questbus.listeners.story.introduce import Introduce, PlayerIntroduce


@pytest.fixture
def stranger(stage):
    stage.connect(Introduce, PlayerIntroduce)
    return stage.add(Character(name="Stranger", tags=("nameless",)))


def test_name_and_race_are_chosen_once(stage, stranger):
    assert stage.post(IntroduceEvent(stranger, "Brakka", "Orc")).text == "You are Brakka the Orc."
    assert stage.post(IntroduceEvent(stranger, "Zul", "Troll")).refusal == "actor_is_nameless"
    assert (stranger.name, stranger.race) == ("Brakka", "Orc")


def test_the_race_can_follow_the_name(stage, stranger):
    assert stage.post(IntroduceEvent(stranger, race="Orc")).refusal == "name_is_usable"
    assert stage.post(IntroduceEvent(stranger, "Brakka")).text == "You are Brakka."
    assert stage.post(IntroduceEvent(stranger, "Zul")).refusal == "actor_is_nameless"
    assert stage.post(IntroduceEvent(stranger, race="Orc")).text == "You are Brakka the Orc."
    assert stage.post(IntroduceEvent(stranger, race="Troll")).refusal == "actor_is_nameless"


@pytest.mark.parametrize(
    ("name", "race", "rule"),
    [("42", "Orc", "name_is_usable"), ("zul", "Orc", "name_is_free"), ("Brakka", "Elf", "race_is_known")],
)
def test_what_cannot_be_chosen(stage, stranger, name, race, rule):
    stage.add(Character(name="Zul"))
    assert stage.post(IntroduceEvent(stranger, name, race)).refusal == rule
