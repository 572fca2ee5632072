"""A world built from objects, with only the listeners that a test connects."""

import sys
from collections.abc import Mapping
from importlib import import_module
from typing import Any, TypeVar

from ..bus import Bus, Chore, Event, Listener
from ..game.turn import Turn
from ..systems.hints.advice import Adviser
from ..world import Character, Entity, Field, Location, World
from ..world.history import History

T = TypeVar("T")
E = TypeVar("E", bound=Entity)


class _Bus(Bus):
    is_strict = True

    def delegate(self, chore: Chore[T]) -> T:
        """Whatever does a chore is connected when it is first needed, from the listeners' module of the same stem."""
        kind = type(chore)
        if not self.routes[kind].effect.receivers and kind.__module__.startswith("questbus.events."):
            module = import_module(kind.__module__.replace(".events.", ".listeners."))
            for one in vars(module).values():
                if isinstance(one, type) and issubclass(one, Listener) and one.hears(kind):
                    one(self)
        return super().delegate(chore)


class Stage:
    """Unlike a game, it lets an exception in a listener reach the test, and fails a check that changes the world."""

    def __init__(self) -> None:
        self.world = World()
        self.bus = _Bus(self.world)
        self.history = self.bus.services[History] = History(self.world)
        self.bus.services[Adviser] = Adviser()
        self.place = self.world.add(Location("Stage"))

    def add(self, entity: E, parent: Entity | None = None, values: Mapping[Field[Any], Any] | None = None) -> E:
        """Put an entity in the world: a thing or character goes in `parent`, or else on the stage."""
        entity.definition.values.update((field.key, value) for field, value in (values or {}).items())
        self.world.add(entity, parent or (self.place if entity.section in ("things", "characters") else None))
        if isinstance(entity, Character):
            self.bus.audience.seat(entity)
        return entity

    def connect(self, *listeners: type[Listener]) -> None:
        for listener in listeners:
            self.world.vocabulary.learn(vars(sys.modules[listener.__module__]).values())
            listener(self.bus)

    def post(self, event: Event) -> Turn:
        """The turn as the event's actor sees it, or else the first character that was added."""
        viewer = getattr(event, "actor", None) or next(iter(self.bus.audience.viewers), None)
        self.history.end_turn()
        self.bus.begin(viewer)
        result = self.bus.perform(event)
        self.history.end_turn()
        if self.bus.errors:
            raise self.bus.errors[0]
        return Turn.of(self.bus, not result.refused, result.rule)
