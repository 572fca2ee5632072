"""The six mechanisms, typed at things that are only named. Each case says what must then be so."""

import pytest

from questbus import Game
from questbus.engine.systems.combat.fight import foe_of
from questbus.engine.systems.combat.health import health, max_health
from questbus.engine.systems.crime.law import BOUNTY
from questbus.engine.systems.minds.followers import FOLLOWS
from questbus.engine.systems.notice.errands import ERRAND
from questbus.engine.systems.physics.ties import BOND


def pack(*places, carrying="", owned=None, level=3, format=2):
    """A place is "Name: things; direction=Place/door"."""
    locations = {}
    for place in places:
        head, *ways = place.split("; ")
        name, _, things = head.partition(": ")
        exits = {
            way.partition("=")[0]: dict(zip(("to", "door"), way.partition("=")[2].split("/"), strict=False))
            for way in ways
        }
        locations[name] = {"contains": names(things), "exits": exits}
    ash = {"level": level, "contains": names(carrying), "spells": ["spark", "chill"]}
    return {
        "pack": {"format": format, "player": "Ash"},
        "locations": locations,
        "things": {thing: {"owner": owner} for thing, owner in (owned or {}).items()},
        "characters": {"Ash": ash, **{owner: {} for owner in (owned or {}).values()}},
    }


def names(text):
    return text.split(", ") if text else []


class Scene:
    def __init__(self, *places, **more):
        self.game = Game(pack(*places, **more))
        self.ash = self["Ash"]

    def __getitem__(self, name):
        return next(iter(self.game.find(name)), None)

    def play(self, lines):
        return " ".join(self.game.send(line).text for line in lines.split("; "))

    def where(self, name):
        return self[name].place.name


def is_hurt(one):
    return health(one) < max_health(one)


def test_a_shout_brings_the_watch_who_then_goes_home_and_costs_nothing():
    scene = Scene("Lane; n=Square", "Square; n=Gate", "Gate: guard")
    scene.play("shout; z")
    assert scene.where("guard") == "Lane"
    scene.play("wait 10 minutes")
    assert scene.where("guard") == "Gate"
    assert scene["guard"][ERRAND] is None


def test_a_wolf_gives_chase_but_not_through_a_shut_door():
    scene = Scene("Hut; n=Wood/door", "Wood: wolf")
    scene.play("n; s; close door; z; z")
    assert scene.where("wolf") == "Wood"
    scene.play("open door")
    assert foe_of(scene["wolf"]) is scene.ash


def test_blood_draws_a_wolf_onto_the_oil():
    scene = Scene("Glade: oak; n=Path", "Path; n=Wood", "Wood: wolf", carrying="flask of oil")
    assert "slips on the puddle" in scene.play("pour oil; climb oak; jump; climb oak; jump; n; s")


def test_a_fed_beast_is_tamed():
    scene = Scene("Wood: wolf", carrying="steak, sausage")
    scene.play("throw steak at wolf; z")
    assert foe_of(scene["wolf"]) is None
    scene.play("feed wolf")
    assert scene["wolf"][FOLLOWS] is scene.ash


def test_fire_drives_a_beast_off_and_draws_people():
    scene = Scene("Stable: horse, haystack; n=Shop; s=Field", "Shop: shopkeeper", "Field", carrying="torch")
    scene.play("burn haystack")
    assert scene.where("horse") != "Stable"
    assert scene.where("shopkeeper") == "Stable"


def test_a_guard_takes_the_part_of_whoever_is_attacked():
    scene = Scene("Road: wolf; n=Gate", "Gate: guard")
    scene.play("z; z; z; z")
    assert foe_of(scene["guard"]) is scene["wolf"]


def test_weight_decides_what_can_be_pushed_and_a_lever_helps():
    scene = Scene("Hall: statue; n=Yard", "Yard", carrying="crowbar")
    assert "too heavy" in scene.play("push statue north")
    scene.play("push statue north with crowbar")
    assert (scene.where("statue"), scene.where("Ash")) == ("Yard", "Yard")


def test_a_table_holds_a_door_until_it_is_moved():
    scene = Scene("Hall: table; n=Yard/door", "Yard")
    scene.play("push table against door; n")
    assert scene.where("Ash") == "Hall"
    scene.play("move table; n")
    assert scene.where("Ash") == "Yard"


def test_what_falls_crushes_whoever_is_below():
    scene = Scene("Ledge: boulder; d=Gorge", "Gorge: goblin")
    scene.play("push boulder down")
    assert scene["goblin"].has("dead")


def test_a_lid_is_pried_and_a_high_shelf_reached_from_a_crate():
    scene = Scene("Hall: locked chest, crate, high shelf", carrying="crowbar, cup")
    scene.play("pry chest with crowbar")
    assert not scene["locked chest"].has("closed")
    assert "out of reach" not in scene.play("put cup on shelf")
    assert "out of reach" in scene.play("take cup")
    scene.play("stand on crate; take cup")
    assert scene["cup"].parent is scene.ash


def test_a_tether_holds_until_it_is_cut():
    scene = Scene("Yard: horse, post; n=Road", "Road", carrying="rope, dagger")
    scene.play("tie horse to post; ride horse; n")
    assert scene.where("Ash") == "Yard"
    scene.play("cut rope; n")
    assert (scene.where("Ash"), scene.where("horse")) == ("Road", "Road")


