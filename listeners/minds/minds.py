"""Schedules and goals.

Only someone near a player, on the way to one, or carrying news has a timer. Anyone else stands still until a player
comes to where it is or ought to be, and then walks, unseen, to where the clock says.
"""

import math
from functools import cached_property
from typing import Any

from ...engine.bus import (
    Action,
    ConnectedEvent,
    Failure,
    Listener,
    LoadedEvent,
    Message,
    Meta,
    MovedEvent,
    react,
    report,
)
from ...engine.systems.combat.fight import foe_of
from ...engine.systems.combat.health import is_alive
from ...engine.systems.minds.awareness import ASLEEP, people_in
from ...engine.systems.minds.followers import FOLLOWS
from ...engine.systems.minds.goals import GOALS, PAUSED, Goal, goals_of
from ...engine.systems.minds.schedule import KEPT, SCHEDULE, appointment_of, minutes_to_next
from ...engine.systems.space.routes import route, travel_minutes
from ...engine.systems.story.players import MEMBER
from ...engine.systems.talk.facts import news
from ...engine.world import Character, Entity, Location
from ...engine.world.definition import Definition
from ...engine.world.durations import HOUR
from ...engine.world.traits import BURNING
from ...engine.world.world import OUTCOME, PLAYER
from ...events.minds.goals import DecideEvent
from ...events.minds.roam import WalkChore
from ...events.minds.schedule import CallEvent, SettledEvent
from ...events.places.go import ArrivedEvent, GoEvent
from ...events.session.switch import SwitchedEvent
from ...events.story.effects import TaggedEvent
from ...events.talk.facts import InformedEvent

# It sorts before the timer of a fight, so a goal such as fleeing has first claim on the minute.
_TIMER = "decide"
_CALL = "call"


