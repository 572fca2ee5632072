from ...engine.bus import Listener, Message, Report, check, effect, report
from ...engine.systems.combat.fight import assailants, characters_around
from ...engine.systems.combat.morale import GRUDGES
from ...engine.systems.crime.jail import CHALLENGED
from ...engine.systems.crime.law import BOUNTY, LAWFUL
from ...engine.systems.items.gold import pay
from ...engine.systems.items.ownership import THIEF, owner_of, stolen_goods
from ...engine.systems.notice.errands import PURSUIT
from ...engine.world import Character
from ...events.combat.fight import PacifyEvent
from ...events.crime.pay import ConfiscatedEvent, FineChore, FinedEvent, PayEvent, SettleChore, Settlement


class Pay(Listener):
    @check("{actor} [owe] nothing, and there is no bounty on {actor:them}", order="early")
    def actor_is_wanted(self, event: Settlement) -> bool:
        return event.actor[BOUNTY] > 0

    @check("There is nobody here who can settle a bounty", order="early")
    def someone_lawful_is_here(self, event: Settlement) -> bool:
        return event.officer is not None

    @check('The bounty is {actor.bounty} gold, and {actor} [have] {actor.gold}. To serve time, type "surrender"')
    def actor_can_pay(self, event: PayEvent) -> bool:
        return event.actor.gold >= event.actor[BOUNTY]

    @effect
    def pay(self, event: PayEvent) -> None:
        assert event.officer is not None
        self.delegate(FineChore(event.actor, event.officer))


class Fines(Listener):
    @effect
    def fine(self, chore: FineChore) -> None:
        actor, officer = chore.actor, chore.officer
        gold = min(actor.gold, actor[BOUNTY])
        pay(gold, actor, officer)
        self.post(FinedEvent(actor, officer, gold))
        self.delegate(SettleChore(actor, officer))

    @effect
    def settle(self, chore: SettleChore) -> None:
        actor, officer = chore.actor, chore.officer
        actor[BOUNTY], actor[CHALLENGED] = 0, None
        if goods := stolen_goods(actor):
            self.post(ConfiscatedEvent(actor, tuple(goods)))
        for thing in goods:
            owner, home, thing[THIEF] = owner_of(thing), thing.home, None
            is_homed = getattr(home, "exists", False)
            self.move(thing, home if home and is_homed else owner if isinstance(owner, Character) else officer)
        for one in characters_around(actor):
            if one[LAWFUL] and actor in one[GRUDGES]:
                one[GRUDGES] = tuple(other for other in one[GRUDGES] if other is not actor)
        for one in assailants(actor):
            if one[LAWFUL]:
                self.attempt(PacifyEvent(one))


class PlayerPay(Listener):
    fined = Message("{actor} [pay] {officer} a fine of {gold} gold")
    penniless = Message("{officer} [find] no gold on {actor} for the fine, and [have] no cell to put {actor:them} in")
    confiscated = Report(ConfiscatedEvent, "{actor} must give back {things}")

    @report
    def confirm(self, event: FinedEvent) -> None:
        self.announce(self.fined() if event.gold or not self.world[PURSUIT] else self.penniless(), event)
