"""A game that is stopped and resumed goes on as one that never stopped, whatever systems its pack uses."""

import gc
import json
import os
import random
from pathlib import Path
from typing import NamedTuple

import pytest
from msgspec import Struct
from msgspec.structs import astuple

from questbus import Game
from questbus.engine.bus import Phrase
from questbus.engine.game.session import Session
from questbus.engine.store.changes import ALWAYS
from questbus.engine.testing.moves import draw_line
from questbus.engine.world import Entity, Field
from questbus.engine.world.codec import decode, encode, state
from questbus.engine.world.reading import Script

ROOT = Path(__file__).parents[3]
# Raise it for a longer search, of every interaction rather than a spread of eight.
ROUNDS = int(os.environ.get("QUESTBUS_ROUNDS", 1))
INTERACTIONS = sorted(ROOT.glob("content/interactions/*.json"))
STRIDE = 1 if ROUNDS > 1 else len(INTERACTIONS) // 8 + 1
PACKS = [ROOT / "tests/fixtures/yard.json", "emberwick", *INTERACTIONS[::STRIDE]]
# These speak of the save itself, or of what the parser remembers, which is no part of the game.
NOT_DRAWN = ("Save", "Saves", "Load", "New", "Quit", "Again", "Oops", "Help")


def exactly(value):
    """Equal only for values of the same classes in the same order, as `==` is not."""
    if isinstance(value, Entity):
        return value.uid
    if isinstance(value, Script):
        return type(value), value.source
    if isinstance(value, Struct):
        # A pack's verb has a class of its own in each game.
        return type(value).__name__, [exactly(getattr(value, name)) for name in value.__struct_fields__]
    if isinstance(value, tuple | dict | frozenset):
        parts = [exactly(part) for part in (value.items() if isinstance(value, dict) else value)]
        return type(value), sorted(parts, key=repr) if isinstance(value, frozenset) else parts
    return type(value), value


def changes(session):
    snapshot = session.world.snapshot().items()
    return {(one.uid, key): exactly(own[key]) for one, own in snapshot for key in own if key not in ALWAYS}


def comes_back(value, world):
    return exactly(decode(json.loads(json.dumps(encode(value))), world)) == exactly(value)


def walkthrough(pack):
    path = Path(pack).with_suffix(".transcript")
    return [line[2:] for line in path.read_text("utf-8").splitlines() if line.startswith("> ")] if path.exists() else []


@pytest.mark.parametrize("seed", range(ROUNDS))
@pytest.mark.parametrize("pack", PACKS, ids=lambda pack: Path(pack).stem)
@pytest.mark.slow
def test_resumed_play_equals_unbroken_play(pack, seed, save):
    """The pack's transcript sets its systems going, and random commands follow."""
    chance, script = random.Random(f"{Path(pack).stem} {seed}"), walkthrough(pack)
    unbroken, stopped = Session([pack], seed=seed), Session([pack], seed=seed)
    unbroken.begin()
    stopped.begin(save=save)
    commands = [one for one in unbroken.grammar.commands if one.keyword not in NOT_DRAWN]
    length = len(script) + (12 if script else 80) * min(ROUNDS, 4)
    stops = {chance.randrange(len(script) or length), *chance.sample(range(length), min(ROUNDS - 1, 6)), length - 6}
    for number in range(length):
        parser = unbroken.seat(unbroken.player).parser
        if number < len(script):
            line = script[number]
        elif number >= length - 6:
            line = ("wait 3 hours", "undo", "undo", "redo", "wait 2 days", "history")[number - length]
        else:
            line = draw_line(parser.context, chance.choice(commands), chance.choice)
        if number in stops:
            stopped.close()
            stopped = Session([pack])
            assert "cannot be undone" not in stopped.begin(save=save).text
            assert changes(stopped) == changes(unbroken)
            # Pronouns and an open question end with the sitting.
            unbroken._seats.clear()
            for viewer in list(unbroken.bus.audience.viewers):
                unbroken.bus.audience.unseat(viewer)
        expected, turn = unbroken.send(line), stopped.send(line)
        assert (turn.text, turn.ok) == (expected.text, expected.ok), line
        assert exactly(tuple(turn.events)) == exactly(tuple(expected.events)), line
        # A pack's rule may wait on any event, and its timer then holds that event's fields.
        for event in turn.events:
            assert all(isinstance(one, Phrase) or comes_back(one, stopped.world) for one in astuple(event)), event
    assert state(stopped.world) == state(unbroken.world)
    stopped.close()


