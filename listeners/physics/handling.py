"""Putting, dropping and taking, where the plain verb would only refuse: bodies, heavy things, fires and heads."""

from typing import Any

from ...engine.bus import Listener, Message, Result, check, effect, instead, react
from ...engine.systems.combat.health import is_alive
from ...engine.systems.crime.law import LAWFUL, THEFT
from ...engine.systems.items.carrying import carrier_of
from ...engine.systems.items.gold import pay
from ...engine.systems.items.ownership import OWNER, speaks_for
from ...engine.systems.land.rights import may
from ...engine.systems.matter.draughts import ESSENCE, STEEPS, VOLATILE, is_potent
from ...engine.systems.matter.elements import INSTIGATOR
from ...engine.systems.matter.fire import FIRE, FLAMMABLE, STEADY, is_large
from ...engine.systems.matter.flow import PUDDLE
from ...engine.systems.matter.liquids import ENDLESS, LIQUID, LITRE, counts_as, mixture_of, room_in, volume_of
from ...engine.systems.matter.properties import LIFTS, WET, hardness_of, weight_of
from ...engine.systems.minds.awareness import ASLEEP
from ...engine.systems.physics.force import BIDDABLE, is_docile, is_limp, mass_of
from ...engine.systems.physics.terrain import CUSHIONS, DAUBS, DEPTH, HAMPERS, TERRAIN, VAULTED, flood_of
from ...engine.systems.physics.ties import BOND, is_rope
from ...engine.systems.space.heights import perch_of
from ...engine.systems.space.routes import STEED
from ...engine.systems.stats.afflictions import is_helpless
from ...engine.systems.stats.body import WOUNDS
from ...engine.systems.talk.topics import can_talk
from ...engine.systems.trade.worth import value_of
from ...engine.world import Character, Entity
from ...engine.world.manner import manner_of
from ...engine.world.perception import beyond
from ...engine.world.traits import BURNING, CONTAINER, DISPLAYS, FIXED, GOLD, NPC, SUPPORTER
from ...events.combat.attack import StruckEvent, ThrowEvent
from ...events.combat.health import HurtEvent
from ...events.combat.loot import LootEvent
from ...events.combat.treat import TreatEvent
from ...events.crime.crime import CommitChore
from ...events.crime.pickpocket import LiftedEvent
from ...events.crime.steal import MarkStolenChore
from ...events.items.drop import DropEvent
from ...events.items.give import GiveEvent
from ...events.items.put import PlacedEvent, PutEvent
from ...events.items.take import TakeEvent, TakenEvent
from ...events.land.demolish import DemolishEvent
from ...events.liquids.amounts import DrainEvent, SpillEvent
from ...events.liquids.dip import DipEvent
from ...events.liquids.pour import PourEvent
from ...events.magic.afflict import AfflictedEvent
from ...events.matter.burn import BurnEvent
from ...events.matter.expose import ExposeEvent
from ...events.matter.extinguish import ExtinguishedEvent
from ...events.matter.work import BreakEvent
from ...events.minds.wake import StartleChore
from ...events.notice.errands import PartakeEvent
from ...events.notice.evidence import FoistEvent
from ...events.physics.force import HeaveEvent, RifleEvent, SeizeEvent, ToppledEvent, ToppleEvent
from ...events.physics.lob import LobEvent
from ...events.physics.terrain import DrapeEvent
from ...events.physics.ties import LashedEvent, LashEvent
from ...events.places.go import GoEvent
from ...events.space.climb import ClimbedEvent, ClimbEvent
from ...events.space.search import SearchedEvent, SearchEvent
from ...events.story.effects import TaggedEvent, UntagEvent

# In kilograms: the most that can be picked up while it struggles.
_A_HANDFUL = 8
# And the most while it does not.
_AN_ARMFUL = 25
# The minutes for which what a searched captive has stays in view.
_TURNED_OUT = 10
# In litres.
_STEEPED = 0.1


def _is_unwieldy(actor: Character, item: Entity) -> bool:
    return (
        not item[FIXED]
        and not item.is_within(actor)
        and (mass_of(item) > _A_HANDFUL if item.section == "characters" else weight_of(item) > actor[LIFTS])
    )


