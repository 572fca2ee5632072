"""What comes of reading."""

import re
from typing import Any

from ...engine.bus import Listener, Report, react
from ...engine.systems.combat.fight import foe_of
from ...engine.systems.items.carrying import carrier_of
from ...engine.systems.items.text import INSCRIPTIONS
from ...engine.systems.minds.awareness import people_in
from ...engine.systems.minds.parties import is_able
from ...engine.systems.notice.errands import PURSUIT
from ...engine.systems.notice.evidence import CALLED, READERS, WRITINGS
from ...engine.systems.talk.facts import FACTS, REVEALS, as_news
from ...engine.systems.talk.topics import can_talk
from ...engine.world import Character, Entity
from ...engine.world.perception import is_lit, visible
from ...engine.world.words import fold
from ...events.crafting.write import WroteEvent
from ...events.items.drop import DroppedEvent
from ...events.items.give import GivenEvent
from ...events.items.put import PlacedEvent
from ...events.items.read import PerusedEvent
from ...events.notice.errands import SendChore
from ...events.notice.evidence import ReadOutEvent
from ...events.physics.force import LandedEvent
from ...events.places.go import ArrivedEvent
from ...events.talk.facts import RevealEvent, ShareEvent


class Revelations(Listener):
    @react
    def learn_from_it(self, event: PerusedEvent) -> None:
        self.attempt_all(RevealEvent(fact, event.actor) for fact in event.item[REVEALS])


class Readers(Listener):
    """People read what is written. They believe an accusation, and go to see a place that is named."""

    def wants(self, kind: type[Any]) -> bool:
        return self.world[PURSUIT]

    @react(order="late")
    def come_upon_it(
        self, event: WroteEvent | ArrivedEvent | GivenEvent | DroppedEvent | PlacedEvent | LandedEvent
    ) -> None:
        if isinstance(event, WroteEvent):
            self.world[WRITINGS] += 1
            event.item[READERS] = frozenset()
        place = event.entities()[0].place if self.world[WRITINGS] else None
        for one in people_in(place) if place is not None else ():
            if can_talk(one) and is_able(one) and is_lit(one) and not (foe_of(one) or self.audience.is_played(one)):
                for thing in visible(one):
                    if thing[INSCRIPTIONS] and one not in thing[READERS] and carrier_of(thing) in (None, one):
                        self._read(one, thing)

    def _read(self, reader: Character, thing: Entity) -> None:
        thing[READERS] |= {reader}
        text = " ".join(one.words for one in thing[INSCRIPTIONS])
        self.post(ReadOutEvent(reader, thing, text))
        words = re.findall(r"[\w']+", fold(text))
        names = [" ".join(words[at : at + size]) for size in (3, 2, 1) for at in range(len(words) - size + 1)]
        people = (self.world.cast.find(name) or self.world.named("things", name) for name in names)
        about = next((self.world.nearest(one, reader) for one in people if isinstance(one, Character)), None)
        for fact in self.world.section(FACTS.name) if about is not None and about is not reader else ():
            if not set(fact[CALLED]).isdisjoint(words):
                self.attempt(ShareEvent(reader, as_news(fact, about)))
        if (place := next(filter(None, (self.world.named("locations", name) for name in names)), None)) is not None:
            self.delegate(SendChore(reader, place, "writing"))


class PlayerReaders(Listener):
    read = Report(ReadOutEvent, '{actor} [read] what is on {item}: "{text}"')
