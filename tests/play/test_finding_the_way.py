"""Map, Route and Travel."""

from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from questbus import Game
from questbus.engine.world.location import OPPOSITES
from questbus.events.places.go import GoEvent
from questbus.events.places.travel import TravelEvent

VALE = {
    "locations": {
        "Yard": {"exits": {"north": "Lane", "east": "Smithy", "west": {"to": "Crypt", "door": "panel"}}},
        "Lane": {"exits": {"north": "Bridge"}},
        "Bridge": {"exits": {"east": {"to": "Mill", "door": "gate"}}},
        "Smithy": {"exits": {"up": "Mill"}},
        "Mill": {"contains": ["iron key"]},
        "Crypt": {},
    },
    "things": {"panel": {"is": "door", "hidden": True}, "gate": {"is": "door", "key": "iron key", "locked": False}},
}


def at_the_mill(**lane):
    pack = deepcopy(VALE)
    pack["locations"]["Lane"] |= lane
    game = Game(pack)
    assert game.send("n. n. e").ok
    return game


def test_travel_takes_the_same_steps_and_time_as_walking():
    game, walked = at_the_mill(), at_the_mill()
    turn = game.send("go to the yard")
    walked.send("w. s. s")
    assert [event.direction for event in turn.events if isinstance(event, GoEvent)] == ["west", "south", "south"]
    assert turn.ok
    assert game.state() == walked.state()
    game.send("undo")
    assert game.player.parent.name == "Mill"


def test_travel_stops_at_a_refusal_and_keeps_the_steps_before_it():
    game = at_the_mill()
    assert game.send("take key. w. close gate. lock gate with key. drop key. go to yard").ok
    turn = game.send("go to mill. south")
    assert (turn.ok, game.player.parent.name) == (False, "Bridge")
    assert turn.refusal is not None


def test_travel_stops_when_a_step_leads_astray():
    game = at_the_mill(
        rules=[{"on": "arrived", "if": "actor has iron key", "after": [{"move": ["actor", "Smithy"]}]}],
    )
    turn = game.send("take key. go to yard")
    assert game.player.parent.name == "Smithy"
    assert turn.text.endswith("You stop short of Yard.")


def test_only_visited_places_are_offered_or_crossed():
    game = at_the_mill()
    assert game.send("route to yard").text == "To reach Yard, go west and south 2 times."
    assert game.send("route to smithy").ok
    assert game.complete("travel to ") == ["travel to Yard", "travel to Lane", "travel to Bridge"]
    assert game.post(TravelEvent(game.player, game.find("Crypt")[0])).refusal == "way_is_known"
    assert game.send("go to crypt").text.startswith("You have not yet found the way")
    assert game.send("go to mill").refusal == "place_is_elsewhere"


@pytest.mark.parametrize(("slip", "meant"), [("go to brdge", "go to bridge"), ("go to wets", "go to west")])
def test_a_slip_after_go_to_may_be_a_place_or_a_direction(slip, meant):
    assert at_the_mill().send(slip).choices == [meant]


def test_the_map_shows_what_is_explored_and_nothing_else():
    game = Game(VALE)
    game.send("n")
    before = game.state()
    assert game.send("map").text.splitlines() == [
        "...........",
        ".   ?     .",
        ". *Lane*  .",
        ".   |     .",
        ". [Yard]? .",
        "...........",
        "Lane (you are here): north unexplored and south to Yard.",
        "Yard: north to Lane and east unexplored.",
    ]
    assert game.state() == before


def test_a_large_map_shows_the_nearest_until_all_is_asked_for():
    game = Game({"locations": {f"P{at}": {"exits": {"east": f"P{at + 1}"} if at < 20 else {}} for at in range(21)}})
    game.send(". ".join("e" * 20))
    assert "P0" not in game.send("map").text
    assert game.send("map all").text.endswith("P0: east to P1.")


@settings(max_examples=15)
@given(st.lists(st.sampled_from(sorted(OPPOSITES)), max_size=20))
def test_any_walk_is_drawn_in_an_even_frame_that_fits_80_columns(walk):
    names = [f"A place with a long name, number {at}" for at in range(len(walk) + 1)]
    exits = [*({way: {"to": to, "back": "back"}} for way, to in zip(walk, names[1:], strict=True)), {}]
    for at, way in enumerate(walk):
        if OPPOSITES[way] not in exits[at + 1]:
            exits[at][way]["back"] = True
    game = Game({"locations": {name: {"exits": ways} for name, ways in zip(names, exits, strict=True)}})
    assert all(game.send(f"go {way}").ok for way in walk)
    lines = game.send("map").text.splitlines()
    (width,) = {len(line) for line in lines if line.startswith(".")}
    assert width < 80
    assert all(line.endswith(".") for line in lines)


def test_nobody_sets_off_after_the_ending_but_the_map_can_still_be_read():
    game = Game({"locations": {"Yard": {"exits": {"north": "Vault"}}, "Vault": {"ending": "The hoard is yours"}}})
    game.send("north")
    assert game.send("go to yard").refusal == "game_is_not_over"
    assert game.send("map").ok
