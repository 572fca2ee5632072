"""Whole plays of Emberwick: alone, from the release's saves, as a party, and as a latecomer. See `Walker`."""

import json
import shutil
from pathlib import Path

import pytest

from questbus import Game
from questbus.engine.systems.story.sequel import outcome_of

pytestmark = pytest.mark.slow

SAVES = Path(__file__).parents[1] / "release/saves"
OPENING = "take cloak. wear cloak. melt ice. take torch. n. n"
WRIT = "go to Market Square. talk to Hoar. What does she want. good day. go to Fellside. e. n"
TALKER = (
    f"I am Zul the troll. {OPENING}. s. e. talk to Wren. her father. w. n. n. n. join Lamplighters. "
    "n * actor is in Crossroads. ask Hob for a lift. pay toll. n. n. melt plug * ice plug is gone. n. turn wheel. n. "
    "tell Corvin about Wren's message. put Ember in nest. wear scale. s. wear greaves"
)
PLEADER = (
    f"{WRIT}. s. s. ask Nan about ram. take swede. n. n. w. give swede to ram. go to Sheepfold. "
    "? actor finished Forty. wear leggings. go to Cold Shoulder. e. talk to Perish. May I go by. By Lefty and me. "
    "bury this pass. nobody left. Great Brush. good day. nw. n. w. ask Cowl about appeal. join Sweeps. "
    "give brush to Cowl. e. nw. talk to Rodd. stay alive. What should I be. vanguard. good day. beat Aunt Sally. "
    "? actor finished Sparring. se. e. buy 2 stones. buy crumpet. w. ne. claim plot. build chimney. n. e. "
    "ask Goody about work. w. w. w. talk to Sleet. Will you open. dripping. worry. good day. d. descend. "
    "take snowdrop. n. talk to Aldith. take the egg. The same. what became of it. its mother. Give me the Lease. "
    "read Lease. u. go to Hot Spring. give snowdrop to Goody. bathe. go to Snout. n. knock on door. n. "
    "ask Petitioner for advice. give crumpet to Petitioner. ? actor finished Long Wait. n. talk to Winter. "
    "margin of the Lease. Forty-one. Nobody there. I rest my case"
)
FIGHTER = (
    f"I am Brakka the orc. {OPENING}. buy hatchet. buy jerkin. wear jerkin. ne. ask Oda about the bell. sw. s. e. "
    "ask Marta about rats. d. attack rat * ratless. u. greet Marta. ? actor finished Rats. wear belt. w. n. n. n. "
    "join Lamplighters. n * actor is in Crossroads. calling vanguard. rest. e. e. beat Jack Soot. loot tent. "
    "wear tin ring. w. n. rest. ask Yeva about the wolf. n. beat grey wolf. "
    "attack wolf * grey wolf is dead or grey wolf is not near actor. go to Crossroads. w. "
    "break stake * stake is gone. rest. w. beat wight. take bell. wear barrow ring. e. rest. e. n. "
    "wake Grum * Grum is not asleep. beat Grum. n. n. break plug * ice plug is gone. rest. n. beat sentinel. "
    "wear greaves. n. attack Corvin * Corvin is dead. take Ember. wear scale. go to Shrine * actor is in Shrine. "
    "give bell to Oda. ? actor finished Drowned Bell. wear torc. go to Beacon Yard. u. put Ember in cradle"
)
CHAMPION = (
    "d. w. ask Ilse for reward. go to Market Square. e. buy sword. buy shield. wield sword. talent strong arm. "
    f"talent thick skin. {WRIT}. break drift * snowdrift is gone. n. n. w. read Law. e. ne. claim plot. e. "
    "beat sleepless bear. take 2 stones. w. build chimney. n. e. bathe. w. w. w. break door * cellar door is gone. "
    "d. descend. rest. n. beat Aldith. ask Aldith for Lease. u. go to Hot Spring. bathe. go to Snout. n. e. "
    "n * actor is in Counting House. w. rest. n. talk to Winter. trial by combat. beat Jack Frost. talk to Winter. "
    "champion is beaten"
)
THIEF = (
    f"I am Nix the forsaken. {OPENING}. w. w. join Eels. ask Mother Eel about work. read primer. buy 2 lockpicks. "
    "buy gloves. wear gloves. learn pickpocketing. e. e. n. e. put out torch. invoke shroud. put out lamp. "
    "steal from strongbox * actor has ledger. w. go to Boathouse. give ledger to Mother Eel. "
    "? actor finished Turnips. wear boots. learn stealth. go to Market Square. buy lantern. turn on lantern. s. e. "
    "d. push rack. n. pull lever. n. turn off lantern. w. n. d. climb cliff * actor is in Fellside. n. "
    "climb crag * actor is in Eyrie. sneak. d. steal Ember * actor has Ember. s. turn wheel. take greaves. "
    "break plug with greaves * ice plug is gone. s * actor is in Crossroads. go to Boathouse. "
    "give Ember to Mother Eel"
)
CRAFTER = (
    f"I am Oru the tauren. {OPENING}. buy rope. e. ask Brann about work. take 2 horseshoes. smelt horseshoe. "
    "give ingot to Brann. ? actor finished Good Iron. smith lockpick with horseshoe. join Hammers. e. w. w. nw. "
    "read herbal. buy 2 poppies. se. s. e. buy loaf. cook poppy cake. w. n. n. n. wait until noon. z. "
    "pick gate * town gate is unlocked. n. n. d. take 3 driftwood. make ladder. climb cliff. n. "
    "dig heap with shovel * spoil heap is gone. ne. turn wheel. n. give cake to Corvin. take Ember. "
    "go to Foundry * actor is in Foundry. put Ember in crucible"
)


