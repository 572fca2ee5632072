from ...engine.bus import Listener, Message, effect, report
from ...engine.systems.story.players import tally
from ...engine.systems.trade.prices import coins_of, means_of
from ...engine.world.shapes import limit
from ...engine.world.world import SCORE
from ...events.gear.status import StatusEvent, StatusShownEvent


class Status(Listener):
    purse = Message("{actor} [have] {actor.gold} gold")
    points = Message("Your score is {score}")
    in_all = Message("{actor} [have] {gold} gold, counting {coins}")

    @effect
    def review(self, event: StatusEvent) -> None:
        actor, coins = event.actor, coins_of(event.actor)
        if event.of_score and (score := tally(actor)[SCORE]):
            self.tell(actor, self.points(score=score), event)
        elif not event.of_money:
            self.post(StatusShownEvent(actor))
        elif coins:
            self.tell(actor, self.in_all(gold=means_of(actor), coins=coins), event)
        else:
            self.tell(actor, self.purse(), event)


class PlayerStatus(Listener):
    who = Message("{actor:line}")
    experience = Message("Experience: {actor.exp} of {needed} to the next level")
    at_the_top = Message("Experience: at the highest level")
    gold = Message("Gold: {actor.gold}")
    with_coins = Message("Gold: {actor.gold}, and {worth} more in {coins}")
    score = Message("Score: {score}")

    @report(order="heading")
    def show(self, event: StatusShownEvent) -> None:
        actor, score = event.actor, tally(event.actor)[SCORE]
        rising = actor.level < limit(self.world, "max_level")
        coins = coins_of(actor)
        gold = self.with_coins(worth=means_of(actor) - actor.gold, coins=coins) if coins else self.gold()
        lines = [self.who(), self.experience(needed=actor.exp_needed) if rising else self.at_the_top(), gold]
        for line in (*lines, *([self.score(score=score)] if score else [])):
            self.tell(actor, line, event)
