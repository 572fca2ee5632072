"""What comes of two merely named things' meeting: a scene, what is carried and typed, and what must then be said."""

import pytest

from .test_mechanisms import Scene

CASES = {
    "a lived-in cave is dim": (["Cave: bear"], "", "look", "A bear is here"),
    "an empty cellar is felt through": (["Cellar: coin"], "", "take coin", "take the coin"),
    "a light to be had keeps it dark": (["Cave: bear"], "lantern", "look", "too dark"),
    "a hound keeps watch": (["Kennel: hound"], "", "z", "turns on you"),
    "a bone turns it aside": (["Yard: hound; east=Lane", "Lane"], "bone", "throw bone east", "east"),
    "a dog fetches": (["Yard: dog; east=Field", "Field"], "stick", "throw stick east", "drops the stick"),
    "a cat trails a fish": (["Quay: cat; east=Lane", "Lane"], "herring", "east", "cat arrives"),
    "garlic repels": (["Hall: vampire; east=Lane", "Lane"], "garlic", "show garlic to vampire", "shies away"),
    "mail wakes a sleeper": (
        ["Yard; north=Hall", "Hall: sleeping guard"],
        "plate armour",
        "wear armour; north",
        "wakes",
    ),
    "a frost potion freezes": (["Meadow: river"], "frost potion", "throw potion at river", "freezes"),
    "a scroll is spent": (["Road: goblin"], "scroll of fire", "read scroll", "crumbles"),
    "a wand is not": (["Road: ogre"], "wand of lightning", "zap ogre with wand; i", "carry a wand"),
    "a thief is ducked": (["Barn: trough, sleeping thief"], "", "drown thief in trough", "drowning"),
    "a plank is crossed": (
        ["Gorge: plank; north=Ledge/chasm", "Ledge"],
        "",
        "lay plank across chasm; cross plank",
        "Ledge",
    ),
    "a hook catches": (["Yard; up=Roof", "Roof"], "grappling hook", "throw hook up; climb hook", "Roof"),
    "a spike jams a door": (
        ["Hall; north=Room/door", "Room"],
        "spike",
        "wedge door with spike; north",
        "holds the door",
    ),
    "a rotten door gives": (["Hall: locked rotten door"], "", "kick door", "bursts open"),
    "a pail falls on the opener": (
        ["Hall; north=Room/door", "Room: guard"],
        "bucket of water",
        "put bucket on door; shout",
        "soaked",
    ),
    "thin ice gives way": (["Bank; north=Thin Ice", "Thin Ice"], "plate armour", "north", "swimming"),
    "a swim wets the pack": (["Meadow: lake"], "letter", "swim", "ink on the letter runs"),
    "a river carries a stick": (
        ["Meadow: river; east=Downstream", "Downstream"],
        "stick",
        "put stick in river; east",
        "see a stick",
    ),
    "oil floats and burns": (["Garden: pond"], "jar of oil, torch", "pour oil in pond; light oil", "goes up"),
    "a fire cooks and then chars": (["Camp: campfire"], "raw venison", "put venison on fire; wait 1 hour", "chars"),
    "a forge heats": (["Smithy: forge, trough"], "poker", "put poker on forge; put poker in trough", "hisses"),
    "acid is poured on a lock": (["Hall: locked iron chest"], "flask of acid", "pour acid on chest", "eats through"),
    "a pill goes into meat": (
        ["Yard: dog"],
        "steak, sleeping pill",
        "put pill in steak; give steak to dog",
        "heavy sleep",
    ),
    "salt shrivels a slug": (["Yard: slug"], "salt", "sprinkle salt on slug", "shrivels"),
    "flour keeps tracks": (["Hall: flour, guard; north=Room", "Room"], "", "north; shout; south", "tracks lead north"),
    "a dragged body leaves a trail": (
        ["Hall: corpse; north=Room", "Room"],
        "",
        "drag corpse north; south",
        "trail of blood",
    ),
    "a jeweller minds a ring": (["Shop: jeweller, diamond"], "", "take diamond", "Theft"),
    "giving it back hushes it up": (
        ["Shop: jeweller, diamond"],
        "",
        "take diamond; give diamond to jeweller",
        "seen nothing",
    ),
    "a guard is told of a body": (
        ["Square: guard; north=Lane", "Lane: corpse"],
        "",
        "tell guard about murder",
        "hurries off",
    ),
    "a gag muffles": (
        ["Hall: sleeping clerk"],
        "rope, rag",
        "tie up clerk; gag clerk; wake clerk; talk to clerk",
        "muffled",
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES)
def test_it_follows(case):
    places, carrying, lines, words = CASES[case]
    assert words in Scene(*places, carrying=carrying).play(lines)


def test_nothing_is_presumed_where_a_pack_names_an_owner():
    scene = Scene("Shop: jeweller, diamond, stool", owned={"stool": "jeweller"})
    assert "Theft" not in scene.play("take diamond")


def test_a_guard_who_offers_a_fine_waits_for_the_answer():
    scene = Scene("Market: guard, merchant")
    assert "guard turns on you" not in scene.play("punch merchant; z")
    assert "guard turns on you" in scene.play("punch merchant")


def test_a_goblin_lets_a_goblin_mask_by():
    scene = Scene("Road; north=Camp", "Camp: goblin", carrying="goblin mask")
    assert "turns on you" not in scene.play("wear mask; north; z")
    assert "turns on you" in scene.play("remove mask; z")


def test_whoever_is_floored_gets_up_by_trying_anything():
    scene = Scene("Lane; north=Icy Road", "Icy Road")
    assert "You get up again" in scene.play("north; stand")
