import pytest

from questbus import Character, Item, PlotOwner
from questbus.engine.systems.crime.jail import JAIL
from questbus.engine.systems.crime.law import BOUNTY, FINE, LAWFUL, is_wanted_by
from questbus.engine.systems.crime.stealth import STEALING
from questbus.engine.systems.guilds.standing import standing
from questbus.engine.systems.items.ownership import OWNER, THIEF
from questbus.engine.systems.minds.awareness import ASLEEP, notices
from questbus.engine.systems.stats.skills import RANKS
from questbus.engine.systems.talk.facts import REPUTE
from questbus.engine.systems.talk.regard import DISPOSITION, regard
from questbus.engine.world import Guild, Location
from questbus.engine.world.location import PLOT
from questbus.engine.world.traits import CLOSED, CONTAINER, DARK, NPC
from questbus.events.combat.attack import AttackEvent
from questbus.events.crime.arrest import ArrestEvent
from questbus.events.crime.crime import ReportedEvent
from questbus.events.crime.pay import PayEvent
from questbus.events.crime.pickpocket import PickpocketEvent
from questbus.events.crime.sneak import SneakEvent
from questbus.events.crime.steal import StealEvent
from questbus.events.crime.surrender import SurrenderEvent
from questbus.events.gear.equip import EquipEvent
from questbus.events.items.take import TakeEvent
from questbus.events.places.wait import WaitEvent
from questbus.events.story.effects import MoveEvent


@pytest.fixture
def hero(stage, connect, record):
    connect(crime="crime ownership steal pickpocket sneak pay surrender arrest", talk="facts", guilds="favour")
    connect(items="take", gear="equip", land="rights", places="go wait", story="effects", combat="attack fight health")
    record("facts", "theft", {FINE: 10, REPUTE: -20})
    record("facts", "assault", {FINE: 40})
    return stage.add(Character(name="Wren", gold=20))


@pytest.fixture
def oona(stage, hero):
    return stage.add(Character(name="Oona", level=9), values={NPC: True, LAWFUL: True})


@pytest.fixture
def hat(stage, oona):
    return stage.add(Item(name="hat", type="helmet"), values={OWNER: oona})


def test_what_is_owned_must_be_stolen(stage, hero, oona, hat):
    assert stage.post(TakeEvent(hero, hat)).refusal == "thing_is_not_anothers"
    turn = stage.post(StealEvent(hero, hat))
    assert turn.text == 'You take the hat.\nOona cries "Theft!" Your bounty is now 20 gold.'
    assert (hat[THIEF], regard(oona, hero), hero[STEALING]) == (hero, -20, False)


def test_a_plot_is_robbed_only_by_stealing(stage, hero, oona):
    stage.place[PLOT], stage.place.owner = True, PlotOwner.for_character(oona.id)
    rope = stage.add(Item(name="rope"))
    assert stage.post(TakeEvent(hero, rope)).refusal == "plot_allows_it"
    assert stage.post(StealEvent(hero, rope)).ok
    assert (rope[OWNER], hero[BOUNTY]) == (oona, 12)


@pytest.mark.parametrize("cover", ["dark", "asleep", "shut away"])
def test_a_witness_needs_light_open_eyes_and_a_line_of_sight(stage, hero, oona, hat, script, cover):
    if cover == "dark":
        stage.place[DARK] = script(lambda roles: True)
    elif cover == "asleep":
        oona[ASLEEP] = True
    else:
        oona.parent = stage.add(Item(name="wardrobe"), values={CONTAINER: True, CLOSED: True})
    stage.post(StealEvent(hero, hat))
    assert (hat.parent, hero[BOUNTY]) == (hero, 0)


def test_a_friend_looks_away_and_a_guild_takes_offence(stage, hero, oona, hat):
    stage.add(Character(name="Zul"), values={NPC: True, LAWFUL: True, DISPOSITION: 50})
    oona.guild = stage.add(Guild(name="Hatters"))
    [report] = [one for one in stage.post(StealEvent(hero, hat)).events if isinstance(one, ReportedEvent)]
    assert (report.witnesses, is_wanted_by(oona, hero), standing(hero, oona.guild)) == ((oona,), True, -5)


def test_an_owner_knows_its_own(stage, hero, oona, hat):
    oona[ASLEEP] = True
    stage.post(StealEvent(hero, hat))
    oona[ASLEEP] = False
    assert "Oona knows the hat at once, and takes it back from you." in stage.post(EquipEvent(hero, hat)).text
    assert (hat.parent, hat[THIEF], hero[BOUNTY]) == (oona, None, 20)


def test_only_the_first_blow_is_an_assault(stage, hero, oona):
    hero.level = 9
    for _ in range(2):
        stage.post(AttackEvent(hero, oona))
    assert (hero[BOUNTY], oona[BOUNTY]) == (40, 0)


def test_a_sneak_goes_unnoticed_until_it_stops(stage, hero, oona):
    hero.parent, hero[RANKS] = stage.add(Location("Alley")), {"stealth": 100}
    stage.post(SneakEvent(hero))
    assert "Oona has not noticed you." in stage.post(MoveEvent(hero, stage.place)).text
    assert not notices(oona, hero)
    stage.post(SneakEvent(hero, stop=True))
    assert notices(oona, hero)


def test_a_pocket_gives_up_the_thing_named_and_then_the_purse(stage, hero, oona):
    hero[RANKS], oona.gold, key = {"pickpocketing": 100}, 7, stage.add(Item(name="brass key"), oona)
    told = [stage.post(PickpocketEvent(hero, oona, wanted)).text for wanted in ("comb", "the key", "")]
    assert told == [
        "Your fingers find nothing of the sort on Oona.",
        "You lift a brass key from Oona.",
        "You lift 7 gold from Oona.",
    ]
    assert (key[THIEF], hero.gold, oona.gold, hero[BOUNTY]) == (hero, 27, 0, 0)


def test_a_clumsy_hand_is_caught(stage, hero, oona):
    oona.level = 60
    assert stage.post(PickpocketEvent(hero, oona)).text.startswith("Oona catches your hand in their pocket.")
    assert hero[BOUNTY] == 10


def test_a_fine_wipes_the_slate_and_returns_the_goods(stage, hero, oona, hat):
    assert stage.post(PayEvent(hero)).refusal == "actor_is_wanted"
    stage.post(StealEvent(hero, hat))
    assert stage.post(PayEvent(hero)).text == "You pay Oona a fine of 20 gold.\nYou must give back the hat."
    assert (hero.gold, oona.gold, hero[BOUNTY], hat.parent) == (0, 20, 0, stage.place)


def test_an_ignored_challenge_ends_in_jail_and_time_served_in_freedom(stage, hero, oona):
    stage.world[JAIL], hero[BOUNTY] = (cell := stage.add(Location("Cell"))), 30
    for _ in range(4):
        assert hero.place is stage.place
        stage.post(ArrestEvent(oona, hero))
    assert (hero.place, hero[BOUNTY]) == (cell, 0)
    assert "Your time is served" in stage.post(WaitEvent(hero, 1000)).text
    assert (hero.place, stage.world.now) == (stage.place, 183)


def test_breaking_jail_brings_the_bounty_back(stage, hero, oona):
    stage.world[JAIL], hero[BOUNTY] = stage.add(Location("Cell")), 30
    stage.post(SurrenderEvent(hero))
    stage.post(MoveEvent(hero, stage.place))
    assert (hero[BOUNTY], stage.world.due(hero, "sentence")) == (30, None)
