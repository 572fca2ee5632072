"""What a save knows is matched again by what it is, and what cannot be matched is named."""

import os
import random
from copy import deepcopy

import pytest

from questbus import Game, PlotOwner

pytestmark = pytest.mark.slow

LOST = "No longer part of this game"
GATE = {"on": "pull", "delay": 4, "after": ["The gaet grinds open", {"score": 5}]}


def cell(**sections):
    return {"pack": {"name": "Cell"}, "locations": {"Cell": {"exits": {"north": "Yard"}}, "Yard": {}}} | sections


def with_lever(*rules, **more):
    pack = cell(things={"lever": {"rules": list(rules)}}, **more)
    pack["locations"]["Cell"]["contains"] = ["lever"]
    return pack


def as_the_first_release_wrote_it(sql):
    sql("DELETE FROM header WHERE key IN ('authored', 'parts', 'player', 'lapsed') OR key LIKE 'homes of %'")


@pytest.mark.parametrize(
    "edit",
    [
        {"after": ["The gate grinds open", {"score": 5}]},
        {"after": ["Far off, iron shrieks", {"score": 5}], "delay": 9},
        {"after": [{"score": 5}, "The gate opens", {"spawn": "rat"}], "if": "true"},
        {"on": ["pull", "push"], "name": "gate"},
    ],
)
def test_an_edited_rule_keeps_its_timer(play, edit):
    play(with_lever(GATE), "pull lever")
    decoy = {"on": "pull", "delay": 4, "after": ["A trap springs", {"score": -50}]}
    game = play(with_lever(decoy, GATE | edit), "wait 5")
    assert game.score == 5 and LOST not in game.opening.text


def test_a_timer_of_the_first_release_finds_the_only_rule_that_can_have_set_it(play, sql):
    play(with_lever(GATE), "pull lever")
    as_the_first_release_wrote_it(sql)
    assert play(with_lever(GATE | {"after": {"score": 6}}), "wait 5").score == 6


def test_a_timer_outlasts_its_owner_and_an_edit(play):
    burst = {"on": "eat", "delay": 3, "after": ["Your bely aches", {"score": 2}]}
    pack = with_lever(burst)
    pack["things"]["lever"]["is"] = "food"
    play(pack, "eat lever")
    burst["after"][0] = "Your belly aches"
    assert play(pack, "wait 4").score == 2


@pytest.mark.parametrize("when", [{"on": "pull", "once": True}, {"delay": 1}, {"every": 1, "once": True}])
def test_a_rule_that_has_run_does_not_run_again_when_reworded(play, when):
    play(with_lever(when | {"after": ["Clik", {"score": 1}]}), "pull lever", "z")
    assert play(with_lever(when | {"after": ["Click", {"score": 1}]}), "pull lever", "z", "z").score == 1


def test_a_rule_that_has_gone_is_named_once(play):
    play(with_lever(GATE), "pull lever")
    other = {"on": "push", "delay": 2, "after": {"score": 7}}
    assert 'the rule on "pull" of lever' in play(with_lever(other)).opening.text
    game = play(with_lever(other, variables={"x": 1}), "wait 5")
    assert LOST not in game.opening.text and game.score == 0


def stage(gem, points):
    return {"task": f"Find the {gem}", "when": f"actor has {gem}", "do": {"score": points}}


GEMS = {"ruby": 1, "opal": 10, "jade": 100, "onyx": 1000, "pearl": 10_000}


def hunt(*gems):
    pack = cell(quests={"Gems": {"starts": "true", "stages": [stage(gem, GEMS[gem]) for gem in gems]}})
    pack["locations"]["Cell"]["contains"] = list(GEMS)
    return pack