class Manhandling(Listener):
    def wants(self, kind: type[Any]) -> bool:
        return self.world[TERRAIN]

    @instead(order="last")
    def put_it_some_other_way(self, event: PutEvent) -> Result | None:
        actor, item, holder = event.actor, event.item, event.holder
        if holder is item or holder is actor:
            return None
        if (bearer := carrier_of(holder)) is not None and bearer[NPC] and holder[CONTAINER] and can_talk(bearer):
            return None if bearer is actor else self.attempt(FoistEvent(actor, item, bearer))
        if holder[DEPTH] and manner_of(event).relation in ("over", "across"):
            return self.attempt(HeaveEvent(actor, item, "", holder, "across"))
        # A dog that is put on the scales is not flung at them.
        is_open = holder[CONTAINER] or holder[SUPPORTER] or holder[BURNING] or holder[LIQUID] or holder[DEPTH]
        if _is_unwieldy(actor, item) and item is not actor and (is_open or not is_alive(item)):
            relation = manner_of(event).relation or ("in" if holder[CONTAINER] else "on")
            return self.attempt(HeaveEvent(actor, item, "", holder, relation))
        draughts = [one for one in mixture_of(item) if is_potent(one) or one[VOLATILE]] if item[LIQUID] else []
        is_coated = holder.section == "things" and not (holder[CONTAINER] or holder[SUPPORTER] or holder[FIXED])
        if draughts and (is_coated or (holder[LIQUID] and (not holder[ENDLESS] or draughts[0][VOLATILE]))):
            return self.attempt(PourEvent(actor, item, holder))
        if (
            holder[FIXED]
            and is_large(holder)
            and not (holder[CONTAINER] or holder[SUPPORTER] or holder[BURNING] or holder.matches("device"))
            and GoEvent(actor, "down").way
        ):
            is_sent_down = manner_of(event).relation in (None, "", "in", "down")
            return self.attempt(LobEvent(actor, item, "down")) if is_sent_down else None
        if is_rope(item) and holder.section == "characters":
            return self.attempt(LashEvent(actor, holder, None, item))
        if (item[DAUBS] or item[HAMPERS]) and not (holder[CONTAINER] or holder[SUPPORTER] or holder[BURNING]):
            return self.attempt(DrapeEvent(actor, holder, item))
        if item[BURNING] and holder[FLAMMABLE] and not (holder[CONTAINER] or holder[SUPPORTER] or holder[BURNING]):
            return self.attempt(BurnEvent(actor, holder, item))
        # A mule is loaded and a dog given its collar, but a coin would not stay on a hen.
        is_borne = manner_of(event).relation != "in" and (
            holder[STEED] or not holder.matches("beast") or item.get("slot") is not None
        )
        if is_borne and is_docile(holder, actor) and perch_of(actor) is None:
            return self.attempt(GiveEvent(actor, item, holder))
        if holder[CONTAINER] or holder[SUPPORTER] or manner_of(event).relation in ("beside", "against", "behind"):
            return None
        if is_alive(holder) and (item.has("soft") or item[CONTAINER]) and perch_of(actor) is None:
            return self.attempt(DrapeEvent(actor, holder, item))
        if isinstance(holder, Character) and is_alive(holder) and is_limp(holder) and perch_of(actor) is None:
            return self.attempt(FoistEvent(actor, item, holder))
        is_dropped_on = is_alive(holder) and perch_of(actor) is not None
        return (
            self.attempt(LobEvent(actor, item, "", holder))
            if is_dropped_on or (holder[BURNING] and (holder[FIXED] or is_large(holder)))
            else None
        )

    @instead(order="last")
    def throw_a_line(self, event: GiveEvent) -> Result | None:
        is_down = (holder := event.recipient.parent) is not None and holder[DEPTH] and holder is not event.actor.parent
        return (
            self.attempt(LashEvent(event.actor, event.recipient, None, event.item))
            if is_down and is_rope(event.item)
            else None
        )

    @instead(order="last")
    def let_it_fall(self, event: DropEvent) -> Result | None:
        is_aloft = perch_of(event.actor) is not None and event.item.is_within(event.actor)
        return (
            self.attempt(LobEvent(event.actor, event.item, "down"))
            if is_aloft and not GoEvent(event.actor, "down").way
            else None
        )

    @instead(order="last")
    def send_what_cannot_be_thrown(self, event: LobEvent | ThrowEvent) -> Result | None:
        item, direction = (event.item, event.direction) if isinstance(event, LobEvent) else (event.weapon, "")
        if item is None or item is event.actor:
            return None
        if _is_unwieldy(event.actor, item):
            return self.attempt(HeaveEvent(event.actor, item, direction, None if direction else event.target, "in"))
        is_alive_in_hand = isinstance(event, ThrowEvent) and item.section == "characters"
        return self.attempt(LobEvent(event.actor, item, "", event.target)) if is_alive_in_hand else None

    @instead(order="last")
    def lay_hands_on(self, event: TakeEvent) -> Result | None:
        """A small creature can be picked up, and a captive robbed."""
        actor, item, holder = event.actor, event.item, carrier_of(event.item)
        is_small = (
            isinstance(item, Character)
            and item[NPC]
            and mass_of(item) <= (actor[LIFTS] if is_limp(item) else _AN_ARMFUL if item[BIDDABLE] else _A_HANDFUL)
        )
        is_rifled = (
            holder is not None and holder is not actor and holder[NPC] and is_limp(holder) and item.parent is holder
        )
        if item.parent is actor or not (is_rifled or (is_small and holder is None)):
            return None
        return self.attempt(SeizeEvent(actor, item))

    @instead(order="last")
    def go_through_the_pockets(self, event: SearchEvent | LootEvent) -> Result | None:
        one = event.item if isinstance(event, SearchEvent) else event.target
        if not isinstance(one, Character) or not (is_alive(one) and one[NPC] and is_limp(one)):
            return None
        return self.attempt(RifleEvent(event.actor, one, isinstance(event, LootEvent)))

    @check("{actor} [have] no room for {item}")
    def inventory_has_room(self, event: SeizeEvent) -> bool:
        return event.actor.has_room_for(event.item) and not event.item[FIXED]

    @effect
    def seize(self, event: SeizeEvent) -> None:
        actor, item, origin = event.actor, event.item, event.item.parent
        victim = carrier_of(item) or item[OWNER]
        self.move(item, actor)
        self.post(TakenEvent(actor, item, origin))
        if victim is not None and not speaks_for(actor, victim) and (victim[LAWFUL] or item[OWNER] is victim):
            self.delegate(MarkStolenChore(actor, item, victim))
            self.delegate(CommitChore(actor, THEFT, victim, value_of(item)))

    @effect
    def rifle(self, event: RifleEvent) -> None:
        actor, one = event.actor, event.target
        self._turn_out(one)
        self.post(SearchedEvent(actor, one, one.contents))
        if event.taking:
            if one[GOLD]:
                self.post(LiftedEvent(actor, one, None, one[GOLD]))
            pay(one[GOLD], one, actor)
            self.attempt_all(SeizeEvent(actor, thing) for thing in one.contents)

    @react
    def lay_open(self, event: LashedEvent | AfflictedEvent) -> None:
        for one in event.ends if isinstance(event, LashedEvent) else [event.target]:
            if is_alive(one) and one[NPC] and (one[BOND] is not None or (one[ASLEEP] and is_helpless(one))):
                self._turn_out(one)

    def _turn_out(self, one: Entity) -> None:
        if not one[DISPLAYS]:
            one[DISPLAYS] = True
            self.world.schedule(one, DISPLAYS.name, _TURNED_OUT, UntagEvent(one, DISPLAYS.name))

    @instead(order="late")
    def make_room_for_a_dose(self, event: PourEvent) -> None:
        """A little can always be added to what is full: as much slops over."""
        vessel, target = event.vessel, event.target
        if target is not None and event.fills and not target[ENDLESS] and not room_in(target) and vessel is not target:
            liquids = mixture_of(vessel)
            if any(map(is_potent, liquids)) and may(event.actor, "take", target):
                self.attempt(DrainEvent(target, min(volume_of(vessel), volume_of(target) // 2) / LITRE))

    @react
    def steep(self, event: PlacedEvent) -> None:
        """A herb gives some of its virtue to the drink that it is put in."""
        herb, vessel = event.item, event.holder
        if herb[STEEPS] and vessel[LIQUID] and not vessel[DEPTH] and herb.parent is vessel:
            if (essence := herb[ESSENCE]) is not None:
                self.attempt(DrainEvent(vessel, _STEEPED))
                self.attempt(SpillEvent(essence, vessel, _STEEPED, event.actor))
            self.destroy(herb)
            self.announce(self.steeps() if essence else self.dissolves(), event)
            self.soon(vessel, "partake", PartakeEvent(vessel), 3)

    steeps, dissolves = Message("{item} [steep] in {holder}"), Message("{item} [dissolve]")

    @instead(order="last")
    def dash_it_down(self, event: BreakEvent) -> Result | None:
        item = event.item
        is_fragile = (
            item.matches("breakable") and hardness_of(item) < 2 and not item[FIXED] and item.section == "things"
        )
        is_by_hand = event.strength(event.chosen_tool()) <= hardness_of(item)
        return self.attempt(ToppleEvent(event.actor, item)) if is_fragile and is_by_hand else None

    @instead(order="late")
    def bind_the_unhurt(self, event: TreatEvent) -> Result | None:
        """To bind someone with a rope, or someone with no wound, is to tie them up."""
        actor, target, cord = event.actor, event.target, event.item
        is_meant = is_rope(cord) if cord is not None else not target[WOUNDS] and is_limp(target)
        return self.attempt(LashEvent(actor, target, None, cord)) if is_meant and target is not actor else None

    @instead(order="late")
    def climb_over(self, event: ClimbEvent) -> Result | None:
        actor, fence = event.actor, event.item
        to = next(iter(beyond(fence, actor.place)), None) if fence[VAULTED] else None
        if to is None or not may(actor, "enter", to):
            return None
        self.post(ClimbedEvent(actor, fence))
        self.move(actor, to)
        return Result("done")

    @instead(order="last")
    def duck(self, event: DipEvent) -> Result | None:
        is_ducked = _is_unwieldy(event.actor, event.item) and event.vessel[CONTAINER] and event.vessel[FIXED]
        return self.attempt(HeaveEvent(event.actor, event.item, "", event.vessel, "in")) if is_ducked else None

    @instead(order="last")
    def pull_it_down(self, event: DemolishEvent) -> Result | None:
        actor, thing = event.actor, event.structure
        return None if thing[FIXED] else self.attempt((TakeEvent if mass_of(thing) < 1 else ToppleEvent)(actor, thing))

    @react
    def scatter_the_coals(self, event: ToppledEvent) -> None:
        fire = event.item
        if fire[BURNING] and fire.parent is not None:
            fuel = (one for one in fire.parent.contents if counts_as(one, FLAMMABLE.name) and not one[BURNING])
            for one in sorted(fuel, key=lambda one: not one[PUDDLE])[:1]:
                self.attempt(ExposeEvent(one, FIRE, 2, event.actor, fire))

    @react
    def wake_with_a_splash(self, event: TaggedEvent) -> None:
        one = event.thing
        if event.tag == WET.name and isinstance(one, Character):
            self.delegate(StartleChore(one))
        # Fire finds what is explosive, even inside something shut.
        for inner in one.contents if event.tag == BURNING.name and one.section == "things" else ():
            if inner[VOLATILE]:
                self.attempt(ExposeEvent(inner, FIRE, 2, one[INSTIGATOR], one))

    @react
    def knock_out_a_light(self, event: StruckEvent) -> None:
        light = event.target
        if light.exists and light[BURNING] and light[STEADY] and not is_large(light):
            self.attempt(UntagEvent(light, BURNING.name))
            self.post(ExtinguishedEvent(event.actor, light))

    @instead(order="last")
    def land_softly(self, event: HurtEvent) -> Result | None:
        place = event.target.place if event.cause == "falling" else None
        soft = (one for one in place.contents if one[CUSHIONS] or one is flood_of(place)) if place else iter(())
        if (cushion := next(soft, None)) is None:
            return None
        self.announce(self.cushioned(cushion=cushion), event)
        return Result("done")

    cushioned = Message("{cushion} [break] {target:s} fall")
