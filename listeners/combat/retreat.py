from ...engine.bus import Listener, Report, check, effect
from ...engine.systems.combat.fight import GAP, LONG_RANGE, assailants, foe_of, pressing
from ...engine.systems.combat.odds import chance_to_break_away
from ...engine.world import Chance
from ...events.combat.retreat import CorneredEvent, HoldBackChore, RetreatedEvent, RetreatEvent


class Retreat(Listener):
    @check("{actor} [are] not in a fight")
    def actor_is_in_a_fight(self, event: RetreatEvent) -> bool:
        return foe_of(event.actor) is not None or bool(assailants(event.actor))

    @check("{actor} can back off no further without fleeing")
    def there_is_room_to_retreat(self, event: RetreatEvent) -> bool:
        return event.actor[GAP] < LONG_RANGE

    @effect
    def retreat(self, event: RetreatEvent) -> None:
        if not self.delegate(HoldBackChore(event.actor)):
            event.actor[GAP] = LONG_RANGE
            self.post(RetreatedEvent(event.actor))


class BreakingAway(Listener):
    @effect
    def held_back(self, chore: HoldBackChore) -> bool:
        actor = chore.actor
        foe = min(pressing(actor), key=lambda one: chance_to_break_away(actor, one), default=None)
        if foe is None or Chance(actor).percent(chance_to_break_away(actor, foe)):
            return False
        self.post(CorneredEvent(actor, foe))
        return True


class PlayerRetreat(Listener):
    retreated = Report(RetreatedEvent, "{actor} [back] out of reach")
    cornered = Report(CorneredEvent, "{actor} [try] to get away, but {foe} will not let {actor:them} go")
