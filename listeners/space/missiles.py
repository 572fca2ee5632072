"""How far things can be thrown and shot, and where they come down."""

import math

from ...engine.bus import Listener, Message, Verdict, check, effect, react
from ...engine.systems.matter.properties import weight_of
from ...engine.systems.space.positions import ORIGIN, POSITION, distance, siblings
from ...engine.world import Entity
from ...engine.world.perception import barrier
from ...events.combat.attack import ShootEvent, StruckEvent, ThrowEvent

# In metres. A throw is for up to a kilogram, and halves when the weight is four times as much.
_THROW, _BOWSHOT = 30, 150


class Missiles(Listener):
    in_the_way = Message("{barrier} [are] in the way")
    too_far = Message("{target} [are] {metres} metres away, and that would carry only {most}")

    @check()
    def nothing_is_in_the_way(self, event: ThrowEvent | ShootEvent) -> Verdict:
        shut = barrier(event.actor, event.target)
        return shut is None or self.in_the_way(barrier=shut)

    @check()
    def target_is_in_range(self, event: ThrowEvent | ShootEvent) -> Verdict:
        actor, target, most = event.actor, event.target, _BOWSHOT
        metres = round(distance(actor, target) or 0) if target.place is actor.place else 0
        if isinstance(event, ThrowEvent):
            most = round(_THROW / math.sqrt(max(1, weight_of(event.weapon) if event.weapon else 0)))
        return metres <= most or self.too_far(metres=metres, most=most)

    @effect(order="late")
    def land_what_was_thrown(self, event: ThrowEvent) -> None:
        _land(event.weapon, event.target)

    @react
    def land_what_was_shot(self, event: StruckEvent) -> None:
        if event.style == ShootEvent.style:
            _land(event.weapon, event.target)


def _land(missile: Entity | None, target: Entity) -> None:
    pair = siblings(missile, target) if missile is not None and missile.exists and target.exists else None
    if pair is not None and pair[0] is missile and pair[1].section != "locations":
        pair[0][POSITION] = pair[1][POSITION] or (pair[0][POSITION] and ORIGIN)
