import pytest

from questbus import Game

YARD = {
    "pack": {"player": "Ann"},
    "locations": {"Yard": {"contains": ["foe", "bell"], "exits": {"north": "Lane"}}, "Lane": {}},
    "characters": {"Ann": {}, "foe": {"is": "creature"}},
}


def yard(ann=None, foe=None, **more):
    return Game(YARD, {"characters": {"Ann": ann or {}, "foe": foe or {}}, **more})


def ring(game_keys, *effects):
    game = yard(**game_keys, things={"bell": {"rules": {"on": "take", "after": list(effects)}}})
    return game, game.send("take bell")


def test_death_is_an_ending_that_can_be_undone():
    game = yard(foe={"level": 60})
    while game.outcome is None:
        before, turn = game.state(), game.send("attack foe")
    assert (game.outcome, turn.text.split("\n")[-2:]) == ("lost", ["You die.", "You have lost."])
    game.send("undo")
    assert (game.outcome, game.state()) == (None, before)


def test_a_rule_can_revive_the_player_before_the_game_is_lost():
    game, turn = ring({"ann": {"rules": {"on": "died", "after": {"revive": "target"}}}}, {"hurt": ["actor", 99]})
    assert (game.outcome, turn.text.split("\n")[-1]) == (None, "You come back to life.")


def test_a_fight_goes_on_the_same_after_a_save(tmp_path):
    packs = YARD, {"characters": {"foe": {"health": 99}}}
    whole = Game(*packs)
    told = [whole.send("attack foe").text for _ in range(3)]
    for expected in told:
        with Game(*packs, save=tmp_path / "fight.db") as game:
            assert game.send("attack foe").text == expected


def test_a_bare_alias_attacks_a_creature_but_asks_about_a_person():
    assert yard().send("k").ok
    game = Game({"locations": {"Shop": {}}, "characters": {"Zul": {"is": "merchant"}}})
    assert game.send("k").choices == ["Zul"]
    assert game.send("1").ok


def test_a_spell_with_no_target_offers_them():
    game = yard({"spells": "flame"})
    assert game.send("cast flame").choices[0] == "foe"
    assert game.send("1").text.startswith("You cast flame on the foe.")


def test_harm_by_an_element_alone_starts_a_fight():
    game = yard({"spells": "zap"}, spells={"zap": {"element": "lightning"}})
    assert "The foe advances on you." in game.send("cast zap at foe").text


def test_fleeing_ends_a_fight_and_offers_nothing():
    game = yard({"modifies": {"footwork": 99}}, {"health": 99})
    game.send("attack foe")
    turn = game.send("flee")
    assert (game.player.parent.name, turn.choices) == ("Lane", [])
    assert "Fighting" not in game.send("status").text


def test_a_far_foe_is_shot_from_afar_and_must_close():
    game = yard({"contains": ["bow", "arrow"], "spells": "flame"}, {"position": [45, 0], "health": 99})
    assert game.send("cast flame at foe").refusal == "spell_can_reach"
    text = "\n".join(game.send(line).text for line in ("attack foe", "z", "z", "z"))
    assert (text.count("advances"), text.count("closes"), "walk" in text) == (2, 1, False)


def test_armour_covers_only_its_part():
    game = yard({"wears": "cap"}, things={"cap": {"slot": "helmet", "material": "iron", "primary": 25, "stamina": 4}})
    assert game.send("status").text.split("\n")[-3:] == [
        "Health: 24 of 24, with 4 from stamina.",
        "Damage: about 5 with no weapon, with 25% from primary.",
        "Armour: head 8.",
    ]
    assert "damage and spell power +25%, health +4" in game.send("x cap").text


@pytest.mark.parametrize(
    ("effects", "truth"),
    [
        ([{"hurt": ["actor", 5, "poison"]}], "actor.health = 15 and actor.max_health = 20"),
        ([{"hurt": ["actor", 5]}, {"heal": ["actor", 3]}], "actor.health = 18"),
        ([{"wound": ["actor", "leg"]}], "actor.wounded"),
        ([{"wound": "actor"}, {"heal": {"target": "actor", "amount": 0, "wounds": True}}], "not actor.wounded"),
        ([{"provoke": ["mite", "actor"]}], "mite.fighting and mite.foe is actor"),
        ([{"provoke": ["mite", "actor"]}, {"pacify": "mite"}], "not mite.fighting"),
        ([{"afflict": ["actor", "dizzy", 10]}], "actor is dizzy"),
        ([{"teach": ["archery", 5]}, {"teach": "flame"}], "actor.skills.archery = 5 and actor casts flame"),
        ([{"practise": "cooking"}, {"hurt": ["mite", 99]}], "mite is dead and actor.mana = actor.max_mana"),
    ],
)
def test_the_effects_and_conditions_of_rules(effects, truth):
    rule = {"on": "take", "after": [*effects, {"if": truth, "say": "So it is"}]}
    more = {"conditions": {"dizzy": {}}, "things": {"bell": {"rules": rule}}, "characters": {"mite": {"npc": True}}}
    assert "So it is." in Game(YARD, more).send("take bell").text


def test_equip_takes_a_weapon_in_hand_and_a_kick_leaves_it_out():
    game = Game({"locations": {"Yard": {"contains": ["sword", "stake"]}}})
    assert game.send("equip sword").text.endswith("You take hold of the sword.")
    assert game.send("kick stake").text.startswith("You hit the stake.")
    assert game.send("unequip sword").text == "You put away the sword."
