"""The files of a new pack: a small game, its test, and the schema for an editor."""

import json
from pathlib import Path
from typing import Any

from ..discovery.catalogue import discover
from ..packs.faults import Fault, PackError
from ..packs.formatting import format_pack
from ..world.words import printable
from .recording import unwritable
from .replaying import replay
from .schema import pack_schema
from .transcripts import parse

_SCHEMA = "questbus.schema.json"
_WALKTHROUGH = "# The way to win.\n> north\n> open chest\n> take key\n> unlock door with key\n> north\n"


def create_pack(folder: Path) -> list[Path]:
    """Returns the files made. Raises `PackError`, with nothing written, if the folder already holds a pack."""
    try:
        game = _starter(printable(folder.resolve().name).replace("-", " ").replace("_", " ").strip().title())
        files = {
            folder / "game.json": format_pack(game),
            folder / "tests" / "win.transcript": str(replay(parse(_WALKTHROUGH, "win"), [game]).actual),
            folder / _SCHEMA: json.dumps(pack_schema(discover().vocabulary())) + "\n",
        }
        # Any JSON file there would become part of the new pack.
        taken = next((path for path in files if path.is_symlink() or path.exists()), None)
        if taken := taken or next(folder.glob("*.json"), None):
            raise PackError([Fault(str(taken), 1, 1, "This is already there: choose a new or empty folder.")])
        (folder / "tests").mkdir(parents=True, exist_ok=True)
        for path, text in files.items():
            with path.open("x", encoding="utf-8", newline="\n") as file:
                file.write(text)
    except OSError as error:
        raise unwritable(folder, error) from None
    return list(files)


def _starter(name: str) -> dict[str, Any]:
    return {
        "$schema": f"./{_SCHEMA}",
        "pack": {"format": 2, "name": name, "intro": "You wake on a stone floor, and would rather be outside."},
        "locations": {
            "Cellar": {
                "description": "Daylight shows under an oak door to the north.",
                "contains": ["lit candle", "chest", "loaf of bread"],
                "exits": {"north": {"to": "Garden", "door": "oak door"}},
            },
            "Garden": {"ending": "You step out into the sun."},
        },
        "things": {
            "chest": {
                "contains": ["iron key"],
                "rules": [{"on": "open", "once": True, "after": ["The lid groans.", {"score": 1}]}],
            },
            "oak door": {"key": "iron key"},
        },
    }
