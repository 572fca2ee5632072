from collections.abc import Iterator
from functools import cached_property

from ...engine.bus import Listener, Message, Phrase, check, effect, report
from ...engine.systems.space.positions import POSITION
from ...engine.systems.space.sound import SOUND, can_hear, heard_from
from ...engine.turns.audience import Audience
from ...engine.world import Character, Entity
from ...engine.world.definition import Definition
from ...engine.world.perception import beyond
from ...events.space.sound import HearkenedEvent, HearkenEvent, NoiseEvent, SoundedEvent


def _hearers(audience: Audience, source: Entity, loudness: float | None) -> list[Character]:
    place = source.place
    carries_far = source is place or (place is not None and place[POSITION] is not None)
    return [
        one for one in (audience.viewers if carries_far else audience.around(place)) if can_hear(one, source, loudness)
    ]


class Sound(Listener):
    @check("{thing} [are] not here")
    def source_is_somewhere(self, event: NoiseEvent) -> bool:
        return event.thing.exists and event.thing.place is not None

    @effect
    def make_a_noise(self, event: NoiseEvent) -> None:
        self.post(SoundedEvent(event.thing, event.text, event.loudness))
        for hearer in _hearers(self.audience, event.thing, event.loudness):
            self.pace.interrupt(hearer)

    @effect
    def hearken(self, event: HearkenEvent) -> None:
        self.post(HearkenedEvent(event.actor, event.item))


class PlayerSound(Listener):
    distant = Message("From {direction}: {text}")
    compass = Message("the {direction}")
    silence = Message("{actor} [hear] nothing out of the ordinary")

    @report
    def tell_hearers(self, event: SoundedEvent) -> None:
        for viewer in _hearers(self.audience, event.thing, event.loudness):
            self.tell(viewer, self._placed(viewer, event.thing, event.text))

    @report
    def tell_what_is_heard(self, event: HearkenedEvent) -> None:
        actor, sources = event.actor, sorted(self._sources(event), key=lambda source: source.serial)
        sounds = [(one, self.prose(sound, one, actor=actor)) for one in sources if (sound := one[SOUND]) is not None]
        heard = {phrase.template: self._placed(actor, one, phrase) for one, phrase in sounds if phrase.template}
        for phrase in heard.values() or [self.silence()]:
            self.tell(actor, phrase, event)

    def _sources(self, event: HearkenedEvent) -> Iterator[Entity]:
        actor, item = event.actor, event.item
        if item is None:
            yield from (one for sounding in self._sounding for one in sounding.instances if can_hear(actor, one))
            return
        for holder in (item, *beyond(item, actor.place)):
            yield from (holder, *holder.descendants())

    @cached_property
    def _sounding(self) -> list[Definition]:
        """Only packs give things sounds, so listening costs the number of those and not the size of the world."""
        return [
            one for section in self.world.definitions.values() for one in section.values() if SOUND.key in one.values
        ]

    def _placed(self, hearer: Entity, source: Entity, text: Phrase) -> Phrase:
        direction = heard_from(hearer, source)
        if direction is None:
            return text
        word = {"up": "above", "down": "below", "in": "inside", "out": "outside"}.get(direction)
        return self.distant(direction=word or self.compass(direction=direction), text=text)
