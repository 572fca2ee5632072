from ...engine.bus import Listener, Message, check, effect, report
from ...engine.systems.combat.health import health, is_alive
from ...engine.systems.combat.weapons import crowded_out, held_by, is_weapon
from ...engine.systems.stats.body import WOUNDS, hands_of, parts_called, random_part
from ...engine.world import Chance
from ...events.combat.attack import StruckEvent
from ...events.combat.body import WoundedEvent, WoundEvent
from ...events.combat.sheathe import SheatheEvent
from ...events.items.drop import DropEvent


class Wound(Listener):
    @check("{target} [are] not alive")
    def target_is_alive(self, event: WoundEvent) -> bool:
        return is_alive(event.target)

    @effect
    def wound(self, event: WoundEvent) -> None:
        target, dice = event.target, Chance(event.target)
        called = parts_called(target, event.part)
        part = dice.pick(called) if called else random_part(target, dice)
        if part in target[WOUNDS]:
            return
        before = health(target)
        target[WOUNDS] += (part,)
        self.post(WoundedEvent(target, part, before - health(target)))
        for thing in crowded_out(sorted(held_by(target), key=is_weapon, reverse=True), hands_of(target)):
            if not self.attempt(DropEvent(target, thing)):
                self.attempt(SheatheEvent(target, thing))


class PlayerWound(Listener):
    wounded = Message("{target:s} {part} is wounded")

    @report
    def tell_of_the_wound(self, event: WoundedEvent) -> None:
        """A wound can lower health further than the blow did, and prose gives the figures for both together."""
        blow = self.latest(StruckEvent, target=event.target)
        self.announce(self.wounded(left=health(event.target), amount=event.lost + (blow.amount if blow else 0)), event)
