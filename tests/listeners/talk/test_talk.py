import pytest

from questbus import Character, Item
from questbus.engine.systems.minds.awareness import ASLEEP
from questbus.engine.systems.stats.skills import RANKS
from questbus.engine.systems.talk.facts import DISCREET, KNOWS, REPUTE, SECRET, knows
from questbus.engine.systems.talk.influence import HONEST
from questbus.engine.systems.talk.regard import DISPOSITION, regard
from questbus.engine.systems.talk.topics import GOSSIP, GREETING, HEARSAY, TOPICS, Topic, subjects
from questbus.engine.systems.trade.worth import VALUE
from questbus.engine.world import Location
from questbus.engine.world.traits import DEAD, DESCRIPTION, NPC
from questbus.events.items.give import GiveEvent
from questbus.events.places.wait import WaitEvent
from questbus.events.story.effects import MoveEvent
from questbus.events.talk.ask import AskEvent
from questbus.events.talk.bribe import BribeEvent
from questbus.events.talk.facts import WitnessEvent
from questbus.events.talk.persuade import PersuadeEvent
from questbus.events.talk.talk import TalkedEvent, TalkEvent
from questbus.events.talk.tell import TellEvent


@pytest.fixture
def hero(stage, connect):
    connect(talk="address talk ask tell facts regard persuade bribe", items="give", places="go wait", story="effects")
    return stage.add(Character(name="Pell", gold=30))


@pytest.fixture
def oona(stage, hero):
    return stage.add(Character(name="Oona", level=1), values={NPC: True})


def test_words_are_put_in_the_speakers_mouth(stage, hero, oona, script):
    oona[GREETING] = script("Mind the wheel")
    assert stage.post(TalkEvent(hero, oona)).text == 'Oona says, "Mind the wheel."'
    oona[GREETING] = script('"Out," she says')
    assert stage.post(TalkEvent(hero, oona)).text == '"Out," she says.'


@pytest.mark.parametrize(
    ("field", "value", "rule"),
    [(ASLEEP, True, "person_is_awake"), (DEAD, True, "person_is_alive"), (DISPOSITION, -50, "person_will_listen")],
)
def test_not_everyone_listens(stage, hero, oona, field, value, rule):
    oona[field] = value
    assert stage.post(TalkEvent(hero, oona)).refusal == rule


def test_a_topic_waits_for_its_condition_and_may_be_spent(stage, hero, oona, script):
    oona[TOPICS] = {"Work|job": Topic(script("Here"), script(lambda roles: roles["actor"].level > 0), once=True)}
    assert subjects(oona, hero) == []
    hero.level = 1
    assert subjects(oona, hero) == ["Work"]
    told = [stage.post(AskEvent(hero, oona, "work")).text for _ in range(2)]
    assert told == ['Oona says, "Here."', "Oona has nothing to say about that."]


def test_one_secret_buys_another(stage, hero, oona, record, script):
    mine, hers = (record("facts", name, {SECRET: 30, DESCRIPTION: script("Hush")}) for name in ("affair", "tunnel"))
    hero[KNOWS], oona[KNOWS] = (mine,), (hers,)
    assert "does not trust you" in stage.post(AskEvent(hero, oona, "tunnel")).text
    assert stage.post(TellEvent(hero, oona, hers)).refusal == "actor_knows_it"
    assert stage.post(TellEvent(hero, oona, mine)).ok
    assert stage.post(TellEvent(hero, oona, mine)).refusal == "it_is_new_to_the_person"
    assert stage.post(AskEvent(hero, oona, "tunnel")).text == "Oona tells you: Hush."
    assert knows(hero, hers)


@pytest.mark.parametrize(("is_discreet", "delay", "heard"), [(False, 1, 30), (True, 1, 0), (False, 3000, 0)])
def test_news_travels_with_its_witness_while_it_is_fresh(stage, hero, oona, record, is_discreet, delay, heard):
    market, oona[DISCREET] = stage.add(Location("Market")), is_discreet
    zul = stage.add(Character(name="Zul"), market, {NPC: True})
    stage.post(WitnessEvent(record("facts", "heroism", {REPUTE: 30}), hero))
    stage.post(WaitEvent(hero, delay))
    assert (regard(oona, hero), regard(zul, hero)) == (30, 0)
    stage.post(MoveEvent(oona, market))
    assert regard(zul, hero) == heard


def test_words_gold_and_gifts_raise_regard(stage, hero, oona):
    hero[RANKS] = {"speech": 100}
    assert [stage.post(PersuadeEvent(hero, oona)).ok for _ in range(2)] == [True, False]
    stage.post(BribeEvent(hero, oona, 10))
    stage.post(GiveEvent(hero, stage.add(Item(name="harp"), hero, {VALUE: 1000}), oona))
    assert (regard(oona, hero), hero.gold, oona.gold) == (55, 20, 10)


def test_a_bribe_needs_gold_and_a_taker(stage, hero, oona):
    assert [stage.post(BribeEvent(hero, oona, gold)).refusal for gold in (-1, 31)] == [
        "amount_is_positive",
        "actor_can_pay",
    ]
    oona[HONEST] = True
    stage.post(BribeEvent(hero, oona, 10))
    assert (regard(oona, hero), hero.gold) == (-2, 30)


def test_a_gossip_knows_what_is_said_of_things(stage, hero, oona, script):
    stage.add(Location("Mill"), values={HEARSAY: script("It is haunted")})
    assert stage.post(AskEvent(hero, oona, "Mill")).text == "Oona has nothing to say about that."
    oona[GOSSIP] = True
    assert stage.post(AskEvent(hero, oona, "Mill")).text == 'Oona says, "It is haunted."'


def test_a_question_counts_as_talk_without_a_greeting(stage, hero, oona):
    turn = stage.post(AskEvent(hero, oona, "rain", telling=True))
    assert TalkedEvent(hero, oona, greeting=False) in turn.events
    assert turn.text == "Oona hears you out, and has nothing to add."