def test_a_stage_put_before_those_that_are_done_is_asked_for_and_nothing_is_paid_twice(play):
    play(hunt("ruby", "opal", "jade"), "take ruby", "take opal")
    game = play(hunt("ruby", "onyx", "opal", "jade"), "z")
    assert game.score == 11 and "onyx" in game.send("journal").text
    game = play(hunt("ruby", "onyx", "opal", "jade"), "drop opal", "take onyx")
    assert game.score == 1011 and "jade" in game.send("journal").text
    assert "finished" in game.send("take jade").text and game.score == 1111


def test_a_stage_that_is_replaced_by_a_like_one_is_named_and_not_taken_as_done(play):
    play(hunt("ruby", "opal"), "take ruby")
    game = play(hunt("jade", "opal"), "z")
    assert 'the stage "Find the ruby" of Gems' in game.opening.text and "jade" in game.send("journal").text


def test_an_event_that_came_early_stays_with_its_stage(play):
    pack = hunt("ruby")
    stages = pack["quests"]["Gems"]["stages"]
    stages += [{"task": "Go out", "on": "go north", "do": {"score": 20}}]
    play(pack, "north", "south")
    stages.insert(1, {"task": "Drop one", "on": "drop", "do": {"score": 300}})
    game = play(pack, "take ruby")
    assert game.score == 1 and game.send("drop ruby").ok and game.score == 321


def with_ann(topics):
    return cell(characters={"Ann": {"topics": topics}})


@pytest.mark.parametrize(("key", "is_old"), [("job|work", False), ("job|work", True), ("The Work", False)])
def test_a_topic_is_known_by_any_of_its_names(play, sql, key, is_old):
    play(with_ann({"work": {"say": "Here", "once": True, "do": {"score": 1}}}), "ask Ann about work")
    if is_old:
        as_the_first_release_wrote_it(sql)
    game = play(with_ann({key: {"say": "Take this", "once": True, "do": {"score": 2}}}))
    game.send("ask Ann about work")
    assert game.score == 1 and LOST not in game.opening.text


def test_a_topic_is_known_by_its_words_or_else_named(play):
    gift = {"say": "Here", "once": True, "do": {"score": 1}}
    play(with_ann({"work": gift}), "ask Ann about work")
    game = play(with_ann({"wages": gift}))
    game.send("ask Ann about wages")
    assert game.score == 1
    assert 'the topic "wages" of Ann' in play(with_ann({"rain": "Wet"})).opening.text


def counting(name, *, on_lever):
    pack = with_lever({"on": "pull", "after": [{"add": {name: 1}}, {"if": f"{name} = 3", "score": 1}]})
    (pack["things"]["lever"] if on_lever else pack)["variables"] = {name: 0, "other": 0}
    return pack


@pytest.mark.parametrize("on_lever", [False, True])
def test_a_renamed_variable_is_known_by_its_uses(play, on_lever):
    play(counting("pulls", on_lever=on_lever), "pull lever", "pull lever")
    game = play(counting("tugs", on_lever=on_lever), "pull lever")
    assert game.score == 1 and LOST not in game.opening.text


def test_a_variable_that_has_gone_is_named_and_waits(play):
    play(counting("pulls", on_lever=False), "pull lever", "pull lever")
    assert 'the variable "pulls"' in play(with_lever(variables={"tugs": 0})).opening.text
    assert play(counting("pulls", on_lever=False), "pull lever").score == 1


def test_a_renamed_tag_is_known_by_its_uses(play):
    def marking(tag):
        marks = {"on": "pull", "after": {"tag": ["actor", tag]}}
        return with_lever(marks, {"on": "push", "if": f"actor is {tag}", "after": {"score": 1}})

    play(marking("chosen"), "pull lever")
    assert play(marking("elect"), "push lever").score == 1


@pytest.mark.parametrize("key", ["pit|well", "pit"])
def test_scenery_is_known_by_an_alias_or_else_named(play, key):
    def yard(key):
        pack = cell()
        pack["locations"]["Cell"]["scenery"] = {key: {"openable": True, "closed": True}}
        return pack

    play(yard("well"), "open well")
    game = play(yard(key))
    assert game.find("pit")[0].has("closed") == ("well" in game.opening.text) == (key == "pit")


