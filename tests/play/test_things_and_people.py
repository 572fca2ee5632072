"""Ownership and price hold at any depth and against every verb, and whoever cannot act is no party to anything."""

import os
import random
import re

import pytest

from questbus import Game

pytestmark = pytest.mark.slow

LAW = {"Gar": {"lawful": True, "npc": True}}


def shop(*contains, things=None, characters=None, you=None, **more):
    people = {"You": {"gold": 500} | (you or {}), "Hale": {"npc": True}} | (characters or {})
    places = {"Shop": {"contains": list(contains), "plot": "plot" in more}} | more.pop("locations", {})
    more.pop("plot", None)
    return Game({"pack": {"player": "You"}, "locations": places, "things": things or {}, "characters": people} | more)


def play(game, *lines):
    for line in lines:
        turn = game.send(line)
        assert turn.ok, (line, turn.text)
    return turn


def refused(game, line):
    before, turn = game.state(), game.send(line)
    assert turn.refusal and game.state() == before, turn.text
    return turn.text


def bounty(game):
    return game.player.get("bounty", 0)


@pytest.mark.parametrize("line", ["lock chest", "lock chest with key"])
def test_a_key_is_not_locked_into_its_own_lock(line):
    chest = {"is": "container", "key": "key", "locked": False, "closed": False, "contains": "bag"}
    game = shop(things={"chest": chest, "bag": {"is": "container", "contains": "key"}}, you={"contains": "chest"})
    assert "inside" in refused(game, line)
    assert play(game, "take key", line).text.endswith("You lock the chest with the key.")


TRAY = {
    "tray": {"is": "supporter", "portable": True, "contains": "dish"},
    "dish": {"is": "supporter", "portable": True, "contains": "vase"},
    "vase": {"owner": "Hale", "value": 40},
}
HALE_TRADES = {"Hale": {"stockist": True, "displays": True, "npc": True, "gold": 500}}


def test_what_holds_an_owned_thing_is_not_free_to_take():
    game = shop("tray", things=TRAY, characters=LAW)
    assert 'The vase belongs to Hale. To take it anyway, type "steal tray"' in refused(game, "take tray")
    play(game, "steal tray")
    assert bounty(game) >= 40 and "stolen" in game.send("x vase").text


def test_an_owner_knows_its_own_in_whatever_is_offered_or_given():
    game = shop("tray", things=TRAY, characters=HALE_TRADES)
    assert "knows the vase" in play(game, "steal tray", "sell tray to Hale").text and game.player.gold == 500
    game = shop("tray", things=TRAY)
    play(game, "steal tray", "give tray to Hale")
    assert not game.find("vase")[0].get("thief")


def test_buying_a_thing_buys_what_is_in_it():
    things = TRAY | {"tray": TRAY["tray"] | {"owner": "Hale"}}
    game = shop("tray", things=things, characters=HALE_TRADES)
    play(game, "buy tray", "drop tray", "take vase")
    assert game.player.gold == 456


OWNED = {
    "trout": {"is": "raw food", "owner": "Hale"},
    "fire": {"burning": True, "steady": True, "fixed": True},
    "slate": {"owner": "Hale", "text": "Eggs", "material": "stone"},
    "axe": {"owner": "Hale", "sharp": True},
    "cask": {"owner": "Hale", "fixed": True, "liquid": {"oil": 9}},
    "keg": {"owner": "Hale", "fixed": True, "liquid": {"water": 9}},
    "hut": {"is": "hut", "owner": "Hale"},
    "forge": {"owner": "Hale"},
}
VERBS = {"banish": {"do": {"destroy": "item"}}, "paint": {"do": {"tag": ["item", "red"]}}, "admire": {"do": "Fine"}}


def owned():
    you = {"contains": ["chalk", "rag", {"own blade": 1}]}
    return shop(*OWNED, things=OWNED | {"own blade": {"sharp": True}}, you=you, verbs=VERBS, plot=True)


def test_no_verb_changes_what_is_anothers():
    game = owned()
    play(game, "claim plot", "save before")
    lines = ["cook trout", "burn trout with fire", "sharpen axe", "write Hi on slate", "dip rag in cask"]
    for line in (*lines, "demolish hut", "banish slate", "paint axe", "drink keg"):
        text = refused(game, line)
        assert "belongs to Hale" in text
        for advice in re.findall(r'type "(.*)"', text):
            play(game, advice, line, "load before anyway")


