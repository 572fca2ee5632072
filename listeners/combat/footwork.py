from ...engine.bus import Listener, Message, Report, check, effect, report
from ...engine.world import Chance, Character
from ...events.combat.fight import GAP, LONG_RANGE, assailants, foe_of, gap, pressing
from ...events.combat.footwork import ApproachedEvent, ApproachEvent, CorneredEvent, RetreatedEvent, RetreatEvent
from ...events.combat.odds import chance_to_break_away


def held_back(listener: Listener, actor: Character) -> bool:
    """Roll to break away from the foe that is hardest to shake off, and post the failure."""
    foe = min(pressing(actor), key=lambda one: chance_to_break_away(actor, one), default=None)
    if foe is None or Chance(actor).percent(chance_to_break_away(actor, foe)):
        return False
    listener.post(CorneredEvent(actor, foe))
    return True


class Footwork(Listener):
    @check("{target} [are] already within reach")
    def target_is_at_a_distance(self, event: ApproachEvent) -> bool:
        return event.target is not event.actor and gap(event.actor, event.target) > 0

    @effect
    def approach(self, event: ApproachEvent) -> None:
        left = gap(event.actor, event.target) - 1
        for one in (event.actor, event.target):
            one[GAP] = min(one[GAP], left)
        self.post(ApproachedEvent(event.actor, event.target, left))

    @check("{actor} [are] not in a fight")
    def actor_is_in_a_fight(self, event: RetreatEvent) -> bool:
        return foe_of(event.actor) is not None or bool(assailants(event.actor))

    @check("{actor} can back off no further without fleeing")
    def there_is_room_to_retreat(self, event: RetreatEvent) -> bool:
        return event.actor[GAP] < LONG_RANGE

    @effect
    def retreat(self, event: RetreatEvent) -> None:
        if not held_back(self, event.actor):
            event.actor[GAP] = LONG_RANGE
            self.post(RetreatedEvent(event.actor))


class PlayerFootwork(Listener):
    nearer = Message("{actor} [advance] on {target}")
    in_reach = Message("{actor} [close] with {target}")
    retreated = Report(RetreatedEvent, "{actor} [back] out of reach")
    cornered = Report(CorneredEvent, "{actor} [try] to get away, but {foe} will not let {actor:them} go")

    @report
    def tell_of_the_approach(self, event: ApproachedEvent) -> None:
        self.announce(self.nearer() if event.gap else self.in_reach(), event)
