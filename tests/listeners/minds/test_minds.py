from itertools import pairwise

import pytest

from questbus import Character, Item
from questbus.engine.bus import LoadedEvent
from questbus.engine.systems.minds.awareness import ASLEEP
from questbus.engine.systems.minds.followers import WAGE
from questbus.engine.systems.minds.goals import GOALS, Goal
from questbus.engine.systems.minds.schedule import SCHEDULE, Appointment
from questbus.engine.world import Exit, Location
from questbus.engine.world.durations import DAY, HOUR
from questbus.engine.world.traits import CLOSED, LOCKED, NPC, OPENABLE
from questbus.events.gear.equip import EquipEvent
from questbus.events.items.take import TakeEvent
from questbus.events.minds.dismiss import DismissEvent
from questbus.events.minds.goals import DecideEvent
from questbus.events.minds.order import OrderEvent
from questbus.events.minds.recruit import RecruitEvent
from questbus.events.minds.wake import WakeEvent
from questbus.events.places.go import GoEvent
from questbus.events.places.wait import WaitEvent
from questbus.events.story.effects import MoveEvent


@pytest.fixture
def road(stage, connect):
    """Five places in a line, from west to east, beginning with the stage."""
    connect(minds="minds roam recruit dismiss order wake", places="go wait", talk="address regard", story="effects")
    connect(items="take open close", gear="equip")
    places = [stage.place, *(stage.add(Location(f"Mile {number}")) for number in range(1, 5))]
    for west, east in pairwise(places):
        west.exits, east.exits = {**west.exits, "east": Exit(east)}, {"west": Exit(west)}
    return places


@pytest.fixture
def hero(stage, road):
    return stage.add(Character(name="Pell", gold=30))


def person(stage, name, place, values):
    one = stage.add(Character(name=name), place, {NPC: True, **values})
    stage.bus.audience.unseat(one)
    return one


def test_someone_due_where_a_player_is_walks_there(stage, hero, road):
    oona = person(stage, "Oona", road[3], {SCHEDULE: {0: Appointment(road[3]), 9 * HOUR: Appointment(road[0])}})
    stage.post(LoadedEvent())
    stage.post(WaitEvent(hero, HOUR + 2))
    assert oona.place is road[1]
    assert "Oona arrives from Mile 1." in stage.post(WaitEvent(hero)).text


def test_someone_far_away_costs_nothing_and_catches_up_unseen(stage, hero, road):
    day = {8 * HOUR: Appointment(road[3]), 20 * HOUR: Appointment(road[4], asleep=True)}
    oona = person(stage, "Oona", road[3], {SCHEDULE: day})
    stage.post(LoadedEvent())
    turn = stage.post(WaitEvent(hero, 7 * DAY + 14 * HOUR))
    assert not any(oona in event.entities() for event in turn.events)
    assert (stage.post(MoveEvent(hero, road[4])).text, oona.place, oona[ASLEEP]) == ("", road[4], True)
    assert stage.post(WakeEvent(hero, oona)).text.startswith("Oona wakes.")
    stage.post(WaitEvent(hero, HOUR))
    assert (oona.place, oona[ASLEEP]) == (road[4], False)


@pytest.mark.parametrize("is_as_left", [True, False])
def test_a_resumed_game_moves_nobody_unless_its_packs_or_player_changed(stage, hero, road, is_as_left):
    oona = person(stage, "Oona", road[3], {SCHEDULE: {0: Appointment(road[4]), 20 * HOUR: Appointment(road[0])}})
    stage.post(LoadedEvent(is_as_left))
    assert oona.place is road[3 if is_as_left else 4]


@pytest.mark.parametrize(("is_locked", "ends_at"), [(False, 0), (True, 1)])
def test_a_door_stops_a_walker_or_is_shut_behind_it(stage, hero, road, is_locked, ends_at):
    door = stage.add(Item(name="gate"), road[1], {OPENABLE: True, CLOSED: True, LOCKED: is_locked})
    road[1].exits = {**road[1].exits, "west": Exit(road[0], door)}
    oona = person(stage, "Oona", road[1], {SCHEDULE: {0: Appointment(road[0])}})
    stage.post(LoadedEvent())
    assert (oona.place, door[CLOSED]) == (road[ends_at], True)


def test_a_goal_that_is_refused_gives_way_to_the_next(stage, hero, script):
    helm, cap = (
        stage.add(Item(name=name, type="helmet", requirement=level)) for name, level in (("helm", 9), ("cap", 0))
    )
    wants = [
        Goal(script(lambda roles, it=it: [EquipEvent(roles["self"], it)]), priority=rank)
        for it, rank in ((cap, 1), (helm, 2))
    ]
    bandit = person(stage, "Grub", stage.place, {GOALS: tuple(wants)})
    turn = stage.post(WaitEvent(hero, 7 * DAY))
    assert bandit.gear[0] is cap
    assert sum(isinstance(event, DecideEvent) for event in turn.events) <= 7 * 24 + 2


def test_a_crowd_does_not_drown_the_screen(stage, hero, road):
    for number in range(30):
        person(stage, f"Pilgrim {number}", road[1], {SCHEDULE: {0: Appointment(road[1]), 481: Appointment(road[0])}})
    stage.post(LoadedEvent())
    lines = stage.post(WaitEvent(hero, 3)).text.splitlines()
    assert (len(stage.place.contents), lines[8:]) == (31, ["Others go about their business.", "You wait 3 minutes."])


def test_a_follower_is_hired_keeps_up_and_acts_for_itself(stage, hero, road):
    zul, helm = (
        person(stage, "Zul", stage.place, {WAGE: 20}),
        stage.add(Item(name="helm", type="helmet", requirement=9)),
    )
    assert stage.post(OrderEvent(hero, zul, TakeEvent(zul, helm))).refusal == "person_is_a_follower"
    assert stage.post(RecruitEvent(hero, zul)).text == "Zul takes 20 gold and falls in behind you."
    assert stage.post(OrderEvent(hero, zul, EquipEvent(zul, helm))).text == "Zul needs level 9 to equip the helm."
    assert stage.post(OrderEvent(hero, zul, TakeEvent(hero, helm))).refusal == "order_is_a_deed"
    assert stage.post(OrderEvent(hero, zul, TakeEvent(zul, helm))).text == "Zul takes the helm."
    for event in (GoEvent(hero, "east"), DismissEvent(hero, zul, stay=True), GoEvent(hero, "east")):
        stage.post(event)
    assert (zul.place, hero.place, hero.gold) == (road[1], road[2], 10)


def test_a_stranger_with_no_wage_does_not_follow(stage, hero):
    assert stage.post(RecruitEvent(hero, person(stage, "Oona", stage.place, {}))).refusal == "person_is_willing"


def test_a_seated_player_keeps_no_schedule_in_anothers_turn(stage, hero, road):
    schedule = {0: Appointment(road[0]), 9 * HOUR: Appointment(road[1])}
    seated = stage.add(Character(name="Bo"), values={SCHEDULE: schedule})
    stage.post(LoadedEvent())
    stage.post(WaitEvent(hero, 12 * HOUR))
    assert seated.place is road[0]
