import json

import pytest

from questbus import Character, Game, Item
from questbus.engine.bus import (
    Action,
    Failure,
    Listener,
    Outcome,
    Report,
    Result,
    SpawnedEvent,
    check,
    effect,
    instead,
    react,
    step,
)
from questbus.engine.bus.bus import RunawayError
from questbus.engine.world import Entity
from questbus.events.items.take import TakeEvent
from questbus.events.places.wait import WaitEvent
from questbus.listeners.items.take import PlayerTake, Take
from questbus.listeners.places.wait import PlayerWait, Wait
from questbus.listeners.reach import HandsOff


class RingEvent(Action, frozen=True):
    bell: Entity


class Rang(Outcome, frozen=True):
    actor: Character
    depth: int = 0


class Cracked(Failure, frozen=True):
    actor: Character


class Ring(Listener):
    rang = Report(Rang, "{actor} [ring] it")

    @instead
    def muffle(self, event: RingEvent):
        return Result("done") if event.bell.has("muffled") else None

    @step
    def take_it(self, event: RingEvent):
        return None if event.bell.parent is event.actor else TakeEvent(event.actor, event.bell)

    @check("{bell} [have] no clapper")
    def bell_has_a_clapper(self, event: RingEvent):
        return not event.bell.has("dumb")

    @effect
    def ring(self, event: RingEvent):
        self.post(Cracked(event.actor) if event.bell.has("frail") else Rang(event.actor))

    @react
    def afterwards(self, event: RingEvent):
        event.bell.tag("rung")


@pytest.fixture
def hero(stage):
    stage.connect(Take, PlayerTake, Ring, Wait, PlayerWait)
    return stage.add(Character(name="Zul"))


def ring(stage, hero, *tags):
    bell = stage.add(Item(name="bell", tags=tags))
    return bell, stage.post(RingEvent(hero, bell))


def test_an_implicit_step_is_an_attempt_and_is_said(stage, hero):
    bell, turn = ring(stage, hero)
    assert (turn.text, stage.world.now, bell.has("rung")) == ("You take the bell.\nYou ring it.", 1, True)


def test_a_refusal_takes_back_its_steps_and_costs_no_time(stage, hero):
    bell, turn = ring(stage, hero, "dumb")
    assert (turn.refusal, turn.text) == ("bell_has_a_clapper", "The bell has no clapper.")
    assert (bell.parent, stage.world.now, turn.events) == (stage.place, 0, [RingEvent(hero, bell)])


def test_a_refused_step_refuses_in_its_own_words(stage, hero):
    _, turn = ring(stage, hero, "fixed")
    assert (turn.refusal, turn.text) == ("item_is_portable", "The bell is fixed in place.")


@pytest.mark.parametrize("tag", ["muffled", "frail"])
def test_a_replaced_or_failed_attempt_is_ok_and_takes_time_but_has_no_after(stage, hero, tag):
    bell, turn = ring(stage, hero, tag)
    assert (turn.ok, stage.world.now, bell.has("rung")) == (True, 1, False)


def test_reactions_are_first_in_first_out(stage, hero):
    heard = []

    class Echo(Listener):
        @react
        def echo(self, event: Rang):
            heard.append(event.depth)
            for _ in range(2 if event.depth < 2 else 0):
                self.post(Rang(event.actor, event.depth + 1))

    stage.connect(Echo)
    ring(stage, hero)
    assert heard == [0, 1, 1, 2, 2, 2, 2]


class Forever(Listener):
    @react
    def again(self, event: Rang):
        self.post(event)


def test_an_endless_chain_is_stopped(stage, hero):
    stage.connect(Forever)
    with pytest.raises(RunawayError):
        ring(stage, hero)


def test_timers_fire_in_order_and_can_interrupt_a_wait(stage, hero):
    class Wake(Listener):
        @react
        def wake(self, event: Cracked):
            self.pace.interrupt(event.actor)

    stage.connect(Wake)
    for name, minutes, event in (("late", 50, Rang(hero)), ("alarm", 20, Cracked(hero)), ("early", 5, Rang(hero))):
        stage.world.schedule(hero, name, minutes, event)
    assert stage.post(WaitEvent(hero, 60)).text == "You ring it.\nYou stop waiting after 20 minutes."
    assert stage.world.due(hero, "late") == 50


@pytest.mark.rolls_back
def test_a_timer_that_raises_is_set_aside_once(stage, hero):
    stage.connect(Forever)
    stage.world.schedule(hero, "alarm", 1, Rang(hero))
    with pytest.raises(RunawayError):
        stage.post(WaitEvent(hero))
    assert [text for _, text in stage.bus.output] == [
        "Something that was due to happen went wrong, and has been set aside.",
        "You wait 1 minute.",
    ]
    assert stage.post(WaitEvent(hero)).text == "You wait 1 minute."


@pytest.mark.parametrize("forbidden", [lambda: json.loads("{}"), lambda: Game({"locations": {"Cell": {}}})])
def test_the_guard_fails_a_unit_test_that_parses_json_or_runs_discovery(stage, forbidden):
    with pytest.raises(pytest.fail.Exception, match="must not parse JSON"):
        forbidden()


def test_the_cap_lets_one_cause_touch_everything_in_a_big_room(stage, hero):
    logs = [stage.add(Item(name="log")) for _ in range(4000)]

    class Rain(Listener):
        @react
        def fall(self, event: Cracked):
            for log in logs * 3:
                self.post(SpawnedEvent(log))

    stage.connect(Rain)
    assert len(stage.post(Cracked(hero)).events) == 12_001


def test_rules_are_ordered_by_name_whenever_they_connect(stage, hero):
    heard = []

    class Late(Listener):
        @react(order="late")
        def toll(self, event: Rang):
            heard.append("toll")

    class Around(Listener):
        @react(after="toll")
        def echo(self, event: Rang):
            heard.append("echo")

        @react(before="toll")
        def swing(self, event: Rang):
            heard.append("swing")

    stage.connect(Late)
    stage.post(Rang(hero))
    stage.connect(Around)
    stage.post(Rang(hero))
    assert heard == ["toll", "swing", "toll", "echo"]


def test_an_order_that_names_nothing_is_a_fault(stage):
    class Lost(Listener):
        @react(before="raech")
        def ring(self, event: Rang):
            pass

    stage.connect(Lost)
    with pytest.raises(TypeError, match=r'"raech".*"reach"'):
        stage.bus.routes.verify()


def test_a_check_that_changes_the_world_fails(stage, hero):
    class Meddler(Listener):
        @check("No")
        def bell_is_marked(self, event: RingEvent):
            event.bell.tag("marked")
            return True

    stage.connect(Meddler)
    with pytest.raises(AssertionError, match=r"Meddler\.bell_is_marked is a check"):
        ring(stage, hero)


def test_a_new_verb_keeps_off_what_another_carries(stage, hero):
    class Poke(Action, frozen=True):
        item: Entity

    class Poking(Listener):
        @effect
        def poke(self, event: Poke):
            event.item.tag("poked")

    stage.connect(HandsOff, Poking)
    hat = stage.add(Item(name="hat"), stage.add(Character(name="Bo")))
    assert stage.post(Poke(hero, hat)).text == "Someone else has the hat."
