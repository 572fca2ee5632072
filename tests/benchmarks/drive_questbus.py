"""Benchmark driver for questbus, with every standard listener connected and undo on.

load_s is reading, checking and building the world from a JSON file, without imports, as for the peers. With --save each
turn is committed to a save, as in play. With --prose the pack has format 2.
Our equivalent of the peers' "look" is "l".
"""

import json
import tempfile
import time
from pathlib import Path

from workload import ITEMS, arguments, measure, peak_rss_mb, report

from questbus import Game


def line_of_rooms(count, **more):
    rooms = {
        f"Room {number}": {
            "description": "A bare stone chamber.",
            "contains": ITEMS,
            **({"exits": {"north": f"Room {number + 1}"}} if number + 1 < count else {}),
        }
        for number in range(count)
    }
    return {"locations": rooms, "things": {name: f"A plain {name}." for name in ITEMS}, **more}


def main():
    args = arguments(60, "--save", "--prose")
    with tempfile.TemporaryDirectory() as folder:
        pack = Path(folder, "line.json")
        header = {"format": 2 if args.prose else 1}
        pack.write_text(json.dumps(line_of_rooms(args.rooms, pack=header)))
        Game(line_of_rooms(1, pack=header))
        start = time.process_time()
        with Game(pack, save=Path(folder, "line.save") if args.save else None) as game:
            load_s = time.process_time() - start
            first = game.player.parent
            lamp = first.contents[0]

            def state():
                return int(game.player.parent.name.split()[1]), {game.player: "held", first: "floor"}.get(lamp.parent)

            rate, detail = measure(lambda line: game.send(line).text, state, args.loops, look="l")
        report("questbus", args, rate, load_s, peak_rss_mb(), detail)


if __name__ == "__main__":
    main()
