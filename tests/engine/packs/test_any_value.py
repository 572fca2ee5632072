"""Whatever a pack says at any key, the loader gives faults or a game, and the schema accepts what the loader does."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from questbus import Game, PackError
from questbus.engine.discovery.catalogue import discover
from questbus.engine.packs.edits import OPERATORS
from questbus.engine.packs.entries import HEADERS, sections_of
from questbus.engine.workbench.schema import pack_schema

pytestmark = pytest.mark.slow

VOCABULARY = discover().vocabulary()
BASE = {"locations": {"Cell": {"contains": ["rope"]}}, "things": {"rope": {}}, "variables": {"n": 1, "who": "rope"}}
VALUES = [True, "No", -1, 2, 2.5, "3", "", "rope", "Cell", [], [["rope"]], [None], {}, {"rope": 2}, {"rope": {}}]
SCHEMA = Draft202012Validator(pack_schema(VOCABULARY))


def keys_of(section):
    return [*(key for key, field in VOCABULARY.keys(section).items() if field.shape), "is", "tags", "variables"]


def name_of(number):
    return "x" + "".join(chr(ord("a") + int(digit)) for digit in str(number))


def sound_part(tmp_path, definitions):
    """Loads many definitions at once, a line each, and drops those with faults until the rest play."""
    while True:
        lines, owners = ["{"], {}
        for section in dict.fromkeys(section for section, _ in definitions):
            lines.append(f'"{section}": {{')
            for (home, name), raw in definitions.items():
                if home == section:
                    lines.append(f'"{name}": {json.dumps(raw)},')
                    owners[len(lines)] = (section, name)
            lines.append("},")
        (path := tmp_path / "pack.json").write_text("\n".join([*lines, "}"]))
        try:
            Game(BASE, path).state()
        except PackError as error:
            assert all(fault.line in owners and fault.message.endswith(".") for fault in error.faults), error
            faulty = {owners[fault.line] for fault in error.faults}
            definitions = {key: raw for key, raw in definitions.items() if key not in faulty}
        else:
            pack = {}
            for (section, name), raw in definitions.items():
                pack.setdefault(section, {})[name] = raw
            return pack


def every_key(operator, value):
    seen, found = set(), {}
    for section in reversed(sections_of(VOCABULARY)):
        for key in keys_of(section):
            if (field := VOCABULARY.keys(section).get(key, (section, key))) not in seen:
                seen.add(field)
                found[section, name_of(len(found))] = {operator + key: value}
    return found


@pytest.mark.parametrize("value", VALUES, ids=json.dumps)
def test_every_key_with_a_value_of_every_type(tmp_path, value):
    SCHEMA.validate(sound_part(tmp_path, every_key("", value)))


@pytest.mark.parametrize(("operator", "value"), [("-", True), ("-", "rope"), ("+", 2), ("*", "0.5"), ("=", "rope")])
def test_every_key_with_every_operator(tmp_path, operator, value):
    SCHEMA.validate(sound_part(tmp_path, every_key(operator, value)))


@pytest.mark.parametrize("value", [True, -1, "rope", "who", "actor", ["rope", "Cell"], {}, [None]], ids=json.dumps)
def test_every_effect_with_a_value_of_every_type(tmp_path, value):
    rules = ({"on": "take", "after": {event: value}} for event in VOCABULARY.events)
    sound_part(tmp_path, {("things", name_of(at)): {"rules": rule} for at, rule in enumerate(rules)})


WORDS = [
    "rope",
    "Cell",
    "actor",
    "self",
    "n",
    "who",
    "take",
    "go north",
    "any",
    "north",
    "container",
    "1",
    "a|b",
    "{n}",
]
KEYS = ["if", "then", "else", "set", "add", "text", "to", "door", "back", "say", "move", "spawn", "tag", "score"]
SENTENCE = [*WORDS, "is", "not", "and", "in", "has", "(", ")", ".", "-", "/", "<", "=", "roll", "chance", "name", "'"]
leaves = st.sampled_from(
    [None, True, False, 0, 3, -1, 0.5, 1e308, 10**30, float("nan"), "", " ", "\0", "²", "9" * 5000, *WORDS]
) | st.lists(st.sampled_from(SENTENCE), max_size=6).map(" ".join)
values = st.recursive(
    leaves,
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from([*KEYS, *WORDS, ""]), inner, max_size=3)
    ),
    max_leaves=5,
)
rules = st.fixed_dictionaries(
    {"on": st.sampled_from(["take", "any", "moved"])},
    optional=dict.fromkeys(("if", "after", "instead", "refuse", "as", "except", "every", "name"), values),
)


@st.composite
def patches(draw):
    section = draw(st.sampled_from([*HEADERS, *sections_of(VOCABULARY), "things", "locations"]))
    key = draw(st.sampled_from(["", "", *OPERATORS])) + draw(st.sampled_from(keys_of(section)))
    said = draw(st.one_of(values.map(lambda value: {key: value}), rules.map(lambda rule: {"rules": rule}), values))
    name = {"locations": "Cell", "characters": "Adventurer"}.get(section, "rope")
    return {section: said if section in HEADERS else {name: said}}


@settings(max_examples=40)
@given(patches())
def test_any_patch_gives_faults_or_a_game_that_plays(patch):
    try:
        game = Game(BASE, patch)
    except PackError as error:
        assert all(re.fullmatch(r"[^\0\n]{1,600}\.", fault.message) for fault in error.faults)
    else:
        for line in ("l", "take rope", "x rope", "north", "z"):
            game.send(line)
        json.dumps(game.state(), allow_nan=False)
