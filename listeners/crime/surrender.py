from ...engine.bus import Listener, Message, effect, react, report
from ...engine.systems.crime.jail import JAIL, SERVING
from ...engine.systems.crime.law import BOUNTY
from ...engine.world.durations import DAY, HOUR
from ...events.crime.arrest import BrokeOutEvent, FreedEvent, JailedEvent, SentenceOverEvent
from ...events.crime.pay import FineChore, SettleChore
from ...events.crime.surrender import ImprisonChore, SurrenderEvent
from ...events.places.go import ArrivedEvent

_TIMER = "sentence"
_MINUTES_FOR_A_COIN, _LONGEST = 6, 7 * DAY


class Surrender(Listener):
    @effect
    def surrender(self, event: SurrenderEvent) -> None:
        assert event.officer is not None
        self.delegate(ImprisonChore(event.actor, event.officer))

    @react
    def release(self, event: SentenceOverEvent) -> None:
        event.prisoner[SERVING] = 0
        self.post(FreedEvent(event.prisoner))
        self.move(event.prisoner, event.to)
        self.pace.interrupt(event.prisoner)

    @react
    def break_out(self, event: ArrivedEvent) -> None:
        actor, jail = event.actor, self.world[JAIL]
        if actor[SERVING] and jail is not None and not actor.is_within(jail):
            actor[BOUNTY], actor[SERVING] = actor[BOUNTY] + actor[SERVING], 0
            self.world.cancel(actor, _TIMER)
            self.post(BrokeOutEvent(actor))


class Jailing(Listener):
    @effect
    def imprison(self, chore: ImprisonChore) -> None:
        actor, officer = chore.actor, chore.officer
        world, owed, place = self.world, actor[BOUNTY] + actor[SERVING], actor.place
        if (jail := world[JAIL]) is None or place is None:
            self.delegate(FineChore(actor, officer))
            return
        minutes = min(_LONGEST, max(HOUR, owed * _MINUTES_FOR_A_COIN))
        self.delegate(SettleChore(actor, officer))
        actor[SERVING] = owed
        self.post(JailedEvent(actor, officer, minutes))
        self.move(actor, jail)
        world.schedule(
            actor, _TIMER, minutes, SentenceOverEvent(actor, officer.home or place if place is jail else place)
        )


class PlayerSurrender(Listener):
    jailed = Message("{officer} [march] {actor} off to serve {minutes:time}")
    freed = Message("{actor:s} time is served, and {actor} [are] let go")
    broke_out = Message("{actor} [have] broken jail, and the bounty of {actor.bounty} gold stands again")

    @report
    def confirm(self, event: JailedEvent | FreedEvent | BrokeOutEvent) -> None:
        message = {JailedEvent: self.jailed, FreedEvent: self.freed}.get(type(event), self.broke_out)
        self.announce(message(), event)
