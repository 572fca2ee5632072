"""Benchmark driver for adventurelib.

Requirement that worked: pip install adventurelib==1.2.1  (Python 3.11)

adventurelib ships a parser, Room, Item and Bag but no game verbs, so the verbs
below are ours. Lines go to _handle_command, which is what its start() loop calls.
load_s is the time to build the world, without imports. It has no saves.
"""

import contextlib
import io
import os
import time

from workload import ITEMS, arguments, measure, peak_rss_mb, report


def build(count):
    """Build the world, register the verbs and return state()."""
    from adventurelib import Bag, Item, Room, say, when

    rooms = []
    for number in range(count):
        room = Room(f"Room {number}\n\nA bare stone chamber.")
        room.number = number
        room.items = Bag()
        for name in ITEMS:
            item = Item(name)
            item.description = f"A plain {name}."
            room.items.add(item)
        if rooms:
            rooms[-1].north = room
        rooms.append(room)
    here, held, lamp = rooms[0], Bag(), rooms[0].items.find("lamp")

    @when("look")
    def look():
        say(here)
        say("You see: " + ", ".join(sorted(map(str, here.items))) + ".")
        say("Exits: " + ", ".join(here.exits()) + ".")

    def move(name, source, target, verb):
        found = source.take(name)
        if found:
            target.add(found)
        say(f"You {verb} the {found}." if found else f"There is no {name} to {verb}.")

    @when("take ITEM")
    def take(item):
        move(item, here.items, held, "take")

    @when("drop ITEM")
    def drop(item):
        move(item, held, here.items, "drop")

    @when("inventory")
    def inventory():
        say("You carry: " + (", ".join(sorted(map(str, held))) or "nothing") + ".")

    @when("examine ITEM")
    def examine(item):
        found = held.find(item) or here.items.find(item)
        say(found.description if found else f"There is no {item} here.")

    @when("north", direction="north")
    @when("south", direction="south")
    def go(direction):
        nonlocal here
        if here.exit(direction):
            here = here.exit(direction)
            look()
        else:
            say("You can't go that way.")

    def state():
        # By name: in 1.2.1, `item_object in bag` raises TypeError.
        places = (("held", held), ("floor", rooms[0].items))
        return here.number, "+".join(k for k, bag in places if bag.find("lamp") is lamp)

    return state


def main():
    args = arguments(default_loops=100)
    os.environ.update(COLUMNS="80", LINES="24")  # same wrapping with or without a terminal
    import adventurelib

    start = time.process_time()
    state = build(args.rooms)
    load_s = time.process_time() - start

    def send(line):
        with contextlib.redirect_stdout(io.StringIO()) as output:
            adventurelib._handle_command(line)
        return output.getvalue()

    rate, detail = measure(send, state, args.loops)
    report("adventurelib", args, rate, load_s, peak_rss_mb(), detail)


if __name__ == "__main__":
    main()