@pytest.mark.parametrize("is_known", [False, True])
def test_the_adventurer_goes_on_when_the_pack_names_its_player(play, is_known):
    pack = with_lever(characters={"Hero": {}} if is_known else {})
    pack["locations"]["Yard"]["plot"] = True
    play(pack, "take lever", "north", "claim plot").player.gold = 7
    named = pack | {"pack": {"name": "Cell", "player": "Hero"}, "characters": {"Hero": {}}}
    for edition, name in ((named, "Hero"), (pack | {"characters": {}}, "Adventurer")):
        game = play(edition)
        player = game.player
        assert (player.name, player.parent.name, player.gold, player.inventory[0].name) == (name, "Yard", 7, "lever")
        assert player.parent.owner == PlotOwner.for_character(player.id) and LOST not in game.opening.text


def nails(**rooms):
    places = {name: {"contains": [{"nail": rooms.get(name, 0)}]} for name in ("Cell", "Yard", "Shed", "Loft")}
    return {"pack": {"name": "Nails"}, "locations": places}


def where(game):
    return sorted(one.parent.name[0] for one in game.find("nail"))


@pytest.mark.parametrize(
    ("taken", "rooms", "found", "is_old"),
    [
        (3, {"Yard": 2, "Loft": 3}, "AAAYY", True),
        (2, {"Yard": 2, "Loft": 3}, "AALYY", False),
        (3, {"Cell": 1, "Yard": 4}, "AAAYY", False),
        (3, {"Cell": 3, "Yard": 2, "Shed": 1}, "AAASYY", False),
        (3, {"Yard": 2}, "AAAYY", True),
    ],
)
def test_placings_that_move_are_not_doubled(play, sql, taken, rooms, found, is_old):
    play(nails(Cell=3, Yard=2), f"take {taken} nails")
    if is_old:
        as_the_first_release_wrote_it(sql)
    assert "".join(where(play(nails(**rooms)))) == found


def test_a_door_that_is_hung_on_another_exit_is_the_same_door(play):
    def hall(direction):
        pack = cell(things={"gate": {"closed": True}})
        pack["locations"]["Cell"]["exits"] = {direction: {"to": "Yard", "door": "gate"}}
        return pack

    play(hall("east"), "open gate")
    assert [gate.has("closed") for gate in play(hall("west")).find("gate")] == [False]


def test_a_rule_whose_condition_holds_does_not_run_again_when_reworded(play):
    def waiting(words):
        return cell(rules={"when": "actor is in Yard", "after": [words, {"score": 1}]})

    assert play(waiting("Fresh ari"), "north").score == 1
    assert play(waiting("Fresh air"), "z").score == 1


def test_effects_that_come_once_each_keep_their_place(play):
    def gifts(first):
        return with_lever({"on": "pull", "after": {"once each": [[first, {"score": 1}], {"score": 10}]}})

    play(gifts("Clik"), "pull lever")
    assert play(gifts("Click"), "pull lever", "pull lever").score == 11


def test_an_open_question_and_an_answer_for_once_outlast_edits(play):
    def asking(label, *before):
        choices = {label: {"once": True, "score": 1}, "Nothing": {"last": True, "score": 10}}
        return with_lever(
            *before, {"on": "pull", "after": {"question": {"say": "Well?", "again": True, "choices": choices}}}
        )

    play(asking("Gold"), "pull lever", "Gold")
    other = {"on": "push", "after": {"question": {"say": "Sure?", "choices": {"Yes": {"score": 100}}}}}
    game = play(asking("Riches", other))
    assert LOST not in game.opening.text and game.send("1").ok and game.score == 11


