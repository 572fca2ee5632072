"""Draughts in food, on blades, in splashes and in fumes; and food that goes bad."""

from collections.abc import Iterable
from typing import Any

from ...engine.bus import (
    BeganEvent,
    ConnectedEvent,
    Listener,
    Message,
    Result,
    SpawnedEvent,
    effect,
    instead,
    react,
    report,
)
from ...engine.script.rules import RULES
from ...engine.systems.combat.health import is_alive
from ...engine.systems.combat.weapons import SHOOTS, held_by
from ...engine.systems.items.carrying import carrier_of
from ...engine.systems.items.food import EDIBLE
from ...engine.systems.matter.draughts import (
    DELIVERY,
    EDGE,
    ENCHANTMENT,
    ESSENCE,
    FILTERED,
    FUMING,
    KEEPS,
    LACED,
    STEEPS,
    SWADDLED,
    VOLATILE,
    is_potent,
)
from ...engine.systems.matter.fire import FIRE, FLAMMABLE, OILY, WATER
from ...engine.systems.matter.flow import ACTS_AS, PUDDLE, SLIPPERY
from ...engine.systems.matter.liquids import DRUNK, ENDLESS, LIQUID, MOUTHFUL, Mixture, mixture_of, packed, volume_of
from ...engine.systems.matter.properties import WET, hardness_of, size_of
from ...engine.systems.minds.awareness import people_in
from ...engine.systems.notice.errands import eats
from ...engine.systems.physics.terrain import DEPTH, HAMPERS, flood_of
from ...engine.systems.physics.ties import CORD, HANGS, rig_of
from ...engine.systems.stats.totals import in_use
from ...engine.world import Character, Entity, those_with
from ...engine.world.traits import BURNING, CLOSED, STOCKIST
from ...events.combat.attack import ShootEvent, StruckEvent, ThrowEvent
from ...events.combat.health import HurtEvent
from ...events.items.eat import EatenEvent
from ...events.liquids.drink import DrankEvent
from ...events.liquids.handling import AddChore, DrawChore, LoseChore, PoolChore, WellChore, WetChore
from ...events.matter.draughts import DoseChore
from ...events.matter.expose import ExposeEvent
from ...events.physics.force import CastInChore, LandedEvent, PlungeChore
from ...events.physics.lob import LobEvent
from ...events.places.examine import ExaminedEvent
from ...events.places.go import ArrivedEvent
from ...events.story.effects import UntagEvent
from ...events.trade.buy import BoughtEvent

_ROT = "rot"


def _volatile(mixture: Mixture) -> Mixture:
    return {liquid: amount for liquid, amount in mixture.items() if liquid[VOLATILE]}


