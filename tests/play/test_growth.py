"""Callings, gear, skill, guilds and land, as format 2 has them."""

from questbus import Game
from questbus.engine.systems.combat.health import health, max_health
from questbus.engine.systems.combat.odds import share_let_through
from questbus.engine.systems.guilds.standing import standing
from questbus.engine.systems.stats.modifiers import MODIFIES
from questbus.engine.systems.stats.skills import PRACTICE
from questbus.events.combat.health import HurtEvent
from questbus.events.gear.award import AwardEvent
from questbus.events.guilds.favour import FavourEvent


def yard(contains=(), hero=None, place=None, characters=None, save=None, **sections):
    pack = {
        "pack": {"format": 2, "player": "Hero"},
        "locations": {
            "Yard": {"contains": ["Hero", *contains], "exits": {"north": "Lane"}, **(place or {})},
            "Lane": {},
        },
        "characters": {"Hero": hero or {}, **(characters or {})},
    }
    return Game(pack | sections, seed=1, save=save)


def test_a_calling_is_for_good_and_each_level_earns_one_talent():
    game = yard(hero={"level": 3})
    plain = max_health(game.player)
    assert game.send("talent iron hide").text.startswith("Iron hide is not open to you.")
    assert game.send("become warrior").text == "You take up the calling of vanguard."
    assert game.send("calling arcanist").text == "You already have a calling: vanguard."
    game.send("talent thick skin. talent thick skin")
    assert max_health(game.player) == round(plain * 1.36)
    assert game.send("talent iron hide").text == "You have no talent to choose until level 4."


def test_a_packs_own_callings_replace_the_stock_ones():
    game = yard(callings={"witch finder": {"spells": "spark", "do": {"add": {"actor.gold": 5}}}})
    assert "vanguard" not in game.send("talents").text
    game.send("calling witch finder")
    assert game.player.gold == 5
    assert "Spark" in game.send("status").text


def test_only_one_who_has_won_a_fight_is_told_of_talents():
    game = yard(["rat"])
    assert "talent" not in game.post(AwardEvent(game.player, 1000)).text + game.send("status").text
    assert "take up a calling" in game.post(HurtEvent(game.find("rat")[0], 99, actor=game.player)).text
    assert "You have 2 talents to choose" in game.post(AwardEvent(game.player, 2000)).text


def test_item_level_outweighs_material_and_gear_is_compared():
    things = {"jerkin": {"material": "leather", "ilvl": 120, "stamina": 4}, "cuirass": {"material": "iron"}}
    game = yard(things, things=things)
    game.send("wear cuirass")
    iron = share_let_through(game.player, "chest", "slash")
    assert "Against your cuirass: armour +13, stamina +4" in game.send("examine jerkin").text
    game.send("wear jerkin")
    assert share_let_through(game.player, "chest", "slash") < iron


def test_spoils_have_the_level_and_the_qualities_of_their_name_and_are_saved(tmp_path):
    keys = {
        "characters": {"brute": {"is": "creature", "level": 60, "spoils": "sabre"}},
        "settings": {"=qualities": {"keen": {"modifies": {"damage": "+10%"}}, "of oak": {"stamina": 9}}},
        "save": tmp_path / "loot.save",
    }
    game = yard(["brute"], **keys)
    assert "A keen sabre of oak lies with the body" in game.post(HurtEvent(game.find("brute")[0], 9999)).text
    game.close()
    game = yard(["brute"], **keys)
    assert game.send("take keen sabre").ok
    [sabre] = game.player.inventory
    assert (sabre.stamina, sabre.requirement, str(sabre[MODIFIES]["damage"])) == (275, 58, "+10%")
    assert 357 <= sabre.ilvl <= 360
    game.close()


def test_the_meek_teach_nothing_and_one_task_only_so_much_a_day():
    game = yard(["sheep"], {"spells": "healing", "mana": 900}, characters={"sheep": {"health": 900}})
    game.send(". ".join(["attack sheep"] * 4 + ["cast healing at me"] * 8))
    assert not game.player[PRACTICE].get("melee")
    assert (game.player[PRACTICE]["magic"], "Skills: magic 1." in game.send("status").text) == (0, True)


