import pytest

from questbus import Character, Item
from questbus.engine.bus import Phrase
from questbus.engine.systems.matter.properties import WEIGHT
from questbus.engine.systems.places.visits import VISITORS, known_places
from questbus.engine.systems.space.positions import POSITION, bearing, distance
from questbus.engine.systems.space.routes import PACE, route
from questbus.engine.world import Exit, Location
from questbus.engine.world.traits import CLOSED
from questbus.events.combat.attack import ThrowEvent
from questbus.events.items.drop import DropEvent
from questbus.events.items.take import TakeEvent
from questbus.events.places.go import GoEvent
from questbus.events.space.sound import NoiseEvent
from questbus.listeners.items.drop import Drop
from questbus.listeners.items.take import Take
from questbus.listeners.places.go import Go
from questbus.listeners.space.distances import Distances
from questbus.listeners.space.missiles import Missiles
from questbus.listeners.space.sound import PlayerSound, Sound
from questbus.listeners.space.walk_up import ArmsLength, PlayerWalkUp, WalkUp


@pytest.fixture
def hero(stage):
    return stage.add(Character(name="Brakka"))


def place(stage, name, position=None, parent=None):
    return stage.add(Location(name), parent, {POSITION: position})


def test_places_are_compared_by_the_ancestors_that_share_a_parent(stage):
    town, port = place(stage, "Town", (0, 0, 0)), place(stage, "Port", (3000, 4000, 0))
    inn, well, quay = (
        place(stage, *one) for one in (("Inn", (0, 9, 0), town), ("Well", (0, 2, 0), town), ("Quay", (7, 7, 0), port))
    )
    assert (distance(inn, well), bearing(inn, well)) == (7, "south")
    assert (distance(inn, quay), bearing(inn, quay)) == (5000, "northeast")
    assert distance(inn, stage.place) is None


@pytest.mark.parametrize(
    ("position", "stated", "minutes"), [(None, None, 1), ((0, 500, 0), None, 10), ((0, 500, 0), 3, 3)]
)
def test_the_time_that_a_way_takes(stage, hero, position, stated, minutes):
    stage.connect(Go, Distances)
    hero[PACE], stage.place[POSITION] = 50, (0, 0)
    stage.place.exits = {"north": Exit(place(stage, "Mill", position), minutes=stated)}
    stage.post(GoEvent(hero, "north"))
    assert stage.world.now == minutes


def test_a_route_is_the_quickest_and_not_the_shortest(stage, hero):
    ford, mill = place(stage, "Ford"), place(stage, "Mill")
    stage.place.exits, ford.exits = {"up": Exit(mill, minutes=60), "east": Exit(ford)}, {"north": Exit(mill)}
    assert route(hero, stage.place, mill) == ["east", "north"]


def test_known_places_are_those_visited_and_their_regions(stage, hero):
    vale = place(stage, "Vale")
    mill, ford = place(stage, "Mill", parent=vale), place(stage, "Ford", parent=vale)
    mill[VISITORS], ford[POSITION] = frozenset([hero]), (1, 1)
    assert known_places(hero) == [stage.place, vale, mill]


def test_walking_up_is_implicit_and_what_is_dropped_stays_there(stage, hero):
    stage.connect(Take, Drop, ArmsLength, WalkUp, PlayerWalkUp)
    far, near = stage.add(Item(name="pail"), values={POSITION: (160, 0, 0)}), stage.add(Item(name="cup"))
    assert stage.post(TakeEvent(hero, near)).text == ""
    assert stage.post(TakeEvent(hero, far)).text == "You walk 160 metres to the pail."
    assert stage.world.now == 4
    stage.post(DropEvent(hero, near))
    assert near[POSITION] == (160, 0, 0)


@pytest.mark.parametrize(("weight", "refusal"), [(1, None), (4, "target_is_in_range")])
def test_weight_shortens_a_throw(stage, hero, weight, refusal):
    stage.connect(Missiles)
    bell, stone = (
        stage.add(Item(name="bell"), values={POSITION: (20, 0, 0)}),
        stage.add(Item(name="stone"), values={WEIGHT: weight}),
    )
    assert stage.post(ThrowEvent(hero, bell, stone)).refusal == refusal
    assert stone[POSITION] == (None if refusal else (20, 0, 0))


@pytest.mark.parametrize(
    ("shut", "loudness", "heard"), [(False, 30, True), (True, 30, False), (True, 40, True), (False, 10, False)]
)
def test_a_shut_door_halves_how_far_a_sound_carries(stage, hero, shut, loudness, heard):
    stage.connect(Sound, PlayerSound)
    loft = place(stage, "Loft")
    stage.place.exits = {"up": Exit(loft, stage.add(Item(name="hatch"), values={CLOSED: shut}))}
    turn = stage.post(NoiseEvent(stage.add(Item(name="bell"), loft), Phrase("Dong", {}), loudness))
    assert turn.text == "From above: Dong." * heard


def test_a_door_is_heard_from_the_side_that_it_does_not_stand_on(stage, hero):
    stage.connect(Sound, PlayerSound)
    loft = place(stage, "Loft")
    hatch = stage.add(Item(name="hatch"), loft, values={CLOSED: True})
    stage.place.exits = {"up": Exit(loft, hatch)}
    assert stage.post(NoiseEvent(hatch, Phrase("Rat-a-tat", {}), 10)).text == "Rat-a-tat."
