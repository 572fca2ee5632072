from ...engine.bus import Listener, Message, check, effect, report
from ...engine.systems.combat.fight import GAP, gap
from ...engine.systems.space.positions import ORIGIN, POSITION, offset
from ...events.combat.approach import ApproachedEvent, ApproachEvent


class Approach(Listener):
    @check("{target} [are] already within reach")
    def target_is_at_a_distance(self, event: ApproachEvent) -> bool:
        return event.target is not event.actor and gap(event.actor, event.target) > 0

    @effect
    def approach(self, event: ApproachEvent) -> None:
        left = gap(event.actor, event.target) - 1
        for one in (event.actor, event.target):
            one[GAP] = min(one[GAP], left)
        if event.actor.parent is event.target.parent and (way := offset(event.actor, event.target)) is not None:
            start = event.actor[POSITION] or ORIGIN
            east, north, up = (at + far / (left + 1) for at, far in zip(start, way, strict=True))
            event.actor[POSITION] = east, north, up
        self.post(ApproachedEvent(event.actor, event.target, left))


class PlayerApproach(Listener):
    nearer = Message("{actor} [advance] on {target}")
    in_reach = Message("{actor} [close] with {target}")

    @report
    def tell_of_the_approach(self, event: ApproachedEvent) -> None:
        self.announce(self.nearer() if event.gap else self.in_reach(), event)