def test_lasting_harm_that_is_not_refused_is_a_crime():
    things = {
        "book": {"owner": "Hale", "material": "paper", "text": "Hi"},
        "tun": {"owner": "Hale", "liquid": {"water": 1}, "capacity": 9, "fixed": True},
        "jug": {"liquid": "water"},
        "vial": {"liquid": "poison"},
        "knife": {"sharp": True},
    }
    goat = {"goat": {"owner": "Hale", "is": "beast", "dead": True, "carcass": "hide"}}
    more = {"verbs": {"gulp": {}}, "rules": {"on": "gulp", "after": {"destroy": "item"}}}
    game = shop("book", "tun", things=things, characters=LAW | goat, you={"contains": ["jug", "vial", "knife"]}, **more)
    for line in ("pour jug on book", "pour vial into tun", "skin goat", "gulp book"):
        assert play(game, line).ok and bounty(game) > 0, line
        play(game, "undo")


def test_exact_gold_buys():
    game = shop("vase", things=TRAY, characters=HALE_TRADES, you={"gold": 40})
    assert play(game, "buy vase").ok and game.player.gold == 0


def test_what_changes_nothing_of_anothers_is_allowed():
    play(owned(), "admire axe", "push slate", "search hut", "sharpen own blade")


def test_advice_to_steal_works_or_is_not_given():
    things = {"safe": {"is": "container", "fixed": True, "owner": "Hale", "gold": 9}, "anvil": {"weight": 900}}
    things["anvil"]["owner"] = "Hale"
    game = shop("safe", "anvil", things=things)
    assert "steal" not in refused(game, "take anvil")
    [advice] = re.findall(r'type "(.*)"', refused(game, "loot safe"))
    assert play(game, advice).ok and game.player.gold == 509


def test_prices_count_gold_and_what_is_left_of_a_liquid():
    things = {"purse": {"is": "container", "gold": 50}, "potion": {"value": 100, "liquid": {"water": 0.5}}}
    hale = {"Hale": HALE_TRADES["Hale"] | {"contains": ["purse", "potion"]}}
    game = shop(things=things, characters=hale)
    assert "for 52 gold" in play(game, "buy purse").text and "for 51 gold" in play(game, "sell purse").text
    assert "25 for" in play(game, "buy potion", "drink potion", "wares").text
    assert "for 1 gold" in play(game, "drink potion", "sell potion").text


ZEB = {"stockist": True, "displays": True, "gold": 50, "restock": 5, "follows": "You", "contains": ["jerkin", "bun"]}
WARES = {"jerkin": {"slot": "chest", "value": 20}, "bun": {"is": "food"}, "rope": {}}


def test_a_merchant_is_not_ordered_out_of_his_stock():
    game = shop("bin", things=WARES | {"bin": {"is": "container"}}, characters={"Zeb": ZEB})
    for order in ("give jerkin to me", "drop jerkin", "eat bun", "wear jerkin", "put jerkin in bin"):
        assert "stock" in refused(game, f"Zeb, {order}")


def test_a_merchant_gives_back_what_he_was_handed_but_not_what_he_bought():
    game = shop("rope", things=WARES, characters={"Zeb": ZEB})
    play(game, "Zeb, take rope", "Zeb, give rope to me", "give rope to Zeb", "Zeb, give rope to me", "sell rope")
    refused(game, "Zeb, give rope to me")


@pytest.mark.parametrize("state", ["asleep", "dead", "stunned"])
def test_whoever_cannot_act_is_no_party(state):
    zeb = {"stockist": True, "npc": True, "displays": True, "gold": 50, "contains": "bun", "teaches": "melee"}
    fall = {"afflict": ["Zeb", "stunned"]} if state == "stunned" else {"tag": ["Zeb", state]}
    more = {"conditions": {"stunned": {"prevents": "any"}}, "verbs": {"hex": {"syntax": "", "do": fall}}}
    game = shop(things=WARES, characters={"Zeb": zeb}, you={"contains": "rope"}, **more)
    lines = ["buy bun", "sell rope to Zeb", "give rope to Zeb", "talk to Zeb", "bribe Zeb with 5 gold"]
    for line in (lines := [*lines, "learn melee from Zeb"]):
        play(game, line, "undo")
    play(game, "wares", "hex")
    assert [line for line in (*lines, "wares") if game.send(line).ok] == [] and game.player.gold == 500