@pytest.mark.parametrize(
    ("first", "second"),
    [(TALKER, PLEADER), (FIGHTER, CHAMPION), (THIEF, ""), (CRAFTER, "")],
    ids=["talker", "fighter", "thief", "crafter"],
)
def test_each_sort_of_player_wins(walker, first, second):
    game = Game("emberwick")
    one = walker(game._session)
    one.walk(f"{first}. ? actor finished Cold Beacon")
    assert game.outcome == "won"
    if second:
        one.walk(f"{second}. ? actor finished Arrears")
        assert game.outcome == "won"


# These ask no more of a player than any newcomer has.
MINE = "n. wait until 2 pm. n. n. take shovel. dig heap * spoil heap is gone. ne. turn wheel * sentinel is dead. n"
BEACON = "steal Ember from Corvin * actor has Ember. s. sw. s * actor is in Beacon Yard. u. put Ember in cradle"
TOWN = "n. n. n. n. join Lamplighters. n * actor is in Crossroads"
APPEAL = (
    "d. w. wait 1 hour * Ilse is near actor. ask Ilse for reward. ? actor.gold >= 120. "
    "go to Gorge Bridge * actor is in Gorge Bridge. pay toll * Grum is paid. n. e * actor is in Drovers' Road. "
    "all take blanket. all wear blanket. n. dig drift * snowdrift is gone. n. n. w. all join Sweeps"
)
HEARING = (
    "go to Chimney Green. n. w. read stock book. d. descend. n. steal Lease from Aldith * actor has Lease. u. e. n. "
    "knock on door. n. n. talk to Winter. my own chimney. out of the wind. all ? actor finished Arrears"
)


@pytest.mark.parametrize(
    ("name", "route"),
    [
        ("thief-3", f"melt ice. {TOWN}"),
        ("thief-40", "n. pull lever. n. w"),
        ("crafter-30", "n. n. n. wait until noon. z. pick gate * town gate is unlocked. n"),
        ("fighter-45", "w. w"),
    ],
)
def test_a_released_save_can_be_finished(walker, tmp_path, name, route):
    with Game("emberwick", save=shutil.copy(SAVES / f"emberwick-{name}.save", tmp_path)) as game:
        walker(game._session).walk(f"{route}. {MINE}. {BEACON}. ? actor pursues Arrears")
        assert game.outcome == "won"


def test_a_released_save_that_was_won_can_finish_the_second_act(walker, tmp_path):
    with Game("emberwick", save=shutil.copy(SAVES / "emberwick-talker-34.save", tmp_path)) as game:
        assert game.outcome == "won"
        walker(game._session).walk(f"s. wear greaves. {PLEADER}. ? actor finished Arrears")


def test_a_party_of_four_finishes_both_acts_and_so_does_a_latecomer(walker):
    game = Game("emberwick", shared=True)
    party = [game.join(name) for name in ("Ann", "Bob", "Cy", "Di")]
    four = walker(game._session, *party)
    for member in party[1:]:
        four.walk(f"party invite {member.name}")
        four.walk("party join Ann", member)
    four.walk(
        f"take torch. melt ice. {TOWN}. ask Hob for a lift. all ? actor is in Gorge Bridge. s. {MINE}. {BEACON}. "
        "all ? actor finished Cold Beacon"
    )
    assert [outcome_of(one) for one in party] == ["won"] * 4
    four.walk(
        f"{APPEAL}. all ask Cowl about work. e. s. se. talk to Perish. May I go by. By Lefty and me. "
        "persuade Perish * Captain Perish likes actor. talk to Perish. Great Brush. nw. n. w. give brush to Cowl. "
        "all ? actor.rank >= 2. e. e. buy 2 stones. w. ne. claim plot. build chimney. sw. n. w. talk to Sleet. "
        f"Will you open. {HEARING}"
    )
    late = walker(game._session, game.join("Eve"))
    late.walk(f"wait 1 hour * Corvin has Ember and Aldith has Lease. melt ice with torch * ice is gone. {TOWN}")
    late.walk(f"{MINE}. {BEACON}. ? actor finished Cold Beacon")
    assert outcome_of(late.party[0]) == "won"
    late.walk(
        f"{APPEAL}. ask Cowl about work. ask Cowl about a chimney. ? actor is householder. e. n. w. "
        f"talk to Sleet. Will you open * cellar door is unlocked. {HEARING}"
    )


def test_one_who_comes_just_after_the_first_act_goes_on_to_the_second(walker):
    game = Game("emberwick", shared=True)
    first, late = (walker(game._session, game.join(name)) for name in ("Ann", "Bob"))
    first.walk(f"melt ice. {TOWN}. n. pay toll. n. n. dig heap with shovel * spoil heap is gone. ne. turn wheel. n")
    first.walk("steal Ember from Corvin * actor has Ember. put Ember in nest. s. sw. s. ? Corvin is in Cold Kettle")
    late.walk("n * actor is in Mine Mouth. ne. n. ? actor finished Cold Beacon and actor pursues Arrears")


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


def test_an_add_on_that_patches_every_name_of_the_release_loads():
    add_on = {"pack": {"needs": "emberwick"}}
    for path in (SAVES.parent / "packs/emberwick").glob("*.json"):
        for section, entries in json.loads(path.read_text("utf-8")).items():
            if section not in ("pack", "settings", "rules", "variables"):
                add_on.setdefault(section, {}).update({name: {} for name in entries})
    add_on["locations"]["Annex"] = {"contains": list(add_on["things"])}
    assert Game(add_on).send("take cloak").ok