class Minds(Listener):
    @cached_property
    def _minded(self) -> list[Definition]:
        sections = (self.world.definitions.get(section, {}) for section in ("characters", "things"))
        everyone = (one for section in sections for one in section.values())
        return [one for one in everyone if one.values.get(SCHEDULE.key) or one.values.get(GOALS.key)]

    @cached_property
    def _regulars(self) -> dict[Entity | None, list[Definition]]:
        """Those whose schedules name each place."""
        found: dict[Entity | None, list[Definition]] = {}
        for definition in self._minded:
            for place in dict.fromkeys(one.at for one in definition.values.get(SCHEDULE.key, {}).values()):
                found.setdefault(place, []).append(definition)
        return found

    def wants(self, kind: type[Any]) -> bool:
        is_idle = issubclass(kind, Action) and (issubclass(kind, Meta) or not (kind.minutes or kind.interruptible))
        return bool(self._minded) and not is_idle

    @react(before="earlier")
    def bring_a_place_up_to_date(self, event: MovedEvent | LoadedEvent | SwitchedEvent | ConnectedEvent) -> None:
        # To catch anyone up early would make a resumed game differ from one that had gone on.
        if isinstance(event, LoadedEvent) and event.is_as_left:
            return
        if isinstance(event, MovedEvent | ConnectedEvent):
            newcomers: list[Entity | None] = [event.entities()[0]]
        else:
            newcomers = [self.world[PLAYER], *(one for one in self.audience.viewers if one[MEMBER])]
        for place in dict.fromkeys(one.place for one in newcomers if one and self.audience.is_played(one)):
            if place is not None:
                self._watch(place)

    @react
    def call(self, event: CallEvent) -> None:
        if self._is_watched(event.place):
            self._watch(event.place, ago=1)

    @react(order="later")
    def stir_those_near_a_player(self, event: Action | Failure) -> None:
        here = next((one.place for one in event.entities()[:1] if self.audience.is_played(one)), None)
        if isinstance(here, Location):
            for place in (here, *(way.to for way in here.exits.values() if way.to is not None)):
                self._stir(place)

    @react(order="late")
    def stir_those_who_see_it(self, event: ArrivedEvent | TaggedEvent) -> None:
        if isinstance(event, TaggedEvent) and event.tag != BURNING.name:
            return
        place = event.place if isinstance(event, ArrivedEvent) else event.thing.place
        if place is not None and self._is_near_a_player(place):
            self._stir(place)

    @react(order="late")
    def carry_the_news(self, event: InformedEvent | SettledEvent) -> None:
        person = event.actor
        if news(person) and person.place is not None and not self.audience.is_played(person):
            self.soon(person, _TIMER, DecideEvent(person))
            if not self._is_watched(person.place):
                for one in self._expected_at(person.place):
                    self._catch_up(one)

    @react
    def decide(self, event: DecideEvent) -> None:
        person = event.person
        if not self._is_free(person) or person.place is None:
            return
        goals = goals_of(person) if self._is_near_a_player(person.place) and not person[ASLEEP] else []
        with self.in_the_background():
            busy = (
                any(self._pursue(person, at, goal) for at, goal in goals if goal.priority >= 0)
                or self._keep_schedule(person)
                or any(self._pursue(person, at, goal) for at, goal in goals if goal.priority < 0)
            )
        waits = [int(busy)] if busy else [1] if goals and foe_of(person) else []
        if goals:
            waits += [HOUR, *(due - self.world.now for due in person[PAUSED].values() if due > self.world.now)]
        if person[SCHEDULE] and (waits or news(person)):
            waits.append(minutes_to_next(person))
        if waits and person.exists:
            self.soon(person, _TIMER, event, min(waits))

    def _pursue(self, person: Character, at: int, goal: Goal) -> bool:
        """Whether it spent its minute on this goal. One whose effects are refused, or come to nothing, gives way."""
        roles, now, watch = {"self": person}, self.world.now, self.watch()
        if person[PAUSED].get(at, 0) > now or not (goal.if_ is None or goal.if_.holds(roles)):
            return False
        if self.run(goal.do, roles).refused or not watch.events:
            return False
        if goal.every > 1:
            person[PAUSED] = {**person[PAUSED], at: now + goal.every}
        return True

    def _keep_schedule(self, person: Character) -> int:
        """Take a step towards its appointment, and say how many minutes that takes; 0 if there is none to take."""
        directions = self._way_for(person)
        if directions is None:
            return 0
        place, way = person.place, GoEvent(person, directions[0]).way if directions else None
        if (
            place is not None
            and way is not None
            and self.delegate(WalkChore(person, directions[0]))
            and len(directions) > 1
        ):
            return travel_minutes(person, place, way)
        self._settle(person)
        return 0

    def _catch_up(self, person: Character, ago: int = 0) -> None:
        if self.world.due(person, _TIMER) is None and (directions := self._way_for(person, ago)) is not None:
            with self.audience.unseen():
                all(self.delegate(WalkChore(person, direction)) for direction in directions)
                self._settle(person, ago)

    def _way_for(self, person: Character, ago: int = 0) -> list[str] | None:
        """The way to its appointment: empty if it is there or cannot get there, and None if it has none to keep."""
        if not person[SCHEDULE] or person[FOLLOWS] or not self._is_free(person) or person.place is None:
            return None
        start, appointment = appointment_of(person, ago)
        if ((kept := person[KEPT]) is not None and kept >= start) or foe_of(person):
            return None
        person[ASLEEP] = False
        return (appointment.at and route(person, person.place, appointment.at)) or []

    def _settle(self, person: Character, ago: int = 0) -> None:
        person[KEPT], appointment = appointment_of(person, ago)
        if is_alive(person) and (appointment.at is None or person.is_within(appointment.at)):
            self.run(appointment.do, {"self": person})
            person[ASLEEP] = appointment.asleep
            self.post(SettledEvent(person, appointment))

    def _watch(self, place: Entity, ago: int = 0) -> None:
        """Put everyone where they should be, and be told when any of them is next due to come or go."""
        people = [one for one in self._expected_at(place) if one[SCHEDULE] and self._is_free(one)]
        for one in people:
            self._catch_up(one, ago)
            start, appointment = appointment_of(one)
            if ago and start == self.world.now and (one.place is place or appointment.at is place):
                self.soon(one, _TIMER, DecideEvent(one))
        if people:
            self.soon(place, _CALL, CallEvent(place), min(map(minutes_to_next, people)))

    def _stir(self, place: Entity) -> None:
        due, next_minute = self.world.due, self.world.now + 1
        # In a crowd, nearly all have been stirred already by an earlier arrival.
        for one in [one for one in people_in(place) if (due(one, _TIMER) or math.inf) > next_minute]:
            is_seen = self._is_watched(place)
            if not is_seen:
                self._catch_up(one)
            if self._is_free(one) and (bool(one[GOALS]) or (is_seen and bool(one[SCHEDULE]))):
                self.soon(one, _TIMER, DecideEvent(one))

    def _expected_at(self, place: Entity) -> list[Character]:
        regulars = (one for definition in self._regulars.get(place, ()) for one in definition.instances)
        return sorted({*people_in(place), *(one for one in regulars if isinstance(one, Character))}, key=_serial)

    def _is_free(self, person: Character) -> bool:
        return is_alive(person) and not self.audience.is_played(person) and self.world[OUTCOME] is None

    def _is_watched(self, place: Entity | None) -> bool:
        player = self.world[PLAYER]
        return place is not None and (bool(self.audience.present(place)) or (player and player.place) is place)

    def _is_near_a_player(self, place: Entity) -> bool:
        return self._is_watched(place) or any(self._is_watched(way.to) for way in place[Location.exits].values())


def _serial(one: Entity) -> int:
    return one.serial


class PlayerMinds(Listener):
    dozes = Message("{actor} [settle] down to sleep")

    @report
    def tell_of_bedtime(self, event: SettledEvent) -> None:
        if event.appointment.asleep:
            self.announce(self.dozes(), event)
