"""Fights with merely named foes, as format 2 has them."""

import pytest

from questbus import Game
from questbus.engine.systems.combat.fight import foe_of
from questbus.engine.systems.combat.health import health, max_health
from questbus.engine.systems.combat.moves import move_of
from questbus.engine.systems.combat.stances import is_off_balance
from questbus.events.combat.health import HurtEvent


def forest(contains, hero=None, *more, **options):
    pack = {
        "pack": {"format": 2, "player": "Hero"},
        "locations": {"Camp": {"contains": "Hero", "exits": {"north": "Forest"}}, "Forest": {"contains": contains}},
        "characters": {"Hero": {"level": 20, "contains": ["sword", "shield"], "gold": 30, **(hero or {})}},
    }
    return Game(pack, *more, seed=2, **options)


def drilled(**move):
    """A foe that hardly ever does anything but this move."""
    drill = {"sign": "{self} [wind] up at {target}", "weight": 1000, "from": "anywhere", "closes": True, **move}
    return {
        "pack": {"format": 2},
        "settings": {"=moves": []},
        "moves": {"drill": drill},
        "characters": {"brute": {"is": "creature", "level": 10, "health": 500, "moves": "drill", "goals": "hunt"}},
    }


def one(game, name):
    return game.find(name)[0]


def hurt_to(game, foe, left):
    game.post(HurtEvent(foe, health(foe) - left))


@pytest.mark.parametrize("answer", ["block", "dodge", "feint"])
def test_only_its_answer_foils_a_move(answer):
    game = forest("brute", None, drilled(answers=answer))
    brute = one(game, "brute")
    assert f"(try to {answer})." in game.send("north").text
    for wrong in sorted({"block", "dodge", "feint"} - {answer}):
        before = health(game.player)
        assert f"try to {wrong}, but that is no answer" in game.send(wrong).text
        assert health(game.player) < before
    game.send(answer)
    assert is_off_balance(brute)
    before, text = health(game.player), game.send("attack brute").text
    assert health(brute) < 500
    assert health(game.player) >= before
    assert "winds up" in text
    assert "To foil" not in text


def test_a_blow_spoils_a_move_but_is_turned_by_a_guard():
    game = forest("brute", None, drilled(answers="kick", parries=True))
    game.send("north. z")
    assert "The brute parries, and throws you off balance." in game.send("attack brute").text
    assert "Before the drill can come" in game.send("kick brute").text


def test_a_move_falls_short_of_one_who_has_backed_off():
    game = forest("brute", None, drilled(closes=False, **{"from": "near"}))
    game.send("north. z. z")
    assert "falls short of you" in game.send("retreat").text


def test_a_move_may_burn_and_be_resisted():
    game = forest("dragon", {"modifies": {"fire resistance": 50}}, {"moves": {"fiery breath": {"weight": 1000}}})
    game.send("north")
    assert "lose 22 health to fire" in game.send("z").text


def test_bones_turn_a_point_and_break_under_a_blunt_blow():
    game = forest("skeleton archer", {"level": 5, "health": 500, "modifies": {"accuracy": 100}})
    game.send("north. approach archer. approach archer")
    assert "little harm" in game.send("stab archer").text
    assert "Weak against: crush." in game.send("examine archer").text


def test_a_foe_with_something_to_say_waits_to_be_spoken_to():
    keys = {"characters": {"troll": {"topics": {"toll": "Two goats"}}, "wolf": {"peaceful": True}}}
    game = forest(["troll", "wolf", "ogre"], None, {"pack": {"format": 2}, **keys})
    game.send("north. z")
    assert [foe_of(one(game, name)) for name in ("troll", "wolf", "ogre")] == [None, None, game.player]


def test_a_band_fights_together_and_shows_one_move_at_a_time():
    game = forest({"hound": 3}, {"health": 900, "=contains": []}, {"kinds": {"dog": {"health": 900}}})
    game.send("north. attack hound")
    for _ in range(5):
        assert [foe_of(dog) for dog in game.find("hound")] == [game.player] * 3
        assert len([dog for dog in game.find("hound") if move_of(dog)]) <= 1
        game.send("z")


def test_a_beaten_bandit_yields_and_is_worth_experience_once():
    game = forest("bandit")
    bandit = one(game, "bandit")
    game.send("north")
    hurt_to(game, bandit, 2)
    text = game.send("z").text
    assert "The bandit yields, begging you to take 12 gold for his life." in text
    assert (game.player.exp, game.player.gold, foe_of(bandit)) == (300, 42, None)
    assert "turns on" not in game.send("wait 5").text
    hurt_to(game, bandit, 0)
    assert game.player.exp == 300


def test_yielding_costs_gold_stops_followers_and_moves_no_beast():
    zul = {
        "pack": {"format": 2},
        "locations": {"Camp": {"contains": "Zul"}},
        "characters": {"Zul": {"follows": "Hero"}},
    }
    game = forest("bandit", None, zul)
    game.send("north")
    assert "Zul stops fighting." in game.send("yield").text
    game.send("wait 5")
    assert (game.player.gold, foe_of(one(game, "Zul")), foe_of(one(game, "bandit"))) == (0, None, None)
    game = forest("wolf", None, zul)
    game.send("north")
    assert game.send("yield").text == "The wolf will give no quarter."
    game.send("Zul, stop")
    game.send("block. block")
    assert foe_of(one(game, "Zul")) is None


def test_a_beast_takes_cover_from_a_tree_for_as_long_as_the_archer_stays_up():
    archer = {"=contains": ["bow", {"arrow": 5}], "skills": {"climbing": 100}}
    game = forest(["bear", "oak tree"], archer)
    game.send("north. climb tree. wait 30")
    assert "behind cover" in game.send("shoot bear").text
    game.send("climb down")
    assert game.send("shoot bear").ok


def test_players_in_one_fight_have_a_move_a_tick_and_share_the_experience():
    game = forest("brute", {"modifies": {"accuracy": 100}}, drilled(answers="dodge", sweeps=True), shared=True)
    brute, players = one(game, "brute"), [game.join(name) for name in ("Ann", "Bob")]
    for line in ("north", "k", "k", "k", "k"):
        for player in players:
            game.send(line, player=player)
        game.tick()
    assert all(health(player) < max_health(player) for player in players)
    game.send("dodge", player="Ann")
    assert game.send("dodge", player="Ann").text == "That will be your next move."
    game.tick()
    before = health(brute)
    assert is_off_balance(brute)
    game.send("k", player="Bob")
    assert health(brute) < before
    hurt_to(game, brute, 0)
    assert [player.exp for player in players] == [500, 500]


def test_a_shown_move_outlasts_a_save(tmp_path):
    game = forest("brute", None, drilled(answers="dodge"), save=tmp_path / "fight.save")
    game.send("north")
    game.close()
    game = forest("brute", None, drilled(answers="dodge"), save=tmp_path / "fight.save")
    assert "You dodge the drill" in game.send("dodge").text
    game.close()