def test_a_rebuff_stands_until_the_odds_have_risen():
    game = yard(["miser"], {"gold": 500}, characters={"miser": {"is": "person", "disposition": -19}})
    turns = [game.send("persuade miser"), game.send("wait 2 days"), game.send("persuade miser")]
    assert "not to be won over" in turns[0].text
    assert "made up their mind" in turns[2].text
    game.send("bribe miser with 500 gold")
    assert game.send("persuade miser").ok


def guilds(hero=None, **keys):
    members = {"miller": {"guild": "Millers", "topics": {"work": {"say": "Go north", "do": {"assign": "Errand"}}}}}
    return yard(
        ["miller", "porter", "wolf"],
        hero,
        characters={**members, "porter": {"guild": "Millers"}, "wolf": {"peaceful": True}},
        guilds={"Millers": {"rivals": "Bargemen", "gold": 5000, **keys}, "Bargemen": {}},
        quests={"Errand": {"stages": {"task": "Go north", "when": "actor is in Lane"}}},
    )


def standings(game):
    return {guild.name: standing(game.player, guild) for guild in game.player.world.guilds.values()}


def test_standing_is_earned_by_deeds_and_costs_a_rivals():
    game = guilds()
    game.post(HurtEvent(game.find("wolf")[0], 999, actor=game.player))
    assert standings(game) == {"Millers": 3, "Bargemen": -3}
    game.send("ask miller about work. north")
    assert standings(game) == {"Millers": 18, "Bargemen": -18}


def test_rank_gives_rights_and_the_treasury_cannot_be_milked():
    game = guilds({"gold": 1000}, hall="Yard")
    game.send("join Millers")
    assert not game.send("withdraw 10 gold").ok
    game.send("deposit 1000 gold. withdraw 300 gold. deposit 300 gold")
    assert standings(game)["Millers"] == 100
    assert game.send("withdraw 1001 gold").text == "Your standing is good for only 1,000 gold."
    assert not game.send("expel miller").ok
    assert [game.send("promote porter").ok for _ in range(3)] == [True, True, False]
    assert game.send("expel porter").ok
    assert game.find("porter")[0].guild is None
    game.send("north")
    assert game.send("withdraw 10 gold").text == "The treasury of Millers is kept at the yard."


def test_a_rank_may_permit_guests_but_only_the_leader_may_release():
    game = yard(
        ["miller", "Zul"],
        {"guild": "Millers"},
        {"owner": "Millers"},
        {"miller": {"guild": "Millers"}, "Zul": {}},
        guilds={"Millers": {"leader": "miller"}},
    )
    assert not game.send("permit Zul to take").ok
    game.post(FavourEvent(game.player, game.player.guild, 200))
    assert [game.send(line).ok for line in ("permit Zul to take", "release plot")] == [True, False]


def test_an_owners_words_stay_text_and_go_with_the_title():
    game = yard(place={"plot": True})
    assert not game.send("name plot Mine").ok
    game.send("claim plot")
    assert game.send("name plot lane").text == "Another place has that name."
    game.send("name plot Crow's Rest")
    game.send("describe plot as Beans. {actor.gold} [grow] here")
    assert game.send("l").text.startswith("Crow's Rest.\nBeans. {actor.gold} [grow] here.")
    game.send("release plot")
    assert game.send("l").text.startswith("Yard.\nThe yard is an unclaimed plot.")


def test_home_is_better_for_resting_growing_and_storing():
    def outcome(*first):
        things = {"trout": {"is": "perishable"}}
        game = yard(["garden", "seed", "basket", "trout"], place={"plot": True}, things=things)
        game.send(". ".join((*first, "plant seed", "put trout in basket", "wait 4 days")))
        game.post(HurtEvent(game.player, 19))
        game.send("rest 30")
        return health(game.player), len(game.find("seed")), game.find("trout")[0].has("rotten")

    assert (outcome(), outcome("claim plot")) == ((6, 3, True), (9, 6, False))
