"""What an editor makes of the schema."""

import json

import pytest
from jsonschema import Draft202012Validator

from questbus.engine.discovery.catalogue import discover
from questbus.engine.packs.finding import find_packs
from questbus.engine.workbench.schema import pack_schema

SCHEMA = pack_schema(discover().vocabulary())
VALIDATOR = Draft202012Validator(SCHEMA)
VERBS = {"verbs": {"bake": {}}}


def ruled(**rule):
    return {"things": {"pie": {"rules": [{"on": "take", "after": "Hot"} | rule]}}}


def test_a_wrong_choice_is_told_in_words():
    [error] = VALIDATOR.iter_errors({"things": {"cap": {"slot": "helmit"}}})
    while error.context:
        error = error.context[0]
    assert "'helmit' is not one of ['helmet'" in error.message
    VALIDATOR.validate({"things": {"cap": {"slot": "Helmet"}, "hat": {"slot": 0}}})


@pytest.mark.parametrize(
    "pack",
    [
        ruled(on="tkae"),
        ruled(on=["take", "frobnicate it"]),
        ruled(after={"spwan": "rat"}),
        ruled(after=["Hot", {"if": "true", "then": {"spawm": "rat"}}]),
        ruled(on="tkae") | VERBS,
        ruled(after={"spwan": "rat"}) | VERBS,
        {"characters": {"Ann": {"topics": {"work": {"do": {"scoer": 1}}}}}},
        {"quests": {"Q": {"stages": [{"task": "Go", "on": "goo"}]}}},
        {"things": {"pie": {"+weight": "lots"}}},
    ],
)
def test_a_misspelt_event_or_operand_is_refused(pack):
    assert not VALIDATOR.is_valid(pack)


def test_a_packs_own_verbs_and_patches_are_accepted():
    VALIDATOR.validate(ruled(on="bake", after={"bake": "pie"}) | VERBS)
    VALIDATOR.validate(ruled(on=["Go north", "any"]))
    Draft202012Validator(pack_schema(discover().vocabulary(), [VERBS])).validate(ruled(on="bake"))
    exits = {"north": {"+minutes": 2, "-door": True}, "-east": True}
    VALIDATOR.validate({"locations": {"Cell": {"exits": exits, "upkeep": {"grace": 1}}}})


def test_every_bundled_file_is_accepted():
    for source in (source for pack in find_packs(["emberwick", "cloak"])[0] for source in pack.sources):
        VALIDATOR.validate(source.data)


def test_values_are_offered_and_operators_are_not():
    defs = SCHEMA["$defs"]
    assert "container" in defs["names.kinds"]["examples"] and "wood" in defs["names.materials"]["examples"]
    assert "take" in defs["trigger"]["examples"] and '"north"' in json.dumps(defs["locations.exits"])
    assert "names.materials" in json.dumps(defs["things.material"])
    keys = defs["things"]["anyOf"][0]["properties"]
    assert "weight" in keys and not [key for key in keys if key[0] in "+-*="]
