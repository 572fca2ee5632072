"""How the cost of a wait grows with the creatures that move in it, and of a wrong name with the world."""

import json
import time

from drive_questbus import line_of_rooms

from questbus import Game


def seconds(pack, lines, tries=3):
    """The least processor time of several new games, after a first turn."""
    times = []
    for _ in range(tries):
        game = Game(pack)
        game.send("x flask")
        start = time.process_time()
        for line in lines:
            game.send(line)
        times.append(time.process_time() - start)
    return min(times)


def wanderers(count):
    return {
        "locations": {"Hall": {"contains": {"rat": count}, "exits": {"north": "Yard"}}, "Yard": {}},
        "things": {"rat": {"is": "creature", "goals": "wander"}},
    }


def commuters(side):
    """A square of rooms. Each has someone who sleeps there and works by day in the opposite one."""
    rooms, people = {}, {}
    for number in range(side * side):
        row, column = divmod(number, side)
        ways = {"east": (number + 1, column), "south": (number + side, row)}
        exits = {way: f"Room {to}" for way, (to, at) in ways.items() if at + 1 < side}
        rooms[f"Room {number}"] = {"contains": f"Clerk {number}", "exits": exits}
        day = {"9:00": f"Room {side * side - 1 - number}", "17:00": f"Room {number}"}
        people[f"Clerk {number}"] = {"is": "creature", "schedule": day}
    return {"locations": rooms, "characters": people}


def measures():
    for name, count in (("few", 30), ("many", 300)):
        yield f"wanderers_{name}_s", seconds(wanderers(count), ["wait 30 minutes"])
    for name, side in (("few", 10), ("many", 32)):
        yield f"commuters_{name}_s", seconds(commuters(side), ["wait 10 days"], 2)
        yield f"commuters_{name}_turn_ms", seconds(commuters(side), ["east", "l", "west", "i"] * 25) * 10
    for name, rooms in (("few", 100), ("many", 10_000)):
        pack = line_of_rooms(rooms)
        pack["locations"]["Room 0"]["contains"] = []
        yield f"absent_{name}_ms", seconds(pack, ["take lamp"] * 100, 1) * 10


if __name__ == "__main__":
    print(json.dumps(dict(measures())))
