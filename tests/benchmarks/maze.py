"""Times the solver on packs of locked doors, scattered keys and things that do not matter.

python tests/benchmarks/maze.py [--seeds 5] [--write FILE]
"""

import json
import platform
from argparse import ArgumentParser
from itertools import product
from pathlib import Path
from random import Random

from questbus.engine.solver.goals import Goal
from questbus.engine.solver.solving import solve

WAYS = {"north": "south", "south": "north", "east": "west", "west": "east", "up": "down", "down": "up"}
COLOURS = ["red", "blue", "green", "black", "white", "amber", "grey", "pink", "brown", "violet", "tawny", "olive"]
JUNK = ["spoon", "comb", "button", "thimble", "doll", "ribbon", "shell", "feather"]
HOLDERS = ["chest", "crate", "basket", "cupboard"]


def maze(seed, places=30, doors=10, junk=60):
    """A tree of places. Every door is on the way to the ending, and each key is in a shut container before its door."""
    dice = Random(seed)
    names = [f"Room {number}" for number in range(1, places + 1)]
    locations = {name: {"exits": {}, "contains": []} for name in names}
    free, things = {name: list(WAYS) for name in names}, {}
    # Each door leads to a new zone, and the last zone is the ending alone.
    starts = [*sorted(dice.sample(range(2, places - 1), doors - 1)), places - 1]
    holders = [" ".join(pair) for pair in product(COLOURS, HOLDERS)]
    dice.shuffle(holders)
    for at, name in enumerate(names[1:], 1):
        zone = max((start for start in starts if start < at), default=0)
        origin = dice.choice([one for one in names[zone:at] if free[one]])
        way = dice.choice(free[origin])
        free[origin].remove(way)
        free[name].remove(WAYS[way])
        locations[origin]["exits"][way] = {"to": name}
        if at in starts:
            colour = COLOURS[starts.index(at)]
            locations[origin]["exits"][way]["door"] = f"{colour} door"
            things[f"{colour} door"] = {"is": "door", "key": f"{colour} key"}
            # One container holds the key, and another nothing of use.
            for contents in ([f"{colour} key"], []):
                things[holder := holders.pop()] = {"is": ["container", "fixture"], "closed": True, "contains": contents}
                locations[dice.choice(names[:at])]["contains"].append(holder)
    spots = [one["contains"] for one in (*locations.values(), *things.values()) if "contains" in one]
    for colour, noun in dice.sample(list(product(COLOURS, JUNK)), junk):
        dice.choice(spots).append(f"{colour} {noun}")
    locations[names[-1]]["ending"] = "Daylight at last"
    return {"locations": locations, "things": things}


def main():
    parser = ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--write", type=Path, metavar="FILE", help="write the first pack, and time nothing")
    arguments = parser.parse_args()
    if arguments.write:
        arguments.write.write_text(json.dumps(maze(0), indent=2))
        return
    print(
        f"Python {platform.python_version()} on {platform.machine()}; processor seconds, with loading and the replay."
    )
    for name, pack in (("cloak", "cloak"), *((f"maze {seed}", maze(seed)) for seed in range(arguments.seeds))):
        verdict, effort, walkthrough, _ = solve([pack], Goal())
        print(f"{name:8} {verdict:10} {effort.seconds:5.1f} s {effort.moves:8,} moves {len(walkthrough):4} commands")


if __name__ == "__main__":
    main()