def test_a_plot_is_free_while_its_guild_is_gone_and_returns_with_it(play):
    pack = cell(guilds={"Owls": {}}, characters={"Bo": {}})
    pack["locations"]["Cell"] |= {"plot": True}
    game = play(pack, "z")
    [owls] = game.guilds
    game.find("Cell")[0].owner = PlotOwner.for_guild(owls)
    game = play(pack | {"guilds": {}})
    assert "Cell belonged to Owls" in game.opening.text and not game.player.parent.owner.is_owned
    game = play(pack)
    assert "belongs to Owls again" in game.opening.text and game.player.parent.owner == PlotOwner.for_guild(owls)
    play(pack | {"guilds": {}}, "claim plot")
    game = play(pack)
    assert game.player.parent.owner == PlotOwner.for_character(game.player.id)


def test_games_in_one_folder_see_and_replace_only_their_own_copies(play, save):
    alice, bob, pack = save.with_stem("alice"), save.with_stem("bob"), with_lever()
    play(pack, "take lever", "save first", save=bob)
    game = play(pack, "north", save=alice)
    before = bob.read_bytes()
    assert "no named saves" in game.send("saves").text
    assert not any(game.send(line).ok for line in ("save bob anyway", "load bob anyway", "load first anyway"))
    assert game.send("save first").ok and "first: Adventurer in Yard" in game.send("saves").text
    assert bob.read_bytes() == before
    assert play(pack, "load first anyway", save=bob).player.inventory
    assert play(pack, "south", "load first anyway", save=alice).player.parent.name == "Yard"


def _edit(pack, dice):
    """One edit that keeps the meaning of all that is there."""
    stages, lever = pack["quests"]["Gems"]["stages"], pack["things"]["lever"]
    rule, rooms = dice.choice(lever["rules"]), pack["locations"]
    match dice.randrange(7):
        case 0:
            dice.shuffle(stages)
        case 1 if spare := [gem for gem in GEMS if all(gem not in one["when"] for one in stages)]:
            stages.insert(dice.randint(0, len(stages)), stage(spare[0], GEMS[spare[0]]))
        case 2:
            dice.choice(stages)["task"] = f"Seek {dice.random()}"
        case 3:
            rule["after"][0] = f"Words {dice.random()}"
        case 4:
            rule["delay"] = dice.randint(1, 9)
            dice.shuffle(lever["rules"])
        case 5:
            [(key, topic)] = pack["characters"]["Ann"]["topics"].items()
            pack["characters"]["Ann"]["topics"] = {f"job {dice.randrange(10**6)}|{key}": topic}
        case _:
            rooms["Cell"]["contains"][-1]["nail"] = here = dice.randint(0, 4)
            rooms["Yard"]["contains"] = [{"nail": 4 - here}]


@pytest.mark.parametrize("seed", range(2 * int(os.environ.get("QUESTBUS_ROUNDS", "1"))))
def test_under_random_edits_everything_is_paid_exactly_once(save, seed):
    dice, pack = random.Random(seed), hunt("ruby", "opal", "jade")
    rules = [{"on": "pull", "once": True, "delay": 5, "after": ["Tick", {"score": 10**at}]} for at in (5, 6)]
    gift = {"say": "Here", "once": True, "do": {"score": 10**7}}
    pack |= {"things": {"lever": {"rules": rules}}, "characters": {"Ann": {"topics": {"work": gift}}}}
    pack["locations"]["Cell"]["contains"] += ["lever", {"nail": 4}]
    pack["quests"]["Gems"]["stages"].append({"task": "Leave", "when": "actor is in Yard"})
    deeds = ["pull lever", "ask Ann about work", "take nail", "take 2 nails", *(f"take {gem}" for gem in GEMS)]
    for last in (False, False, False, True):
        with Game(deepcopy(pack), save=save) as game:
            assert LOST not in game.opening.text and len(game.find("nail")) == 4
            for line in (*deeds, "wait 20", "north") if last else dice.sample(deeds, 3):
                game.send(line)
            asked = [gem for gem in GEMS if any(gem in one["when"] for one in pack["quests"]["Gems"]["stages"])]
            assert not last or game.score == 11_100_000 + sum(GEMS[gem] for gem in asked)
        for _ in range(4):
            _edit(pack, dice)