def test_a_prisoner_is_bound_dragged_and_robbed():
    scene = Scene("Camp: sleeping bandit; n=Road", "Road", carrying="rope")
    scene.play("tie bandit with rope; drag bandit north; loot bandit")
    assert scene["sleeping bandit"][BOND] is scene["rope"]
    assert (scene.where("sleeping bandit"), scene.where("rope")) == ("Road", "Road")
    assert scene.ash.gold > 0


def test_deep_water_drowns_the_armoured_until_it_is_frozen():
    scene = Scene("Bank; n=Far Bank/river", "Far Bank", carrying="breastplate")
    assert "drown" in scene.play("n")
    scene.play("swim")
    assert is_hurt(scene.ash)
    scene.play("exit; cast chill at river; n")
    assert scene.where("Ash") == "Far Bank"


def test_what_is_buried_is_found_only_by_digging():
    scene = Scene("Field", carrying="spade, coin")
    assert "coin" not in scene.play("bury coin; search here").partition("flat")[2]
    scene.play("dig; take coin")
    assert scene["coin"].parent is scene.ash


def test_cold_harms_the_ill_clad_only():
    scene = Scene("Glacier", carrying="cloak")
    scene.play("wear cloak; wait 1 hour")
    assert not is_hurt(scene.ash)
    scene.play("remove cloak; wait 1 hour")
    assert is_hurt(scene.ash)


@pytest.mark.parametrize(
    "lines",
    [
        "pour potion on pie; give pie to guard",
        "dip dagger in potion; stab guard",
        "throw potion at guard",
        "pour potion on fire",
    ],
)
def test_a_draught_works_however_it_arrives(lines):
    scene = Scene("Inn: guard, fireplace", carrying="sleeping potion, pie, dagger", level=10)
    scene.play(lines)
    assert scene["guard"].has("drugged")


def test_a_wet_cloak_keeps_off_flames():
    scene = Scene("Hall: brazier", carrying="cloak, bucket of water")
    scene.play("wear cloak; pour water on cloak; burn me")
    assert not is_hurt(scene.ash)


def test_whoever_stands_over_a_body_is_suspected():
    scene = Scene("Alley: sleeping beggar; n=Gate", "Gate: guard", carrying="greatsword", level=20)
    scene.play("kill beggar")
    assert not scene.ash[BOUNTY]
    scene.play("shout")
    assert scene.ash[BOUNTY] >= 200


def test_planted_goods_frame_another():
    scene = Scene(
        "Shop: jeweller, crown, sleeping beggar; n=Yard", "Yard", carrying="stone", owned={"crown": "jeweller"}
    )
    scene.play("throw stone north; steal crown; plant crown on beggar; wait 10 minutes")
    assert scene["sleeping beggar"][BOUNTY] and not scene.ash[BOUNTY]


def test_a_mask_takes_the_blame_until_it_comes_off_in_view():
    scene = Scene("Shop: jeweller, crown", carrying="mask", owned={"crown": "jeweller"})
    scene.play("wear mask; steal crown")
    assert not scene.ash[BOUNTY]
    scene.play("remove mask")
    assert scene.ash[BOUNTY]


def test_a_format_1_pack_keeps_its_plain_replies():
    scene = Scene("Hall: table; n=Yard", "Yard: guard", carrying="rope", format=1)
    assert scene.play("push table") == "You push the table, and nothing comes of it."
    assert "gain you nothing" in scene.play("tie rope to table")
    scene.play("shout; z")
    assert scene.where("guard") == "Yard"


def test_a_rule_comes_before_the_mechanism():
    story = pack("Hall: table; n=Yard", "Yard")
    story["things"]["table"] = {"rules": {"on": "push", "after": "It squeaks"}}
    game = Game(story)
    assert game.send("push table north").text == "It squeaks."


def test_nothing_is_pushed_thrown_or_dug_on_anothers_plot():
    story = pack("Lane: crate; n=Lot", "Lot: table", carrying="stone, spade, rope")
    story["locations"]["Lot"]["owner"], story["characters"]["Oona"] = "Oona", {}
    game = Game(story)
    for line in ("push crate north", "throw stone north"):
        assert not game.send(line).ok, line
    game.send("north")
    for line in (
        "push table south",
        "dig",
        "bury stone",
        "tie rope to table",
        "tip table over",
        "pry table with spade",
    ):
        assert not game.send(line).ok, line


def test_in_a_shared_world_one_players_noise_brings_a_guard_past_another():
    game = Game(pack("Lane; n=Square", "Square; n=Gate", "Gate: guard"), shared=True)
    game.join("Ann"), game.join("Bob")
    game.send("north", player="Bob")
    game.tick()
    game.send("shout", player="Ann")
    game.tick(), game.tick()
    assert "guard" in game.heard("Bob")
    assert game.find("guard")[0].place.name == "Lane"


def test_an_errand_a_knot_and_a_trace_outlast_a_save(tmp_path):
    story = pack("Shop: jeweller, crown, post; n=Yard", "Yard", carrying="stone, rope", owned={"crown": "jeweller"})
    with Game(story, save=tmp_path / "game.save") as game:
        for line in ("tie rope to post", "throw stone north", "steal crown"):
            game.send(line)
    with Game(story, save=tmp_path / "game.save") as game:
        assert "seize the crown" in game.send("wait 10 minutes").text
        assert game.send("untie rope").ok
