"""What comes of one thing's touching another: a fire, a face, a hand."""

from typing import Any

from ...engine.bus import Listener, Message, Result, instead, react
from ...engine.systems.combat.fight import MEEK, foe_of
from ...engine.systems.combat.health import is_alive
from ...engine.systems.crime.law import LAWFUL
from ...engine.systems.items.carrying import is_anothers
from ...engine.systems.items.food import EDIBLE
from ...engine.systems.matter.draughts import DELIVERY, ESSENCE, LACED, STEEPS, VOLATILE
from ...engine.systems.matter.elements import INSTIGATOR, may_touch
from ...engine.systems.matter.fire import FIRE, OILY, is_ablaze, is_large
from ...engine.systems.matter.flow import PUDDLE
from ...engine.systems.matter.liquids import LIQUID, MOUTHFUL, VESSEL, packed
from ...engine.systems.matter.properties import SHARP, WET, weight_of
from ...engine.systems.minds.awareness import people_in
from ...engine.systems.minds.parties import is_able
from ...engine.systems.notice.evidence import GORE
from ...engine.systems.physics.terrain import DAUBS, GRIPS, HAMPERS, HOT, SET_BY, STINGS, USED_UP, water_around
from ...engine.systems.space.heights import LENGTH
from ...engine.systems.stats.totals import in_use
from ...engine.world import WORN, Character, Item, ItemType, those_with
from ...engine.world.manner import is_alongside, manner_of
from ...engine.world.perception import can_see, doors
from ...engine.world.traits import BURNING, CLOSED, CONTAINER, FIXED, LOCKED, SUPPORTER
from ...events.combat.attack import AttackedEvent, StruckEvent
from ...events.combat.health import HarmedEvent, HealedEvent, HurtEvent
from ...events.items.drop import DropEvent, DroppedEvent
from ...events.items.open import OpenedEvent
from ...events.items.put import PlacedEvent, PutEvent
from ...events.items.take import TakenEvent
from ...events.liquids.dip import CoatEvent
from ...events.liquids.fill import FillEvent
from ...events.liquids.pour import PouredEvent, PourEvent
from ...events.matter.burn import BurnEvent, KindledEvent
from ...events.matter.draughts import DoseChore, DryEvent
from ...events.matter.expose import ExposeEvent, InflictChore
from ...events.physics.force import LandedEvent, OverpowerChore, PlungeChore
from ...events.physics.lob import LobEvent
from ...events.physics.terrain import DrapedEvent, DrapeEvent
from ...events.places.exit import ExitedEvent
from ...events.places.go import ArrivedEvent
from ...events.story.effects import TaggedEvent, UntagEvent
from ...events.talk.regard import RegardEvent

_STING, _SCALD, _HEAT = 2, 6, 3
# In minutes.
_DRIES_IN = 5
_SPLASHED = -10