def errands(*names):
    stages = [{"task": f"Get the {one}", "when": f"actor has {one}", "do": {"score": 1}} for one in names]
    pack = cell(quests={"Errands": {"starts": True, "stages": stages}})
    pack["locations"]["Cell"]["contains"] = ["cup", "pen", "hat", "mop"]
    return pack


@pytest.mark.parametrize(
    ("now", "left"),
    [
        ("cup pen hat", "hat"),
        ("cup mop pen hat", "mop hat"),
        ("mop cup pen hat", "mop hat"),
        ("pen hat", "hat"),
        ("hat pen cup", "hat"),
    ],
)
def test_the_first_releases_stages_are_told_by_what_came_true_as_each_was_done(play, sql, now, left):
    play(errands("cup", "pen", "hat"), "take cup", "drop cup", "take pen")
    as_the_first_release_wrote_it(sql)
    sql("""UPDATE header SET value = '"another"' WHERE key = 'packs'""")
    game = play(errands(*now.split()), "z")
    for paid, name in enumerate(left.split(), 2):
        assert game.score == paid and f"Get the {name}" in game.send("journal").text
        told = game.send(f"take {name}").text
    assert "Quest finished" in told


@pytest.mark.parametrize("owners", [("lever", "pack"), ("pack", "lever"), ("lever", "Cell"), ("Cell", "pack")])
@pytest.mark.parametrize("lines", [["pull lever"], ["pull lever", "wait 5"]])
def test_a_rule_that_moves_to_another_owner_is_known_again(play, owners, lines):
    def owned_by(owner):
        pack = with_lever()
        holder = {"lever": pack["things"]["lever"], "Cell": pack["locations"]["Cell"], "pack": pack}[owner]
        holder["rules"] = [GATE | {"on": "pull" if owner == "lever" else "pull lever", "once": True}]
        return pack

    play(owned_by(owners[0]), *lines)
    game = play(owned_by(owners[1]), "wait 5")
    assert game.score == 5 and LOST not in game.opening.text
    game.send("pull lever. wait 5")
    assert game.score == 5


def test_a_renamed_stat_keeps_its_value(play):
    def with_stat(name):
        return with_lever({"on": "pull", "after": {"add": {f"actor.{name}": -3}}}, stats={name: 10})

    play(with_stat("sanity"), "pull lever")
    assert "Nerve: 7 of 10" in play(with_stat("nerve")).send("status").text


def test_the_first_releases_stage_that_waited_for_an_event_is_one_that_still_does(play, sql):
    pack = errands("cup")
    stages = pack["quests"]["Errands"]["stages"]
    stages.insert(0, {"task": "Go out", "on": "went", "do": {"score": 10}})
    play(pack, "north", "south")
    as_the_first_release_wrote_it(sql)
    stages.insert(0, {"task": "Get the pen", "when": "actor has pen", "do": {"score": 100}})
    assert play(pack, "north", "south", "take pen", "take cup").score == 111


def test_the_first_releases_clock_rule_does_not_run_again_for_a_rewording(play, sql):
    play(with_lever({"delay": 1, "after": ["A coin fals", {"score": 1}]}), "wait 3")
    as_the_first_release_wrote_it(sql)
    assert play(with_lever({"delay": 1, "after": ["A coin falls", {"score": 1}]}), "wait 3").score == 1


def test_the_first_releases_stages_are_told_though_the_edit_moves_things_too(play, sql):
    play(errands("cup", "pen"), "take cup")
    as_the_first_release_wrote_it(sql)
    pack = errands("hat", "cup", "pen")
    pack["locations"]["Yard"]["contains"] = pack["locations"]["Cell"]["contains"].pop(0)
    assert play(pack, "z").score == 1 and "Get the pen" in play(pack).send("take hat").text