class Delivery(Listener):
    fumes = Message("Fumes of {name} roll off {thing}")
    cloud = Message("A cloud of {name} fills the air")
    holds_breath = Message("{actor} [hold] {actor:their} breath until it clears")
    floats = Message("The {name} spreads over {thing}")
    splashes = Message("{item} [burst] over {target}")

    def wants(self, kind: type[Any]) -> bool:
        return self.world[DELIVERY] or kind is DoseChore

    @effect
    def dose(self, chore: DoseChore) -> None:
        target = chore.target
        with self.for_the_credit_of(chore.actor):
            for liquid, amount in chore.mixture.items():
                if (drunk := liquid[DRUNK]) is not None and is_alive(target):
                    self.attempt_all(drunk.events({"self": target, "actor": target, "dose": min(1, amount / MOUTHFUL)}))

    @effect(order="early")
    def carry_in(self, chore: WetChore) -> None:
        thing, actor = chore.thing, chore.actor
        potent = {liquid: amount for liquid, amount in chore.mixture.items() if is_potent(liquid)}
        if not potent or chore.through is not None:
            if thing[LACED] and any(WATER in liquid[ACTS_AS] for liquid in chore.mixture) and not thing[EDIBLE]:
                thing[LACED] = None
        elif isinstance(thing, Character):
            self.delegate(DoseChore(thing, potent, actor))
        elif thing[BURNING] and thing.place is not None:
            self._fume(thing, {liquid: amount for liquid, amount in potent.items() if not liquid[FLAMMABLE]}, actor)
        # Poison has a coat of its own.
        elif laced := packed(
            {liquid: min(amount, MOUTHFUL) for liquid, amount in potent.items() if not liquid[ACTS_AS]}
        ):
            thing[LACED] = laced

    @effect(order="early")
    def taint(self, chore: AddChore) -> None:
        """What never runs dry holds a dose for the next who drinks."""
        if chore.vessel[ENDLESS] and (potent := list(filter(is_potent, chore.mixture))):
            chore.vessel[LACED] = packed({one: min(MOUTHFUL, chore.mixture[one]) for one in potent})

    @effect(order="early")
    def work_on_open_water(self, chore: AddChore) -> None:
        if chore.vessel[ENDLESS]:
            self.delegate(WetChore(chore.vessel, _volatile(chore.mixture), chore.actor))
            slick = {one: amount for one, amount in chore.mixture.items() if one[FLAMMABLE] and one[SLIPPERY]}
            if chore.vessel[DEPTH] > 0 and slick:
                self.announce(self.floats(name=next(iter(slick)).name, thing=chore.vessel), SpawnedEvent(chore.vessel))
                self.delegate(WellChore(chore.vessel, slick))
                self.delegate(PoolChore(chore.vessel, slick, chore.actor))

    @effect(order="early")
    def rise_from_the_spill(self, chore: PoolChore) -> None:
        if not chore.at[PUDDLE]:
            self._fume(chore.at, {one: amount for one, amount in chore.mixture.items() if one[FUMING]}, chore.actor)
        if (water := flood_of(chore.at.place)) is not None:
            self.delegate(WetChore(water, _volatile(chore.mixture), chore.actor))

    @effect(before="usual")
    def burst(self, chore: CastInChore) -> None:
        """What acts by its element does so on the fire or the water that it is thrown into."""
        vessel = chore.thing
        if vessel.section == "things" and _volatile(mixture_of(vessel)):
            spilt = self.delegate(DrawChore(vessel, volume_of(vessel)))
            self.delegate(LoseChore(vessel, spilt))
            self.announce(self.splashes(item=vessel, target=chore.target), SpawnedEvent(chore.target))
            self.delegate(WetChore(chore.target, spilt, chore.actor))

    def _fume(self, source: Entity, mixture: Mixture, actor: Character | None) -> None:
        """Whoever makes the fumes knows to hold their breath."""
        if mixture and (place := source.place) is not None:
            message = self.fumes if source.section == "things" else self.cloud
            self.announce(message(name=next(iter(mixture)).name, thing=source), SpawnedEvent(source), place)
            if actor is not None and actor.place is place and not FILTERED.answer(actor):
                self.tell(actor, self.holds_breath(actor=actor))
            for one in people_in(place):
                if one is not actor and not FILTERED.answer(one):
                    self.delegate(DoseChore(one, mixture, actor))

    @instead(order="last")
    def turn_the_flames(self, event: HurtEvent) -> Result | None:
        """Wet cloth takes one blast of fire, and is dried by it."""
        if event.cause != FIRE or not SWADDLED.answer(event.target):
            return None
        self.announce(self.steams(), event)
        self.attempt_all(UntagEvent(one, WET.name) for one in in_use(event.target) if one[WET])
        return Result("done")

    steams = Message("{target:s} wet clothes take the flames, and steam dry")

    @react
    def boil_off(self, event: ExposeEvent) -> None:
        vessel = event.thing
        if event.element == FIRE and event.through is None and vessel[STEEPS] and (essence := vessel[ESSENCE]):
            self._fume(vessel, {essence: MOUTHFUL // 2}, event.actor)
            if not vessel[BURNING]:
                self.destroy(vessel)
                return
        if event.element == FIRE and event.through is None and vessel[LIQUID] and not vessel[ENDLESS]:
            potent = {
                one: amount for one, amount in mixture_of(vessel).items() if is_potent(one) and not one[FLAMMABLE]
            }
            if potent:
                self._fume(vessel, potent, event.actor)
                self.delegate(LoseChore(vessel, self.delegate(DrawChore(vessel, volume_of(vessel)))))

    @react
    def pass_it_on(self, event: EatenEvent | DrankEvent | StruckEvent) -> None:
        bearer, target = (event.weapon, event.target) if isinstance(event, StruckEvent) else event.entities()[1::-1]
        if bearer is None or not isinstance(target, Character):
            return
        if (laced := bearer[LACED]) is not None:
            bearer[LACED] = None
            self.delegate(DoseChore(target, dict(laced.parts), event.actor))
        if isinstance(event, StruckEvent):
            weapons = (
                bearer,
                *(one for one in held_by(event.actor) if one[SHOOTS] and event.style == ShootEvent.style),
            )
            for essence in filter(None, (one[ENCHANTMENT] for one in weapons)):
                if element := essence[EDGE]:
                    self.attempt(HurtEvent(target, 1 + event.actor.level // 4, element, event.actor))
                    self.attempt(ExposeEvent(target, element, 1, event.actor, bearer))

    @instead(order="later")
    def throw_for_what_it_does(self, event: ThrowEvent) -> Result | None:
        """A flask, a net, a handful of sand or a scrap of food need only come near. A pack's rule on it comes first."""
        actor, item, target = event.actor, event.weapon, event.target
        if item is None or any(
            one.kind is ThrowEvent for thing in (item, target) for rule in thing[RULES] for one in rule.on
        ):
            return None
        if not item[HAMPERS] and not item[LIQUID] and (dust := those_with(HAMPERS, item.contents)):
            return self.attempt(LobEvent(actor, dust[0], "", target))
        is_spread = item[HAMPERS] or item[CORD] or (item.has("soft") and size_of(item) >= 2)
        is_lobbed = (
            item[LIQUID]
            or eats(target, item)
            or (item[BURNING] and (target[OILY] or not is_alive(target)))
            or target[BURNING]
            or target[DEPTH]
        )
        return (
            self.attempt(LobEvent(actor, item, "", target)) if (is_lobbed or is_spread) and not target[HANGS] else None
        )

    @effect(before="usual")
    def splash(self, chore: PlungeChore) -> None:
        """What is open or fragile gives up its liquid where it comes down, and a flame on it lights that."""
        vessel, target, actor = chore.thing, chore.victim, chore.actor
        is_sound = vessel[CLOSED] and not (vessel.matches("breakable") and hardness_of(vessel) < 2)
        if not vessel[LIQUID] or is_sound or vessel.section != "things" or chore.to[LIQUID]:
            return
        spilt = self.delegate(DrawChore(vessel, volume_of(vessel)))
        if target is None and chore.metres > 1 and chore.to is not vessel.place:
            target = next(iter(people_in(chore.to)), None)
        if target is not None:
            self.announce(self.splashes(item=vessel, target=target), LandedEvent(vessel, target, actor))
            self.delegate(WetChore(target, spilt, actor))
        puddle = self.delegate(PoolChore(chore.to, spilt, actor))
        if those_with(BURNING, (*rig_of(vessel), *vessel.contents, target or vessel)):
            for one in filter(None, (puddle, target)):
                self.attempt(ExposeEvent(one, FIRE, 2, actor, vessel))

    @react(order="late")
    def start_to_turn(self, event: ArrivedEvent | BeganEvent | ConnectedEvent | SpawnedEvent | BoughtEvent) -> None:
        """Food that no player has been near has no timer, and nor has a merchant's."""
        first = event.entities()[0]
        if isinstance(event, SpawnedEvent):
            things: Iterable[Entity] = [first]
        else:
            things = (first.place or first).descendants() if self.audience.is_played(first) else ()
        for food in [
            one for one in things if one[KEEPS] and self.world.due(one, _ROT) is None and not one.has("rotten")
        ]:
            if not ((holder := carrier_of(food)) is not None and holder[STOCKIST]):
                self.world.schedule(food, _ROT, food[KEEPS], ExposeEvent(food, "decay"))


class PlayerDelivery(Listener):
    laced = Message("{item:they} [smell] of {names}")

    @report(order="state")
    def describe(self, event: ExaminedEvent) -> None:
        if (laced := event.item[LACED]) is not None:
            self.tell(event.actor, self.laced(names=[liquid.name for liquid, _ in laced.parts]), event)
