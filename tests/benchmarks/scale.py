"""The measures that have no peer: a crowd, a long save, completion among many things, and long lines."""

import json
import random
import statistics
import tempfile
import time
from pathlib import Path

from drive_questbus import line_of_rooms
from workload import peak_rss_mb

from questbus import Game

LOOP = ("l", "take lamp", "inventory", "drop lamp", "examine lamp", "north", "l", "south")


def ms(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return (time.process_time() - start) * 1e3


def long_save(most=100_000):
    pack, found, played = line_of_rooms(100), {}, 0
    with tempfile.TemporaryDirectory() as folder:
        save = Path(folder, "long.save")
        for turns, name in ((100, "early"), (1000, "early"), (most, "late")):
            with Game(pack, save=save) as game:
                for turn in range(played, turns):
                    assert game.send(LOOP[turn % len(LOOP)]).ok
            played = turns
            resume = statistics.median(ms(lambda: Game(pack, save=save).close()) for _ in range(9))
            found.setdefault(f"resume_{name}_ms", resume)
            found |= {f"save_{name}_kb": save.stat().st_size / 1024, f"rss_{name}_mb": peak_rss_mb()}
    return found


def crowd():
    """Every creature moves between two rooms through the day, while the player walks among them for two days."""
    people = {
        f"Walker {number}": {
            "is": "creature",
            "schedule": {f"{hour}:{number % 60:02}": f"Room {2 * number + hour // 3 % 2}" for hour in range(0, 24, 3)},
        }
        for number in range(5000)
    }
    pack = line_of_rooms(10_000, characters=people)
    for number, name in enumerate(people):
        room = pack["locations"][f"Room {2 * number}"]
        room["contains"] = [*room["contains"], name]
    game, chance = Game(pack), random.Random(0)
    times = sorted(ms(game.send, chance.choice(("north", "north", "south", "z"))) for _ in range(2880))
    return {"crowd_p99_ms": times[int(len(times) * 0.99)], "crowd_worst_ms": times[-1]}


def parsing():
    colours = ("red", "green", "blue", "grey", "black", "white", "brown", "pale", "dark", "gold")
    names = [f"{colour} trinket {number}" for number in range(100) for colour in colours]
    game = Game({"locations": {"Hoard": {"contains": [*names, "sack"]}}, "things": {"sack": {"is": "container"}}})

    def fresh_completion(line):
        # A turn passes first, so that nothing is remembered from the last key.
        game.send("z")
        return ms(game.complete, line)

    lines = ("take ", "take gr", "take green trinket 4", "take trinket ", "examine t", "put ", "put red trinket 7 in ")
    times = [statistics.median(fresh_completion(line) for _ in range(15)) for line in lines]
    found = {"completion_ms": statistics.median(times), "completion_worst_ms": max(times)}
    game = Game(line_of_rooms(2))
    shapes = (
        ("put ", "lamp in "),
        ("take ", "lamp and "),
        ("give ", "lamp to "),
        ("take ", "all from "),
        ("", "x lamp. "),
    )
    for name, length in (("short", 1000), ("long", 4000)):
        lines = [(verb + piece * length)[:length] for verb, piece in shapes]
        found[f"parse_{name}_ms"] = max(statistics.median(ms(game.send, line) for _ in range(5)) for line in lines)
    return found


if __name__ == "__main__":
    print(json.dumps(long_save() | parsing() | crowd()))
