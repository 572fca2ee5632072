"""Emberwick's second act: its obstacles, its cellars, and those who come to it from a won save or as a party."""

import shutil
from pathlib import Path

import pytest

from questbus import Game
from questbus.engine.game.session import Session

RELEASE = Path(__file__).parents[1] / "release"
KINDLE = "spawn Ember. take it. tp Beacon Top. put Ember in cradle"
STANDING = (
    "join Hammers. deposit 200. tp Last Croft. claim plot. spawn brick. spawn brick. build chimney. "
    "spawn Lease. take Lease. "
)
# `*` after a command repeats it until the words after it come, or else the awaited ones.
WAYS = {
    "pass, by digging": ("spawn shovel. take it. tp Cold Shoulder. dig drift*away. north", "Saddle"),
    "pass, by fire": ("tp Lamp Hall. read book. tp Cold Shoulder. cast flame at drift with power 2. north", "Saddle"),
    "pass, by climbing": ("tp Cold Shoulder. climb buttress*", "Saddle"),
    "pass, by boat": ("tp Tarn Shore. enter coracle. north. exit. northeast", "Saddle"),
    "pass, by a bribe": ("tp Robbers' Stell. bribe Perish with 200 gold. northwest", "Saddle"),
    "cellar, by its key": ("tp Ice House. steal key from Sleet*You lift. unlock door. down", "Cellar Steps"),
    "cellar, by a pick": ("spawn stiletto. take it. tp Ice House. pick door*You pick. d", "Cellar Steps"),
    "cellar, by a lever": ("spawn crowbar. take it. tp Ice House. pry door*open. down", "Cellar Steps"),
    "cellar, by an axe": ("spawn hatchet. take it. tp Ice House. chop door*pieces. down", "Cellar Steps"),
    "Lease, by theft": ("tp First Winter. steal Lease from Aldith*", "You lift the Lease"),
    "Lease, by force": (
        "tp First Winter. attack Aldith*experience. take Lease. talk to Aldith. say Lease. i",
        "the Lease",
    ),
    "Lease, by gifts": (
        "spawn soot diamond. take it. tp First Winter. give diamond to Aldith. talk to Aldith. Give me the Lease. i",
        "the Lease",
    ),
    "house, by force": ("spawn quarryman's maul. take it. tp White Lawn. break door*apart. north", "Waiting Room"),
    "house, by the chimney": ("tp White Lawn. climb icicle*Cold Roof. down", "Winter's Court"),
    "house, past the hounds": ("tp Kennels. north*", "Counting House"),
    "no hearing without rank": ("tp Winter's Court. talk to Winter", "private persons"),
    "no hearing without a chimney": ("join Hammers. deposit 200. tp Winter's Court. talk to Winter", "have a chimney"),
    "case, by fire": (
        STANDING
        + "spawn torch. take it. tp Counting House. steal key from Auditor*You lift. steal from press*Account. "
        "tp Green Winter. drop Account. burn Account. wait 30 minutes*30 minutes. "
        "tp Winter's Court. talk to Winter. What debt",
        "Nothing is owed",
    ),
    "case, by taking it on": (
        STANDING + "tp Winter's Court. talk to Winter. my own chimney. out of the wind",
        "always snowing",
    ),
    "a fire is spoken of": ("I am Ug the orc. burn pallet. wait 20 minutes*20 minutes. talk to Pim", "for one bed"),
    "a theft is spoken of": ("tp Market Square. pickpocket Zeb*catches. talk to Zeb", "cover losses"),
    "a death is spoken of": ("tp Nest. attack Corvin*dies. tp Cold Kettle. talk to Wren", "You needn't say it"),
    "the beacon is spoken of": ("tp Cold Kettle. talk to Marta", "Warm again"),
}


@pytest.fixture(scope="module")
def session():
    session = Session(["emberwick", {"settings": {"prose": False}}], author=True)
    session.begin()
    return session


def play(session, script, awaited=""):
    session.send("new anyway")
    session.player.gold, session.player.level, told = 500, 8 if "Zeb" in script else 20, []
    for command in f"{KINDLE}. tp Toll House. {script}".split(". "):
        line, repeats, until = command.partition("*")
        for _ in range(30 if repeats else 1):
            told.append(f"> {line}\n{(text := session.send(line).text)}")
            if (until or awaited) in text:
                break
    return "\n".join(told), text


@pytest.mark.parametrize("case", WAYS)
def test_it_can_be_done(session, case):
    script, awaited = WAYS[case]
    transcript, ending = play(session, script, awaited)
    assert awaited in ending, transcript[-900:]


def winters(place, found=()):
    """The names of the places on the way down from this one."""
    ways = [place.exits[one].to for one in ("north", "east", "down") if one in place.exits]
    return winters(ways[0], (*found, ways[0].name)) if ways else found


def test_the_cellars_are_laid_out_when_entered_and_differ_by_seed():
    laid = set()
    for seed in range(3):
        session = Session(["emberwick"], author=True, seed=seed)
        session.begin()
        assert winters(session.world.named("locations", "cellar steps")) == ()
        session.send("tp Cellar Steps")
        route = winters(session.player.place)
        assert (len(set(route)), route[-1]) == (8, "First Winter")
        laid.add(route)
    assert len(laid) == 3


def test_a_released_save_that_was_won_goes_on_into_the_second_act(tmp_path):
    with Game("emberwick", save=shutil.copy(RELEASE / "saves/emberwick-talker-34.save", tmp_path)) as game:
        assert game.outcome == "won"
        game.send("go to Market Square")
        assert "I act for Winter" in game.send("talk to Hoar").text
        assert ("Arrears" in game.send("journal").text, game.outcome) == (True, "won")


def test_an_add_on_of_the_release_can_use_what_moved_to_the_standard_pack():
    add_on = {
        "pack": {"needs": "emberwick"},
        "things": {
            "gong": {"is": "ring", "rules": {"on": ["ring", "ride"], "after": {"afflict": ["actor", "feverish"]}}}
        },
        "kinds": {"field forge": {"aliases": "furnace"}},
        "verbs": {"angle": {"aliases": "dangle"}, "dismount": {"aliases": "unhorse"}},
        "locations": {"Toll House": {"contains": "gong"}},
    }
    assert "feverish" in Game(add_on).send("ring gong").text