def test_every_class_that_a_value_or_timer_can_hold_is_known_to_saves(yard):
    world = Game(yard).player.world
    kinds, known = Struct.__subclasses__(), world.vocabulary.types
    for kind in kinds:
        kinds += kind.__subclasses__()
    ours = [one for one in kinds if one.__module__.startswith(("questbus.events", "questbus.listeners"))]
    assert len(ours) > 100 and [one for one in ours if known.get(one.__name__) is not one] == []
    fields = [field for section in world.vocabulary.fields.values() for field in section.values()]
    assert [field.name for field in fields if not comes_back(field.default, world)] == []


def test_whatever_core_gives_a_field_can_be_copied_in_play_and_saved(yard):
    world = Game(yard).player.world
    stated = [one for name, section in world.definitions.items() if name != "verbs" for one in section.values()]
    assert [(one, key) for one in stated for key, value in one.values.items() if not comes_back(value, world)] == []


def test_the_same_words_as_a_condition_and_as_prose_are_kept_apart(play):
    rules = {"on": "take", "after": {"set": {"self.description": "dark"}}}
    pack = {
        "locations": {"Cell": {"contains": "orb", "exits": {"up": {"to": "Loft", "if": "dark"}}}, "Loft": {}},
        "things": {"orb": {"rules": rules}},
    }
    seen = play(pack, "take orb").send("x orb").text
    assert play(pack).send("x orb").text == seen


def test_a_new_field_is_saved_and_undone_with_no_code_of_its_own(play, yard):
    debts = Field("debts", {}, on="characters")
    game = play(yard)
    game.player[debts] = {game.find("Zul")[0]: (3, 0.5, frozenset(["ale"]), None)}
    game = play(yard)
    assert game.player[debts] == {game.find("Zul")[0]: (3, 0.5, frozenset(["ale"]), None)}
    assert game.send("undo").ok and game.player[debts] == {}


class Undiscovered(Struct, frozen=True):
    pass


class Pair(NamedTuple):
    first: int


@pytest.mark.parametrize("value", [[1], object(), Undiscovered(), (Pair(1),)], ids=lambda value: type(value).__name__)
def test_a_value_that_would_not_come_back_is_refused_at_once(play, yard, value):
    game = play(yard, "take rope")
    before = game.state()
    game.player[Field("odd", None)] = value
    with pytest.raises(TypeError, match="frozen struct"):
        game.send("z")
    assert game.state() == before == play(yard).state()


@pytest.mark.parametrize("name", ["Ünter/den+1", 'it\'s "here" #2', "7"], ids=ascii)
def test_any_name_can_be_saved(play, name):
    pack = {"locations": {name: {"plot": True, "contains": [f"{name} urn"]}}, "guilds": {name: {}}}
    game = play(pack, "take all", "claim plot")
    assert play(pack).state() == game.state()
    assert play(pack | {"things": {"rope": {}}}).player.inventory


def rooms(count):
    places = {f"Room {n}": {"contains": ["lamp"], "exits": {"north": f"Room {n + 1}"}} for n in range(count)}
    return {"locations": places | {f"Room {count}": {}}}


def test_a_turn_writes_the_same_rows_in_any_size_of_world(play, save):
    def written(count):
        game, statements = play(rooms(count), save=save.with_stem(f"of {count}")), []
        game._session.keeper.file._connection.set_trace_callback(statements.append)
        for line in ("take lamp", "north", "drop lamp", "undo"):
            game.send(line)
        return [statement.split("(")[0] for statement in statements]

    few = written(3)
    assert few == written(500) and few.count("BEGIN IMMEDIATE") == few.count("COMMIT") == 4


@pytest.mark.slow
def test_neither_file_nor_memory_grows_with_things_made_and_destroyed(play, save):
    verbs = {"bake": {"syntax": "", "do": {"spawn": "pie"}}}
    pie = {"contains": "crust", "rules": {"on": "take", "after": {"destroy": "self"}}}
    pack = {"locations": {"Oven": {}}, "things": {"pie": pie, "crust": {"unlisted": True}}, "verbs": verbs}
    game, sizes = play(pack), []
    for _ in range(2):
        for _ in range(110):
            assert game.send("bake. take pie").ok
        gc.collect()
        record = game._session.keeper.record()
        sizes.append((len(game.player.world._gone), *map(len, vars(record).values())))
    assert sizes[0] == sizes[1]
