from ...engine.bus import Listener, Message, check, effect, report
from ...engine.world.shapes import limit
from ...events.gear.award import AwardedEvent, AwardEvent, LevelledEvent


class Award(Listener):
    @check("Experience must be a positive whole number")
    def amount_is_positive(self, event: AwardEvent) -> bool:
        return type(event.amount) is int and event.amount > 0

    @effect
    def award(self, event: AwardEvent) -> None:
        actor, before = event.actor, event.actor.level
        actor.add_exp(event.amount)
        self.post(AwardedEvent(actor, event.amount * (before < limit(self.world, "max_level")), actor.level - before))
        if actor.level > before:
            self.post(LevelledEvent(actor, actor.level))


class PlayerAward(Listener):
    gained = Message("{actor} [gain] {amount} experience")
    levelled = Message("{actor} [gain] {amount} experience and [reach] level {actor.level}, with {actor.exp} over")
    at_the_top = Message("{actor} [are] already at the highest level, {actor.level}, so nothing changes")

    @report
    def confirm(self, event: AwardedEvent) -> None:
        self.tell(
            event.actor, (self.levelled if event.levels else self.gained if event.amount else self.at_the_top)(), event
        )
