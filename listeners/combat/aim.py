"""What is shot, thrown or cast needs a clear line, and carries only so far."""

from math import ceil

from ...engine.bus import Listener, Message, Verdict, check
from ...engine.world.perception import barrier
from ...events.combat.attack import ShootEvent, ThrowEvent
from ...events.combat.weapons import RANGE
from ...events.magic.cast import SPELL_RANGE, CastEvent
from ...events.matter.properties import weight_of
from ...events.space.positions import distance, throwing_range
from .attack import Blow


class Aim(Listener):
    in_the_way = Message("{obstacle} [are] in the way")
    too_far = Message("{target} [are] {metres} metres away, and that carries only {most}")

    @check()
    def line_is_clear(self, event: ShootEvent | ThrowEvent | CastEvent) -> Verdict:
        obstacle = None if event.target is None else barrier(event.actor, event.target)
        return obstacle is None or self.in_the_way(obstacle=obstacle)

    @check()
    def target_is_in_range(self, event: ShootEvent | ThrowEvent | CastEvent) -> Verdict:
        if isinstance(event, CastEvent):
            target, most = event.aimed_at, event.spell[SPELL_RANGE]
        elif (weapon := Blow.of(event).weapon) is not None:
            target = event.target
            most = weapon[RANGE] if isinstance(event, ShootEvent) else throwing_range(weight_of(weapon))
        else:
            return True
        metres = 0 if target is None else distance(event.actor, target) or 0
        return metres <= most or self.too_far(target=target, metres=ceil(metres), most=int(most))
