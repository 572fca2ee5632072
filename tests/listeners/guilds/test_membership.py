import pytest

from questbus import Character
from questbus.engine.systems.guilds.standing import RANKS, STANDING, Rank, standing, title_of
from questbus.engine.world import Guild
from questbus.engine.world.guild import LEADER
from questbus.events.guilds.favour import FavourEvent
from questbus.events.guilds.found import FoundEvent
from questbus.events.guilds.guilds import GuildsEvent
from questbus.events.guilds.join import JoinEvent
from questbus.events.guilds.leave import LeaveEvent
from questbus.listeners.guilds.favour import Favour, PlayerFavour
from questbus.listeners.guilds.found import Found, PlayerFound
from questbus.listeners.guilds.guilds import Guilds, PlayerGuilds
from questbus.listeners.guilds.join import Join, PlayerJoin
from questbus.listeners.guilds.leave import Leave, PlayerLeave


@pytest.fixture
def watch(stage):
    stage.connect(Join, PlayerJoin, Leave, PlayerLeave, Found, PlayerFound, Favour, PlayerFavour, Guilds, PlayerGuilds)
    return stage.add(Guild(name="Night Watch"), values={RANKS: (Rank("Captain", 20), Rank("Recruit", 0))})


@pytest.fixture
def hero(stage, watch):
    return stage.add(Character(name="Brakka", guild=watch))


def test_joining_another_guild_leaves_the_present_one_and_says_so(stage, hero):
    smiths = stage.add(Guild(name="Smiths"))
    assert stage.post(JoinEvent(hero, smiths)).text == "You leave Night Watch.\nYou join Smiths."
    assert hero.guild is smiths


def test_joining_ones_own_guild_is_refused(stage, hero, watch):
    turn = stage.post(JoinEvent(hero, watch))
    assert (turn.refusal, turn.text) == ("guild_is_another", "You already belong to Night Watch.")


def test_leaving_with_no_guild_is_refused(stage, hero):
    assert stage.post(LeaveEvent(hero)).text == "You leave Night Watch."
    assert stage.post(LeaveEvent(hero)).refusal == "actor_has_a_guild"


def test_the_longest_standing_member_succeeds_the_named_leader(stage, hero, watch):
    zul, mira = stage.add(Character(name="Zul")), stage.add(Character(name="Mira", guild=watch))
    stage.post(JoinEvent(zul, watch))
    assert watch.leader is hero
    watch[LEADER] = mira
    assert stage.post(LeaveEvent(mira)).text == "You leave Night Watch.\nBrakka now leads Night Watch."
    stage.post(JoinEvent(mira, watch))
    stage.post(LeaveEvent(hero))
    assert watch.leader is zul


def test_a_founder_leads_a_guild_with_an_id_of_its_own(stage, hero, watch):
    turn = stage.post(FoundEvent(hero, "Lamplighters"))
    assert turn.text == "You found Lamplighters.\nYou leave Night Watch.\nYou join Lamplighters."
    assert (hero.guild.name, hero.guild.leader) == ("Lamplighters", hero)
    assert stage.world.guilds == {watch.id: watch, hero.guild.id: hero.guild}
    assert stage.post(GuildsEvent(hero)).text == "Lamplighters: 1 member, led by you.\nNight Watch: no members."


@pytest.mark.parametrize(
    ("name", "rule"),
    [
        ("night WATCH", "name_is_free"),
        ("The Night Watch", "name_is_free"),
        *((name, "name_is_usable") for name in ("", "12", "x" * 41, "a\x1b[31m", "two\nlines")),
    ],
)
def test_a_bad_name_founds_nothing(stage, hero, watch, name, rule):
    assert stage.post(FoundEvent(hero, name)).refusal == rule
    assert list(stage.world.guilds.values()) == [watch]


def test_standing_earns_and_loses_ranks(stage, hero, watch):
    assert title_of(hero) == "Recruit"
    turn = stage.post(FavourEvent(hero, watch, 20))
    assert turn.text == "Your standing with Night Watch rises to 20.\nYou are promoted to Captain."
    assert stage.post(FavourEvent(hero, watch, -1)).text.endswith("You are demoted to Recruit.")
    assert standing(hero, watch) == 19


def test_a_guild_turns_away_whoever_it_thinks_ill_of(stage, watch):
    rogue = stage.add(Character(name="Zul"), values={STANDING: {watch: -1}})
    assert stage.post(JoinEvent(rogue, watch)).refusal == "standing_is_good"
