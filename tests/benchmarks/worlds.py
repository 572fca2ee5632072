"""Times the solver on generated worlds whose aim is plain, among much that does not matter.

python tests/benchmarks/worlds.py [--seeds 5] [--first 0] [--places 100] [--things 100]
"""

from argparse import ArgumentParser
from itertools import product
from random import Random

from questbus.engine.solver.goals import Goal
from questbus.engine.solver.solving import solve

WAYS = {"north": "south", "south": "north", "east": "west", "west": "east", "up": "down", "down": "up"}
LOOKS = ["red", "blue", "green", "black", "white", "amber", "grey", "pink", "brown", "violet", "tawny", "olive"]
NOUNS = ["spoon", "comb", "button", "thimble", "doll", "ribbon", "shell", "feather", "cup", "bead", "cork", "peg"]


def scattered(dice, places, things):
    """A tree of places, from a corridor to a bush, with things lying about and in shut boxes."""
    names, reach = [f"Room {number}" for number in range(1, places + 1)], dice.choice([1, 4, places])
    locations, free = {name: {"exits": {}, "contains": []} for name in names}, {name: list(WAYS) for name in names}
    for at, name in enumerate(names[1:], 1):
        origin = dice.choice([one for one in names[:at] if free[one]][-reach:])
        free[origin].remove(way := dice.choice(free[origin]))
        free[name].remove(WAYS[way])
        locations[origin]["exits"][way] = name
    boxes = {f"{look} box": {"is": ["container", "fixture"], "closed": True, "contains": []} for look in LOOKS[:5]}
    loose = [" ".join(pair) for pair in dice.sample(list(product(LOOKS, NOUNS)), things - len(boxes))]
    for box in boxes:
        locations[dice.choice(names)]["contains"].append(box)
    for thing in loose:
        dice.choice([*locations.values(), *boxes.values()])["contains"].append(thing)
    return {"locations": locations, "things": boxes | {thing: {} for thing in loose}}, names, loose


def delivery(seed, places=100, things=100):
    """Any deed wins, once a certain thing lies in a certain room."""
    pack, names, loose = scattered(dice := Random(seed), places, things)
    thing = dice.choice(loose)
    room = dice.choice([one for one in names if thing not in pack["locations"][one]["contains"]])
    return pack | {"rules": {"on": "any", "if": f"{thing} is on {room}", "after": {"win": "Delivered"}}}


def coin(seed, places=100, things=100):
    """To pick up the one coin wins."""
    pack, names, _ = scattered(dice := Random(seed), places, things - 1)
    pack["locations"][dice.choice(names[places // 2 :])]["contains"].append("coin")
    pack["things"]["coin"] = {"rules": {"on": dice.choice(["take", "taken"]), "after": {"win": "Rich"}}}
    return pack


def main():
    parser = ArgumentParser(description=__doc__.partition("\n")[0])
    for flag, default in (("seeds", 5), ("first", 0), ("places", 100), ("things", 100)):
        parser.add_argument(f"--{flag}", type=int, default=default)
    given = parser.parse_args()
    for shape, seed in product((delivery, coin), range(given.first, given.first + given.seeds)):
        verdict, effort, lines, _ = solve([shape(seed, given.places, given.things)], Goal())
        print(f"{shape.__name__:8} {seed:3} {verdict:10} {effort.seconds:5.1f} s {effort.moves:6,} moves", end=" ")
        print(f"{len(lines):4} commands")


if __name__ == "__main__":
    main()