class Touching(Listener):
    rubs = Message("{actor} [put] some of {item} on {target}")
    presses = Message("{actor} [press] {item} over {target:s} face")
    objects = Message("{target} [splutter] in outrage")

    def wants(self, kind: type[Any]) -> bool:
        return self.world[DELIVERY]

    @instead(order="late")
    def sprinkle_what_is_dry(self, event: PourEvent) -> Result | None:
        actor, item, target = event.actor, event.vessel, event.target
        if item[LIQUID] or item[CONTAINER] or item[VESSEL] or item.section != "things" or item[FIXED]:
            return None
        if target is None:
            return self.attempt(DropEvent(actor, item)) if item.is_within(actor) else None
        is_a_holder = target[CONTAINER] or (target[BURNING] and not item[HAMPERS])
        return self.attempt(PutEvent(actor, item, target) if is_a_holder else DrapeEvent(actor, target, item))

    @instead(order="late")
    def fill_with_what_is_dry(self, event: FillEvent) -> Result | None:
        actor, vessel, source = event.actor, event.vessel, event.source
        if source[LIQUID] or source[VESSEL] or source.section != "things" or source is vessel:
            return None
        if source[BURNING] and source[FIXED]:
            return self.attempt(LobEvent(actor, vessel, "", source))
        return None if source[FIXED] or not vessel[CONTAINER] else self.attempt(PutEvent(actor, source, vessel))

    @instead(order="late")
    def pour_over_what_is_locked(self, event: PourEvent) -> Result | None:
        is_sealed = event.fills and event.target is not None and event.target[LOCKED]
        return self.attempt(CoatEvent(event.actor, event.target, event.vessel)) if is_sealed and event.target else None

    @instead(order="late")
    def rub_it_on(self, event: DrapeEvent) -> Result | None:
        """Mud, salt or soap does its work. A drugged cloth is breathed."""
        actor, item, target = event.actor, event.item, event.target
        if item is None or item is target or not can_see(actor, item) or is_anothers(item, actor):
            return None
        if item[LIQUID] and not item[FIXED]:
            return self.attempt(CoatEvent(actor, target, item))
        if (laced := item[LACED]) is not None and isinstance(target, Character) and target is not actor:
            if self.delegate(OverpowerChore(actor, target)):
                self.announce(self.presses(), event)
                item[LACED] = None
                self.delegate(DoseChore(target, dict(laced.parts), actor))
            return Result("done")
        is_blinding = item[HAMPERS] and (target[BURNING] or (is_alive(target) and target is not actor))
        if not item[DAUBS] or is_blinding or not may_touch(actor, target):
            return None
        self.announce(self.rubs(), event)
        if item[USED_UP]:
            self.destroy(item)
        return self.delegate(InflictChore(actor, target, item[DAUBS], 1))

    @react
    def settle_on(self, event: DrapedEvent) -> None:
        if event.item[DAUBS] and is_alive(event.target):
            self.attempt(ExposeEvent(event.target, event.item[DAUBS], 1, event.actor))

    @instead(order="late")
    def lace_or_balance(self, event: PutEvent) -> Result | None:
        """A pill goes into food, and a pail on top of a door."""
        actor, item, holder = event.actor, event.item, event.holder
        if not item.is_within(actor) or holder[CONTAINER] or holder[SUPPORTER] or is_alongside(event):
            return None
        if holder[EDIBLE] and item[STEEPS] and (essence := item[ESSENCE]) is not None:
            self.announce(self.laces(), event)
            holder[LACED] = packed({essence: MOUTHFUL})
            self.destroy(item)
        elif holder in doors(actor.place or actor) and holder[CLOSED] and manner_of(event).relation != "in":
            if not (item[LIQUID] or weight_of(item) >= 1) or not may_touch(actor, holder):
                return None
            self.announce(self.balances(), event)
            self.move(item, holder)
            item[SET_BY] = actor
        else:
            return None
        return Result("done")

    laces = Message("{actor} [work] {item} into {holder}")
    balances = Message("{actor} [balance] {item} on top of {holder}")

    @react
    def come_down_on_the_opener(self, event: OpenedEvent) -> None:
        actor = event.actor
        for one in those_with(SET_BY, event.item.contents) if not event.item[CONTAINER] else ():
            self.delegate(PlungeChore(one, actor.place or actor, 1, one[SET_BY], actor))

    @react
    def lie_in_the_heat(self, event: PlacedEvent) -> None:
        item, fire = event.item, event.holder
        if fire[BURNING] and (fire[FIXED] or is_large(fire)) and item.parent is fire:
            self.attempt(ExposeEvent(item, FIRE, _HEAT, event.actor))

    @react
    def dry_by_the_fire(self, event: PlacedEvent | DroppedEvent | ArrivedEvent | ExitedEvent | KindledEvent) -> None:
        is_set_down = isinstance(event, PlacedEvent | DroppedEvent)
        one = event.entities()[is_set_down]
        if one[WET] and one.place is not None and water_around(one) is None:
            self.soon(one, "dry", DryEvent(one), _DRIES_IN)

    @react
    def steam_dry(self, event: DryEvent) -> None:
        one = event.thing
        fires = those_with(BURNING, one.place.contents) if one.place and one[WET] and not one[LIQUID] else ()
        if water_around(one) is None and any(fire[FIXED] or is_ablaze(fire) or is_large(fire) for fire in fires):
            self.announce(self.dried(), event)
            self.attempt_all(UntagEvent(each, WET.name) for each in (one, *in_use(one)) if each[WET])

    dried = Message("{thing} [steam] dry by the fire")

    @react
    def run_up_from_the_floor(self, event: TaggedEvent) -> None:
        puddle = event.thing
        is_lit = event.tag == BURNING.name and puddle[PUDDLE]
        for one in those_with(OILY, people_in(puddle.parent)) if is_lit and puddle.parent else ():
            if not one[BURNING]:
                self.attempt(ExposeEvent(one, FIRE, 2, puddle[INSTIGATOR], puddle))

    @react(order="late")
    def let_go_of_it(self, event: BurnEvent) -> None:
        """Nobody holds on to a burning letter. A brand, a fuse and a wick are another matter."""
        item = event.item
        is_meant = item[LENGTH] or item[VOLATILE] or item[OILY] or item[LIQUID] or item[WORN] is not None
        if item.exists and is_ablaze(item) and item.parent is event.actor and not is_meant:
            self.attempt(DropEvent(event.actor, item))

    @react
    def sting_the_hand(self, event: TakenEvent) -> None:
        actor, item = event.actor, event.item
        if (item[STINGS] or (item[HOT] and not item[VESSEL])) and not any(
            one[Item.type] is ItemType.GLOVES or one[GRIPS] for one in actor.contents
        ):
            self.attempt(HurtEvent(actor, _STING, f"the {item.name}"))

    @react
    def scald(self, event: PouredEvent | LandedEvent) -> None:
        vessel, one = event.vessel if isinstance(event, PouredEvent) else event.thing, event.target
        if vessel[HOT] and isinstance(one, Character) and is_alive(one):
            self.attempt(HurtEvent(one, _SCALD, "scalding", event.actor))

    @react
    def take_offence(self, event: PouredEvent) -> None:
        one = event.target
        if isinstance(one, Character) and one is not event.actor and self.latest(HarmedEvent, target=one):
            self.post(AttackedEvent(event.actor, one))
        elif self.latest(HealedEvent, target=one):
            return
        elif isinstance(one, Character) and one[LAWFUL] and is_able(one) and not (one[BURNING] or foe_of(one)):
            self.announce(self.objects(), event)
            self.attempt(RegardEvent(one, _SPLASHED, event.actor))

    @react
    def bloody_the_blade(self, event: StruckEvent) -> None:
        """Only butchery leaves so much as to be noticed."""
        blade, victim = event.weapon, event.target
        if blade is not None and blade[SHARP] and blade.exists and (victim[MEEK] or victim[LAWFUL]) and event.amount:
            self.attempt(ExposeEvent(blade, GORE, through=victim))
