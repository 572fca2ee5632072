"""Driving a creature off with what it dreads."""

from ...engine.bus import Listener, Message, check, effect, react
from ...engine.systems.combat.fight import MEEK, assailants
from ...engine.systems.combat.health import is_alive, max_health
from ...engine.systems.matter.fire import FIRE
from ...engine.systems.minds.awareness import (
    company_of,
    people_in,
)
from ...engine.systems.notice.errands import (
    BANES,
    FEARS,
    FLIGHT,
)
from ...engine.world import Character, Entity
from ...engine.world.traits import BURNING
from ...events.combat.attack import StruckEvent
from ...events.combat.health import HarmedEvent, HurtEvent
from ...events.combat.hold import HoldEvent
from ...events.notice.errands import ScareEvent, SendChore
from ...events.physics.force import LandedEvent
from ...events.physics.terrain import DrapedEvent


class Scare(Listener):
    brandished = Message("{actor} [brandish] {flame}")
    shooed = Message("{actor} [shoo] {target} away")
    unmoved = Message("{target} [are] not afraid of it")

    @check("{actor} [have] nothing to brandish")
    def there_is_a_flame(self, event: ScareEvent) -> bool:
        return _brandished(event) is not None or (event.target is not None and event.target[MEEK])

    @effect
    def scare(self, event: ScareEvent) -> None:
        target, thing = event.target, _brandished(event)
        self.announce(self.shooed() if thing is None else self.brandished(flame=thing), event)
        for one in company_of(event.actor):
            if (target is one and one[MEEK]) or (target in (None, one) and thing is not None and _dreads(one, thing)):
                self.delegate(SendChore(one, one.place or one, FLIGHT))
            elif target is one:
                self.announce(self.unmoved(), event)

    @react(order="late")
    def recoil(self, event: StruckEvent | DrapedEvent) -> None:
        thing, target = event.weapon if isinstance(event, StruckEvent) else event.item, event.target
        if thing is not None and isinstance(target, Character) and is_alive(target) and _is_a_bane(thing, target):
            self.attempt(HurtEvent(target, max(1, max_health(target) // 3), thing.name, event.actor))

    @react
    def hold_it_up(self, event: HoldEvent) -> None:
        """To take a flame in hand in a fight is to brandish it."""
        foes = (one for one in assailants(event.actor) if "fire" in one[FEARS]) if event.item[BURNING] else ()
        if any(foes):
            self.attempt(ScareEvent(event.actor, None, event.item))

    @react(order="late")
    def bolt_when_struck(self, event: StruckEvent) -> None:
        one = event.target
        if isinstance(one, Character) and is_alive(one) and one[MEEK] and "shout" in one[FEARS] and one.place:
            self.delegate(SendChore(one, one.place, FLIGHT))

    @react(order="late")
    def shy_from_a_burn(self, event: HarmedEvent | LandedEvent) -> None:
        is_burnt = event.cause == FIRE if isinstance(event, HarmedEvent) else event.thing[BURNING]
        scorched = [event.target] if isinstance(event, HarmedEvent) else people_in(event.thing.place or event.thing)
        for one in scorched if is_burnt and not getattr(event, "spell", None) else ():
            if "fire" in one[FEARS] and (place := one.place) is not None:
                self.delegate(SendChore(one, place, FLIGHT))


def _is_a_bane(thing: Entity, one: Entity) -> bool:
    return any(map(thing.matches, one[BANES]))


def _dreads(one: Entity, thing: Entity) -> bool:
    return (thing[BURNING] and "fire" in one[FEARS]) or _is_a_bane(thing, one)


def _brandished(event: ScareEvent) -> Entity | None:
    fit = (one for one in event.actor.contents if one[BURNING] or (event.target and _dreads(event.target, one)))
    return event.item or next(fit, None)
