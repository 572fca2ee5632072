"""A role that an event gains does not hide a variable that a finished pack has of that name."""

import json
from pathlib import Path

from questbus import Game
from questbus.engine.discovery.catalogue import discover
from questbus.engine.script.arguments import _GAINED

RELEASED = json.loads(Path(__file__).with_name("roles.json").read_text())


def test_every_gained_role_is_known_to_give_way():
    events = discover().vocabulary().events
    gained = {
        events[name]: {*events[name].__struct_fields__} - {*had.split(), "actor"} for name, had in RELEASED.items()
    }
    assert {kind.__name__: roles for kind, roles in gained.items() if roles} == {
        name: {*roles.split()} for name, roles in _GAINED.items()
    }


def test_the_variable_is_read():
    rule = {"on": "ask", "if": "words > 2", "after": "You have {words} words, and the gist is {gist}"}
    characters = {"Ann": {}, "Al": {"npc": True, "topics": {"rain": "Wet"}, "rules": rule}}
    pack = {"pack": {"player": "Ann"}, "variables": {"words": 3, "gist": 4}, "locations": {"Inn": {}}}
    assert (
        "You have 3 words, and the gist is 4" in Game({**pack, "characters": characters}).send("ask Al about rain").text
    )
