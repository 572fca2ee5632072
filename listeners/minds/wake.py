from ...engine.bus import Listener, Report, check, effect, react
from ...engine.systems.combat.health import is_alive
from ...engine.systems.matter.draughts import DELIVERY
from ...engine.systems.minds.awareness import ASLEEP, people_in
from ...engine.systems.space.sound import can_hear
from ...engine.systems.stats.afflictions import AFFLICTIONS, GRANTS
from ...engine.world import Character
from ...events.combat.attack import AttackedEvent
from ...events.combat.health import HarmedEvent
from ...events.minds.wake import WakeEvent, WokeEvent
from ...events.space.sound import SoundedEvent
from ...events.talk.regard import RegardEvent

_ANNOYANCE = -2


class Wake(Listener):
    @check("{person} [are] not asleep")
    def person_is_asleep(self, event: WakeEvent) -> bool:
        return is_alive(event.person) and event.person[ASLEEP]

    @effect
    def wake(self, event: WakeEvent) -> None:
        assert isinstance(event.person, Character)
        self._rouse(event.person)
        self.attempt(RegardEvent(event.person, _ANNOYANCE, event.actor))

    @react(after="first")
    def wake_in_pain(self, event: AttackedEvent | HarmedEvent) -> None:
        self._rouse(event.target)

    @react
    def wake_at_a_noise(self, event: SoundedEvent) -> None:
        for one in people_in(event.thing.place or event.thing):
            if can_hear(one, event.thing, event.loudness):
                self._rouse(one)

    def _rouse(self, person: Character) -> None:
        is_drugged = any(ASLEEP.name in condition[GRANTS] for condition in person[AFFLICTIONS])
        if person[ASLEEP] and not (self.world[DELIVERY] and is_drugged):
            person[ASLEEP] = False
            if is_alive(person):
                self.post(WokeEvent(person))


class PlayerWake(Listener):
    woke = Report(WokeEvent, "{person} [wake]")
