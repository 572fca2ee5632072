from ...engine.bus import Listener, Message, Report, check, effect, react, report
from ...engine.systems.combat.fight import TACTICS
from ...engine.systems.combat.health import BLOW, HEALTH, MANA, REST_FACTOR, health, is_alive, victory_exp
from ...engine.systems.stats.body import WOUNDS
from ...engine.systems.stats.totals import stat
from ...engine.systems.story.players import MEMBER
from ...engine.world.traits import DEAD
from ...engine.world.world import PLAYER
from ...events.combat.health import DiedEvent, HarmedEvent, HealedEvent, HealEvent, HurtEvent, RevivedEvent, ReviveEvent
from ...events.gear.award import AwardEvent
from ...events.story.ending import LoseEvent
from ...events.time.rest import RestedEvent


class Health(Listener):
    @check("{target} [are] not alive")
    def target_is_alive(self, event: HurtEvent | HealEvent) -> bool:
        return is_alive(event.target)

    @check("The amount must be a whole number, and not below 0")
    def amount_is_not_negative(self, event: HurtEvent | HealEvent) -> bool:
        return type(event.amount) is int and event.amount >= 0

    @effect
    def hurt(self, event: HurtEvent) -> None:
        target = event.target
        resistance = 0 if event.cause == BLOW else stat(target, f"{event.cause} resistance")
        amount = round(event.amount * max(0, 1 - resistance / 100))
        if not amount:
            return
        is_fatal = amount >= health(target)
        HEALTH.change(target, -amount)
        target[DEAD] = is_fatal
        self.pace.interrupt(target)
        self.post(HarmedEvent(target, amount, event.cause, event.actor, event.spell))
        if is_fatal:
            self.post(DiedEvent(target, event.cause, event.actor))

    @effect
    def heal(self, event: HealEvent) -> None:
        target = event.target
        before, mana, wounds = health(target), MANA.left(target), target[WOUNDS] if event.wounds else ()
        HEALTH.change(target, event.amount)
        MANA.change(target, max(0, event.mana))
        if wounds:
            target[WOUNDS] = ()
        self.post(HealedEvent(target, health(target) - before, MANA.left(target) - mana, wounds))

    @check("{target} [are] not dead")
    def target_is_dead(self, event: ReviveEvent) -> bool:
        return event.target.exists and event.target[DEAD]

    @effect
    def revive(self, event: ReviveEvent) -> None:
        target = event.target
        target[DEAD], target[HEALTH.field], target[WOUNDS] = False, None, ()
        self.post(RevivedEvent(target))

    @react
    def recover(self, event: RestedEvent) -> None:
        """The clock has already given back its own share."""
        actor = event.actor
        for pool in (HEALTH, MANA):
            if actor[pool.field] is not None and is_alive(actor):
                pool.change(actor, event.minutes * (REST_FACTOR - 1) * pool.most(actor) / pool.refill)

    @react(order="earlier")
    def reward_the_victor(self, event: DiedEvent) -> None:
        """With tactics, it is shared out for any defeat."""
        target, victor, amount = event.target, event.actor, victory_exp(event.target)
        if victor is not None and victor is not target and is_alive(victor) and amount and not self.world[TACTICS]:
            self.attempt(AwardEvent(victor, amount))

    @react(order="last")
    def end_the_story(self, event: DiedEvent) -> None:
        if event.target is self.world[PLAYER] and event.target[DEAD] and not event.target[MEMBER]:
            self.attempt(LoseEvent())


class PlayerHealth(Listener):
    harmed = Message("{target} [lose] {amount} health ({left} left)")
    harmed_by = Message("{target} [lose] {amount} health to {cause} ({left} left)")
    blasted = Message("The spell strikes {target} for {amount} damage ({left} left)")
    healed = Message("{target} [regain] {amount} health")
    refreshed = Message("{target} [regain] {mana} mana")
    made_whole = Message("{target:s} {wounds} [are] whole again")
    died = Report(DiedEvent, "{target} [die]")
    revived = Report(RevivedEvent, "{target} [come] back to life")

    @report
    def tell_of_harm(self, event: HarmedEvent) -> None:
        if event.cause != BLOW:
            message = self.blasted if event.spell else self.harmed_by if event.cause else self.harmed
            self.announce(message(left=health(event.target)), event)

    @report
    def tell_of_healing(self, event: HealedEvent) -> None:
        for message, gain in (
            (self.healed, event.amount),
            (self.refreshed, event.mana),
            (self.made_whole, event.wounds),
        ):
            if gain:
                self.announce(message(), event)
