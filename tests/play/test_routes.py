"""A route that is remembered is the one that a fresh search would find."""

from random import Random

from msgspec.structs import replace

from questbus import Game
from questbus.engine.systems.space.positions import POSITION
from questbus.engine.systems.space.routes import PACE, route
from questbus.engine.world import Location
from questbus.engine.world.traits import HIDDEN

SIDE = 4


def test_remembered_routes_follow_doors_exits_positions_and_pace():
    dice, rooms = Random(0), {f"Room {number}": {"exits": {}} for number in range(SIDE * SIDE)}
    doors = {}
    for number, room in enumerate(rooms.values()):
        for way, to, at in (("east", number + 1, number % SIDE), ("south", number + SIDE, number // SIDE)):
            if at + 1 < SIDE:
                room["exits"][way] = {"to": f"Room {to}"}
                if dice.random() < 0.4:
                    room["exits"][way]["door"] = name = f"{way} door {number}"
                    doors[name] = {"is": "door"}
    walker = Game({"locations": rooms, "things": doors}).player
    places = walker.world.section("locations")
    for _ in range(150):
        place = dice.choice(places)
        direction, way = dice.choice(list(place[Location.exits].items()))
        if way.door is not None:
            way.door[HIDDEN] = not way.door[HIDDEN]
        elif (change := dice.randrange(3)) == 0:
            place.set(Location.exits.key, {**place.exits, direction: replace(way, minutes=dice.choice([None, 4]))})
        elif change == 1:
            place[POSITION] = dice.randrange(300), dice.randrange(300)
        else:
            walker[PACE] = dice.choice([40, 80])
        for origin in dice.sample(places, 8):
            assert route(walker, origin, places[-1]) == route(walker, origin, places[-1], lambda _: True)
