from ...engine.bus import Listener, Message, effect, report
from ...engine.systems.story.players import tally
from ...engine.world.shapes import limit
from ...engine.world.world import SCORE
from ...events.gear.status import StatusEvent, StatusShownEvent


class Status(Listener):
    @effect
    def review(self, event: StatusEvent) -> None:
        self.post(StatusShownEvent(event.actor))


class PlayerStatus(Listener):
    who = Message("{actor:line}")
    experience = Message("Experience: {actor.exp} of {needed} to the next level")
    at_the_top = Message("Experience: at the highest level")
    gold = Message("Gold: {actor.gold}")
    score = Message("Score: {score}")

    @report(order="heading")
    def show(self, event: StatusShownEvent) -> None:
        actor, score = event.actor, tally(event.actor)[SCORE]
        rising = actor.level < limit(self.world, "max_level")
        lines = [self.who(), self.experience(needed=actor.exp_needed) if rising else self.at_the_top(), self.gold()]
        for line in (*lines, *([self.score(score=score)] if score else [])):
            self.tell(actor, line, event)
