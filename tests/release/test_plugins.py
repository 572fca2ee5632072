"""A plug-in written for the first release may have any name that the engine has gained since."""

import json
import os
import subprocess
import sys
from pathlib import Path

from questbus.engine.discovery.catalogue import discover
from questbus.engine.world import reserved

INTERACTIONS = Path(__file__).parents[2] / "content/interactions"
PLUG_IN = """
from msgspec import defstruct
from questbus.engine.bus import Action, Listener, Message, effect
from questbus.engine.parsing import Command
from questbus.engine.world import Field
from questbus.engine.world.shapes import Whole

FIELDS = [Field(name, 0, Whole(), "The plug-in's.") for name in {values}]
EVENTS = [defstruct(name, [], bases=(Action,), frozen=True, module=__name__) for name in {events}]
MendEvent = next(one for one in EVENTS if one.__name__ == "MendEvent")
DEPTH = next(one for one in FIELDS if one.name == "depth")

class MendCommand(Command):
    keyword, aliases, event = "Say", ("pose",), MendEvent

class Mend(Listener):
    mended = Message("It is {{depth}} deep")

    @effect
    def mend(self, event: MendEvent):
        event.actor[DEPTH] += 1
        self.tell(event.actor, self.mended(depth=event.actor[DEPTH]))
"""
PLAY = """
import sys
from questbus import Game
from questbus.engine.cli import main

rule = {"on": "mend", "if": "actor.depth > 5", "after": "Deep enough: {actor.depth}"}
pack = {"pack": {"player": "Zul"}, "locations": {"Pit": {}}, "characters": {"Zul": {"depth": 4}}, "rules": [rule]}
for line in ("say", "pose"):
    with Game(pack, save="game.save") as game:
        print(game.send(line).text)
sys.exit(main(["test", *sys.argv[1:]]))
"""


def test_it_keeps_its_names_and_the_standard_pack_keeps_its_own(tmp_path):
    known = discover().vocabulary()
    values = sorted({*known.queries, *(name for fields in known.fields.values() for name in fields)} - reserved.VALUES)
    events = [kind.__name__ for name, kind in known.events.items() if name not in reserved.EVENTS]
    (tmp_path / "kit.py").write_text(PLUG_IN.format(values=json.dumps(values), events=json.dumps(events)))
    (about := tmp_path / "kit-1.dist-info").mkdir()
    (about / "METADATA").write_text("Name: kit\nVersion: 1\n")
    (about / "entry_points.txt").write_text("[questbus.plugins]\nkit = kit\n")
    # A demo that states one of these keys would now mean the plug-in's.
    packs = (path for path in INTERACTIONS.glob("*.json") if not any(f'"{one}":' in path.read_text() for one in values))
    demos = [str(path.with_suffix(".transcript")) for path in packs]
    assert len(demos) > 40
    demos = demos if os.environ.get("CI") else demos[::8]
    done = subprocess.run([sys.executable, "-c", PLAY, *demos], cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.startswith("It is 5 deep.\nIt is 6 deep.\nDeep enough: 6.\n"), done.stderr
    assert done.returncode == 0, done.stdout + done.stderr
