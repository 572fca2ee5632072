"""Plays ten verbs on things that are merely named, and scores the results against labels.

    python tests/benchmarks/naming.py tests/benchmarks/names/castle.txt [--misses]

Each line of a list is a name, a colon, and a letter for each thing that it should allow. A score is the mean of how
often the yes cases and the no cases come out right, so always refusing scores 50.
"""

import argparse
from pathlib import Path

from questbus import Character
from questbus.engine.game.session import Session
from questbus.engine.world import WORN

LETTERS = dict(
    zip(
        "tedwiopsba",
        ("take", "eat", "drink", "wear", "put in", "put on", "open", "sit on", "burn", "alive"),
        strict=True,
    )
)
COMMANDS = {"put in": "put mote in {}", "put on": "put mote on {}"}
KIT = {"mote": {"is": "thing"}, "flamer": {"is": "thing", "kindles": True}}


def play(names):
    """For each name, the letters of what can be done with it. Each has a room, and each try starts afresh."""
    session = Session([{
        "pack": {"format": 2, "player": "Tester"},
        "characters": {"Tester": {"level": 10, "contains": list(KIT)}},
        "locations": {f"Z{at}": {"contains": [name]} for at, name in enumerate(names)},
        "things": KIT,
    }])  # fmt: skip
    session.begin()
    world, player = session.world, session.player
    [mote], start = world.find("mote"), world.snapshot()
    for at, name in enumerate(names):
        room = world.named("locations", f"Z{at}")
        thing = next(one for one in room.contents if one is not player)
        found = {"a"} if isinstance(thing, Character) and not thing.has("dead") else set()
        for letter, verb in list(LETTERS.items())[:-1]:
            player.parent = room
            # What starts out open or alight has shown that it can be.
            was_so = {"p": thing.has("openable"), "b": thing.has("burning")}.get(letter)
            turn = session.send(COMMANDS.get(verb, verb + " {}").format(name))
            shown = {
                "b": thing.has("burning") or (thing.has("flammable") and not thing.exists),
                "w": thing[WORN] is not None,
                "i": mote.parent is thing,
            }
            if was_so or (shown | {"o": shown["i"]}).get(letter, turn.ok):
                found.add(letter)
            world.become(start)
        yield name, found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lists", nargs="+", type=Path)
    parser.add_argument("--misses", action="store_true", help="list each name that came out wrong")
    arguments = parser.parse_args()
    lines = [line for path in arguments.lists for line in path.read_text().splitlines() if line and line[0] != "#"]
    wanted = {name: set(letters.strip()) for name, _, letters in (line.rpartition(":") for line in lines)}
    got = dict(play(list(wanted)))
    for name in wanted if arguments.misses else ():
        if got[name] != wanted[name]:
            print(f"{name}: +{''.join(sorted(got[name] - wanted[name]))} -{''.join(sorted(wanted[name] - got[name]))}")
    print(f"{len(wanted)} names\n{'':8}{'yes':>9}{'no':>9}  balanced  plain")
    for letter, verb in LETTERS.items():
        yes, no = (
            [(letter in got[one]) == side for one in wanted if (letter in wanted[one]) == side]
            for side in (True, False)
        )
        balanced = 50 * (sum(yes) / max(1, len(yes)) + sum(no) / max(1, len(no)))
        plain = 100 * (sum(yes) + sum(no)) / len(wanted)
        print(f"{verb:8}{sum(yes):5}/{len(yes):<3}{sum(no):5}/{len(no):<3}{balanced:10.1f}{plain:7.1f}")


if __name__ == "__main__":
    main()
