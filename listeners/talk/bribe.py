from ...engine.bus import Listener, Report, check, effect
from ...engine.systems.items.gold import pay
from ...engine.systems.story.players import MEMBER
from ...engine.systems.talk.influence import HONEST, OFFENCE
from ...events.talk.bribe import BribedEvent, BribeEvent
from ...events.talk.persuade import RebuffedEvent
from ...events.talk.regard import RegardEvent


class Bribe(Listener):
    @check("The amount must be a positive whole number")
    def amount_is_positive(self, event: BribeEvent) -> bool:
        return type(event.gold) is int and event.gold > 0

    @check("{actor} [have] only {actor.gold} gold")
    def actor_can_pay(self, event: BribeEvent) -> bool:
        return event.actor.gold >= event.gold

    @effect
    def bribe(self, event: BribeEvent) -> None:
        actor, person = event.actor, event.hearer
        if person[HONEST]:
            self.post(RebuffedEvent(actor, person))
            self.attempt(RegardEvent(person, OFFENCE, actor))
            return
        pay(event.gold, actor, person)
        self.post(BribedEvent(actor, person, event.gold))
        if not person[MEMBER]:
            # The grander the person, the dearer a point of its regard.
            self.attempt(RegardEvent(person, event.gold * 4 // (3 + max(1, person.level)), actor))


class PlayerBribe(Listener):
    bribed = Report(BribedEvent, "{actor} [hand] {person} {gold} gold")
