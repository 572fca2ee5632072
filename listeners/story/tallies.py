"""The numbers that a pack asks for: visits, deeds, and stats of its own."""

from collections.abc import Collection
from typing import Any

from ...engine.bus import Action, AtRestChore, BeganEvent, Bus, Event, Listener, Message, effect, react, report
from ...engine.script.names import ASKED
from ...engine.systems.story.deeds import COUNTED, DEEDS, DONE_TO, RECALLED
from ...engine.systems.story.stats import stats_of
from ...engine.systems.story.surroundings import ARRIVALS, VISITS
from ...engine.world.reading import Occasion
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
    def __init__(self, bus: Bus) -> None:
        self._occasions: dict[str, Occasion] = bus.world.root.definition.memo.get(COUNTED, {})
        self._recalled: list[str] = sorted({*bus.world.root.definition.memo.get(RECALLED, {}).values()})
        # What has been counted since all was last at rest.
        self._counted: set[str] = set()
        super().__init__(bus)

    def wants(self, kind: type[Any]) -> bool:
        return any(kind is AtRestChore or one.covers(kind) for one in self._occasions.values())

    @react(order="first")
    def count(self, event: Event) -> None:
        self._count(event, ())

    @effect(order="first")
    def count_what_a_rule_replaced(self, chore: AtRestChore) -> None:
        """To the player, a lever was pulled even if an "instead" answered."""
        if isinstance(chore.events[0], Action):
            self._count(chore.events[0], set(self._counted))
        self._counted.clear()

    def _count(self, event: Event, but_for: Collection[str]) -> None:
        keeper = getattr(event, "actor", None) or self.world.root
        for name, occasion in self._occasions.items():
            if name not in but_for and occasion.matches(event):
                self._counted.add(name)
                keeper[DEEDS] = {**keeper[DEEDS], name: (keeper[DEEDS].get(name, (0, 0))[0] + 1, self.world.now)}

    @effect(order="first")
    def recall_what_it_was_done_to(self, chore: AtRestChore) -> None:
        """Only now, so that a deed's own rules can ask whether it has been done before."""
        done = [(name, one) for name in self._recalled for one in chore.events if self._occasions[name].matches(one)]
        happened = set(map(id, self.bus.happened)) if done else ()
        for name, event in (pair for pair in done if id(pair[1]) in happened):
            actor = getattr(event, "actor", None)
            for doer in filter(None, (actor, self.world.root)):
                named = (*doer[DONE_TO].get(name, ()), *(one for one in event.entities() if one is not actor))
                doer[DONE_TO] = {**doer[DONE_TO], name: tuple(dict.fromkeys(named))}


class PlayerStats(Listener):
    unbounded = Message("{name:cap}: {value}")
    bounded = Message("{name:cap}: {value} of {most}")

    @report(order="late")
    def show(self, event: StatusShownEvent) -> None:
        for stat in stats_of(event.actor):
            message = self.bounded if stat.most is not None and stat.text is None else self.unbounded
            self.tell(event.actor, message(**stat._asdict() | ({} if stat.text is None else {"value": stat.text})))
