from ...engine.bus import Listener, Message, Report, check, effect, react
from ...engine.systems.combat.health import is_alive
from ...engine.systems.matter.draughts import DELIVERY
from ...engine.systems.minds.awareness import ASLEEP, keeping_asleep, people_in
from ...engine.systems.space.sound import can_hear
from ...engine.systems.stats.afflictions import is_helpless
from ...engine.world import Character
from ...events.combat.attack import AttackedEvent
from ...events.combat.health import HarmedEvent
from ...events.minds.wake import StartleChore, WakeEvent, WokeEvent
from ...events.space.sound import SoundedEvent
from ...events.talk.regard import RegardEvent

_ANNOYANCE = -2


class Wake(Listener):
    sleeps_on = Message("{person} [stir], but [sleep] on")

    @check("{person} [are] not asleep")
    def person_is_asleep(self, event: WakeEvent) -> bool:
        return is_alive(event.person) and event.person[ASLEEP]

    @effect
    def wake(self, event: WakeEvent) -> None:
        assert isinstance(event.person, Character)
        self._rouse(event.person)
        if event.person[ASLEEP]:
            self.tell(event.actor, self.sleeps_on(), event)
        else:
            self.attempt(RegardEvent(event.person, _ANNOYANCE, event.actor))

    @react(after="first")
    def wake_in_pain(self, event: AttackedEvent | HarmedEvent) -> None:
        self._rouse(event.target)

    @react
    def wake_at_a_noise(self, event: SoundedEvent) -> None:
        for one in people_in(event.thing.place or event.thing):
            if can_hear(one, event.thing, event.loudness):
                self._rouse(one)

    @effect
    def startle(self, chore: StartleChore) -> None:
        if chore.person[ASLEEP] and not is_helpless(chore.person):
            chore.person[ASLEEP] = False
            self.post(WokeEvent(chore.person))

    def _rouse(self, person: Character) -> None:
        if person[ASLEEP] and not (self.world[DELIVERY] and keeping_asleep(person)):
            person[ASLEEP] = False
            if is_alive(person):
                self.post(WokeEvent(person))


class PlayerWake(Listener):
    woke = Report(WokeEvent, "{person} [wake]")
