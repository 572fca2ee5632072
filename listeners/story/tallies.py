"""The numbers that a pack asks for: visits, deeds, and stats of its own."""

from typing import Any

from ...engine.bus import BeganEvent, Event, Listener, Message, react, report
from ...engine.script.names import ASKED
from ...engine.systems.story.deeds import COUNTED, DEEDS
from ...engine.systems.story.stats import stats_of
from ...engine.systems.story.surroundings import ARRIVALS, VISITS
from ...events.gear.status import StatusShownEvent
from ...events.places.go import ArrivedEvent


class Visits(Listener):
    def wants(self, kind: type[Any]) -> bool:
        return VISITS.name in self.world.root.definition.memo.get(ASKED, ())

    # A report, since the place is described in one, and its description may ask.
    @report(before="first")
    def count(self, event: ArrivedEvent | BeganEvent) -> None:
        if (place := event.actor.place) is not None:
            place[ARRIVALS] = {**place[ARRIVALS], event.actor: place[ARRIVALS].get(event.actor, 0) + 1}


class Deeds(Listener):
    def wants(self, kind: type[Any]) -> bool:
        return any(one.covers(kind) for one in self.world.root.definition.memo.get(COUNTED, {}).values())

    @react(order="first")
    def count(self, event: Event) -> None:
        keeper = getattr(event, "actor", None) or self.world.root
        for name, occasion in self.world.root.definition.memo[COUNTED].items():
            if occasion.matches(event):
                keeper[DEEDS] = {**keeper[DEEDS], name: (keeper[DEEDS].get(name, (0, 0))[0] + 1, self.world.now)}


class PlayerStats(Listener):
    unbounded = Message("{name:cap}: {value}")
    bounded = Message("{name:cap}: {value} of {most}")

    @report(order="late")
    def show(self, event: StatusShownEvent) -> None:
        for stat in stats_of(event.actor):
            self.tell(event.actor, (self.unbounded if stat.most is None else self.bounded)(**stat._asdict()))
