"""The plainest uses of the mechanisms, in the nouns and words that players choose."""

import pytest

from .test_mechanisms import Scene, is_hurt

CLIFF = ["Cliff: stump; down=Cove", "Cove"]
LOFT = ["Loft: crate; down=Barn", "Barn: ogre"]
# The places, what is carried, what is typed, and words of the replies.
CASES = {
    "a rope is climbed from below": (CLIFF, "rope", "tie rope to stump; down; climb rope", "climb up the dangling"),
    "up is out of a pit": (["Ruin: pillar, pit"], "rope", "tie rope to pillar; climb rope; up", "get out of the pit"),
    "a pot is a weight": (LOFT, "iron pot", "drop pot on ogre", "health to the blow"),
    "a rock finds a foe below": (LOFT, "rock", "drop rock down", "health to the blow"),
    "a crate is pushed onto one below": (LOFT, "", "push crate onto ogre", "health to the blow"),
    "a wand carries": (["Hall; north=Den", "Den: goblin"], "wand of fire", "zap wand north", "damage"),
    "but not twice": (["Hall; north=Den", "Den: ogre"], "wand of fire", "zap wand north; g", "keeps out of the line"),
    "a wall gives": (["Hall: brick wall"], "sledgehammer", "smash wall; g; g; g", "wall apart"),
    "a canteen is full": (["Hall"], "canteen", "drink from canteen", "some water"),
    "an empty one is not": (["Hall"], "empty waterskin", "drink from waterskin", "no liquid"),
    "a skeleton is bones": (["Hall: skeleton"], "", "take skeleton", "You take the skeleton"),
    "unless it walks": (["Hall: walking skeleton"], "", "z", "turns on you"),
    "a bank is dry": (["Bank"], "", "swim", "no water here"),
    "a river is crossed": (["Shore; west=Wood/river", "Wood"], "", "cross river", "Wood."),
    "and a bridge": (["Shore; west=Wood/rope bridge", "Wood"], "", "cross bridge", "Wood."),
    "a snare is shaken off": (["Path; north=Wood", "Wood: hidden snare"], "", "north; south; south", "Path."),
    "frost is thrown on water": (["Field: pond"], "frost potion", "throw potion into pond", "freezes"),
    "a box is a step": (["Shed: box"], "", "stand on box", "You climb the box"),
    "a lamp needs no cord": (["Garden: oak"], "lamp", "hang lamp from oak", "put the lamp on"),
    "a captive is cut free": (["Hall: sleeping clerk"], "rope", "bind clerk's hands; cut clerk free", "You untie"),
    "wet straw smokes": (["Hall: wet straw"], "matches", "light straw", "thick smoke"),
    "a thrown torch kindles": (["Yard: haystack"], "torch", "throw torch at haystack", "catches fire"),
    "a body that is brought is seen": (["Shed: corpse; east=Lane", "Lane: guard"], "", "drag corpse east", "Murder"),
    "a first lamp can be found": (["Cellar: lantern"], "", "take lantern", "You take the lantern"),
    "a quiver holds many": (["Hall: quiver of arrows"], "", "look", "twelve arrows"),
}


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES)
def test_it_follows(case):
    places, carrying, lines, words = CASES[case]
    assert words in Scene(*places, carrying=carrying).play(lines)


def test_a_rope_that_is_untied_no_longer_dangles():
    scene = Scene(*CLIFF, carrying="rope")
    assert "dangling" not in scene.play("tie rope to stump; untie rope; down")


def test_a_guard_stops_the_pursuer_that_he_meets():
    scene = Scene("Den: wolf; south=Lane", "Lane; south=Post", "Post: guard")
    scene.play("z; z; z; south; south; z; z; z")
    assert scene.where("wolf") != "Post"
    assert is_hurt(scene["wolf"])


@pytest.mark.parametrize("person", ["cook", "innkeeper"])
def test_everyday_things_are_nobodys(person):
    scene = Scene(f"Hall: {person}, cake, bread, hammer, gold key, silk cloak, ruby")
    assert "Theft" not in scene.play("eat cake; take bread; take hammer; take key; take cloak")
    assert len(scene.ash.contents) == 4
    assert "Theft" in scene.play("take ruby")


def test_a_blast_leaves_a_carried_torch_whole():
    scene = Scene("Path; north=Marsh", "Marsh: marsh gas", carrying="torch")
    assert "blast" in scene.play("north")
    assert scene["torch"].parent is scene.ash
