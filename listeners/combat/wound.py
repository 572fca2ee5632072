from ...engine.bus import Listener, Report, check, effect
from ...engine.systems.combat.health import is_alive
from ...engine.systems.combat.weapons import held_by, is_weapon
from ...engine.systems.stats.body import WOUNDS, hands_of, parts_called, parts_of
from ...engine.world import Chance, Entity
from ...events.combat.body import WoundedEvent, WoundEvent
from ...events.combat.sheathe import SheatheEvent
from ...events.items.drop import DropEvent
from .hold import crowded_out


def random_part(target: Entity, dice: Chance) -> str:
    """A larger part is struck more often."""
    parts = parts_of(target)
    mark = dice.between(1, sum(part.size for part in parts.values()))
    return next(name for name, part in parts.items() if (mark := mark - part.size) <= 0)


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
        target[WOUNDS] += (part,)
        self.post(WoundedEvent(target, part))
        for thing in crowded_out(sorted(held_by(target), key=is_weapon, reverse=True), hands_of(target)):
            if not self.attempt(DropEvent(target, thing)):
                self.attempt(SheatheEvent(target, thing))


class PlayerWound(Listener):
    wounded = Report(WoundedEvent, "{target:s} {part} is wounded")