@pytest.mark.parametrize("follower", [{}, {"is": "beast"}, {"lawful": True}])
def test_whoever_gives_the_order_is_to_blame(follower):
    game = shop(
        characters=LAW | {"Bo": {"follows": "You", "level": 9} | follower, "Una": {"lawful": True, "npc": True}}
    )
    play(game, "Bo, attack Una")
    assert bounty(game) > 0 and not game.find("Bo")[0].get("bounty")


def test_an_ordered_theft_is_the_leaders():
    game = shop("vase", things=TRAY, characters=LAW | {"Bo": {"follows": "You"}})
    play(game, "Bo, steal vase")
    assert bounty(game) >= 40


def test_what_is_built_is_as_one_that_was_placed():
    torch = {"torch": {"burning": True, "steady": True}}
    game = shop(things=torch, you={"contains": "torch"}, plot=True)
    assert "catches fire" in play(game, "claim plot", "build storage chest", "burn chest with torch").text


WORKSHOP = {
    "axe": {"sharp": True, "material": "iron", "weight": 5, "unsold": True},
    "box": {"material": "wood", "size": 4, "value": 0, "built_from": {"firewood": 2}},
    "peg": {"material": "wood", "size": 2, "value": 0},
}
PEGS = {"pegs": {"verb": "whittle", "ingredients": "firewood", "makes": {"peg": 2}}}


@pytest.mark.parametrize(("making", "name"), [("build box", "box"), ("whittle pegs", "peg")])
def test_no_more_comes_out_than_went_in(making, name):
    game = shop({"firewood": 2}, things=WORKSHOP, you={"contains": "axe"}, recipes=PEGS, plot=True)
    play(game, "claim plot", making)
    while game.find(name):
        play(game, f"cut first {name} with axe")
    assert len(game.find("firewood")) == 2


@pytest.mark.parametrize(
    "stall", [{}, {"material": "stone"}, {"rules": {"on": "take", "refuse": "No"}}, {"material": "wood"}]
)
def test_every_attempt_tells_its_outcome(stall):
    things = {"stall": {"fixed": True} | stall, "torch": {"burning": True, "steady": True}, "axe": WORKSHOP["axe"]}
    game = shop("stall", things=things, you={"contains": ["torch", "axe"]})
    for line in ("chop stall", "set fire to the stall", "hit stall", "cut stall", "break stall"):
        assert len(play(game, line).text.splitlines()) >= 2, line
        play(game, "undo")


@pytest.mark.parametrize("way", ["instead", "refuse"])
def test_a_refusal_is_given_once(way):
    grum = {"npc": True, "rules": {"on": "give", way: 'Grum says, "No berries!"'}}
    game = shop(characters={"Grum": grum}, you={"contains": {"berry": 3}})
    assert game.send("give berries to Grum").text.count("No berries") == 1


def test_a_stack_is_joined_without_counting_the_whole_inventory(monkeypatch):
    game, counted = shop({"nail": 200}, things={"nail": {"stacks": True}}), []
    fits = type(game.player)._fits
    monkeypatch.setattr(type(game.player), "_fits", lambda *given: counted.append(1) or fits(*given))
    assert "200 times" in play(game, "take all").text and len(counted) < 5


def test_a_thing_that_doubles_daily_stops_at_a_limit(monkeypatch, caplog):
    monkeypatch.setattr("questbus.listeners.limits.MOST_MADE", 50)
    game = shop("mould", things={"mould": {"rules": {"every": "1 day", "after": {"spawn": "mould"}}}})
    told = "".join(game.send("wait 1 day").text for _ in range(10))
    assert len(game.find("mould")) == 51 and told.count("at most 50") == 1


def _wealth(game):
    """The player's gold, with all that it could still sell or loot at the best price there is."""
    [zeb] = game.find("Zeb")
    kept = {
        zeb,
        *(one for thing in zeb.contents if not thing.get("^entrusted") for one in (thing, *thing.descendants())),
    }
    mine = [one for one in game.player.place.descendants() if one not in kept]
    return sum(one.get("gold", 0) + 0.7 * (one.get("value") or 0) * (not one.get("owner")) for one in mine)


@pytest.mark.parametrize("seed", range(2 * int(os.environ.get("QUESTBUS_ROUNDS", "1"))))
def test_random_play_makes_no_gold_or_matter_from_nothing(seed):
    things = WORKSHOP | {
        "jerkin": WARES["jerkin"],
        "purse": {"is": "container", "gold": 50, "value": 4},
        "tray": {"is": "supporter", "portable": True, "value": 2, "contains": "vase"},
        "vase": {"owner": "Zeb", "value": 40},
    }
    zeb = ZEB | {"gold": 300, "contains": ["jerkin", "purse"]}
    more = {"you": {"contains": "axe"}, "recipes": PEGS, "plot": True}
    game = shop("tray", {"firewood": 4}, things=things, characters={"Zeb": zeb}, **more)
    play(game, "claim plot")
    verbs = ["buy {}", "sell {}", "take {}", "drop {}", "loot {}", "put {} on tray", "give {} to Zeb", "wear {}"]
    verbs += ["Zeb, give {} to me", "Zeb, drop {}", "Zeb, take {}", "Zeb, wear {}", "Zeb, loot {}"]
    lines = [verb.format(noun) for verb in verbs for noun in ("jerkin", "purse", "tray", "vase")]
    lines += ["build box", "whittle pegs", "cut box with axe", "cut peg with axe", "wait 6"] * 4
    dice, wealth, done = random.Random(seed), _wealth(game), 0
    for line in dice.choices(lines, k=250):
        turn = game.send(line)
        done += (game.send("1") if turn.choices else turn).ok
        wood = len(game.find("firewood")) + 2 * len(game.find("box"))
        assert _wealth(game) <= wealth + 1e-6 and wood <= 4, line
    assert done > 40


def yard(*contains, things=None, **characters):
    places = {"Yard": {"soil": True, "contains": list(contains), "exits": {"north": "Lane"}}, "Lane": {}}
    people = {"You": {"gold": 50, "contains": ["rope", "shovel"]}, "Una": {"is": "citizen"}} | characters
    pack = {"pack": {"format": 2, "player": "You"}, "locations": places, "things": things or {}, "characters": people}
    return Game(pack)


def test_what_holds_anothers_thing_is_not_dragged_roped_or_buried():
    game = yard("cart", things={"cart": {"contains": "vase"}, "vase": {"owner": "Una"}})
    for line in ("drag cart north", "push cart north", "tie rope to cart", "bury cart"):
        assert "vase belongs to Una" in refused(game, line)


def test_whoever_is_bound_talks_but_does_not_deal():
    game = yard(Zul={"is": "merchant", "gold": 50, "contains": "lamp", "schedule": {"1": {"asleep": True}}})
    play(game, "tie Zul with rope", "wake Zul", "talk to Zul")
    for line in ("buy lamp", "sell shovel", "give shovel to Zul", "bribe Zul with 5 gold"):
        assert refused(game, line) == "Zul is tied up."


def test_a_knock_out_on_orders_is_the_leaders_crime():
    game = yard("guard", Bo={"is": "citizen", "follows": "You", "level": 20})
    assert "out cold" in game.send("Bo, knock out Una").text and bounty(game) == 40


@pytest.mark.parametrize("line", ["lead horse north", "ride horse", "tie rope to horse"])
@pytest.mark.parametrize("horse", [{"owner": "Una"}, {"contains": "bag"}])
def test_making_off_with_an_animal_or_its_load_is_theft(line, horse):
    game = yard("horse", things={"bag": {"owner": "Una"}}, horse=horse)
    assert "Theft" in game.send(line).text and bounty(game)


@pytest.mark.parametrize("wagon", [{"owner": "Una"}, {"contains": "bag"}])
def test_boarding_anothers_vehicle_or_load_is_theft(wagon):
    game = yard("wagon", things={"bag": {"owner": "Una"}, "wagon": wagon | {"vehicle": True}})
    assert "Theft" in game.send("enter wagon").text and bounty(game)
