"""Puddles run, dry and trip people; gas spreads, acts and thins. Each timer stops when there is nothing left to do."""

from ...engine.bus import DestroyedEvent, Listener, LoadedEvent, Message, Report, SpawnedEvent, react, report
from ...engine.systems.matter.contact import open_ways, sides_of
from ...engine.systems.matter.elements import INSTIGATOR, may_touch
from ...engine.systems.matter.fire import FIRE, FLAMMABLE
from ...engine.systems.matter.flow import (
    ACTS_AS,
    DRIES,
    FADES,
    FUMED_BY,
    POOLED,
    POOLS_AT,
    PUDDLE,
    SLIPPERY,
    THICK,
    puddle_in,
)
from ...engine.systems.matter.liquids import (
    FROZEN,
    GAS,
    LITRE,
    Mixture,
    counts_as,
    main_liquid,
    mixture_of,
    shifted,
    volume_of,
)
from ...engine.systems.time.calendar import OUTDOORS
from ...engine.world import Character, Entity
from ...engine.world.durations import HOUR
from ...engine.world.traits import BURNING, HELD
from ...events.combat.health import HurtEvent
from ...events.items.drop import DropEvent
from ...events.items.open import OpenedEvent
from ...events.liquids.flow import EvaporateEvent, FlowedEvent, SeepEvent, SlippedEvent, WaftEvent
from ...events.liquids.handling import AddChore, DrawChore, LoseChore, PoolChore, ReleaseChore, StoreChore, WetChore
from ...events.matter.expose import ExposeEvent
from ...events.places.go import WentEvent
from ...events.places.look import LookedEvent
from ...events.story.effects import ChangedEvent, UntaggedEvent

# Smaller differences do not flow, which is why a flood or a cloud comes to rest.
_LEAST_FLOW = LITRE
_LEAST_SLOPE = 10
_FLOOD = 20 * LITRE
_FADES_OUTDOORS = 50
# A gas is noticed at this share of the amount at which it acts.
_NOTICED = 0.1
# A gas that comes in puffs is news only after a pause of this many minutes.
_STILL_NOTICED_FOR = 10


def _is_noticed(gas: Entity, millilitres: int) -> bool:
    return millilitres >= gas[THICK] * LITRE * _NOTICED


def _is_peopled(place: Entity) -> bool:
    return any(isinstance(one, Character) for one in place.contents)


class Puddles(Listener):
    @react
    def run_over(self, event: SeepEvent) -> None:
        puddle, place = event.puddle, event.puddle.parent
        if place is None or puddle[FROZEN]:
            return
        actor = puddle[INSTIGATOR]
        if volume_of(puddle) >= _FLOOD:
            for thing in place.contents:
                if thing is not puddle and thing.section != "locations":
                    self.delegate(WetChore(thing, mixture_of(puddle), actor, puddle))
        ways = [(direction, to) for direction, to in open_ways(place) if direction != "up" and may_touch(actor, to)]
        for direction, to in sorted(ways, key=lambda way: way[0] != "down"):
            here, beyond = volume_of(puddle), puddle_in(to)
            lead = here - (volume_of(beyond) if beyond else 0)
            # Were it all to go down at once, stairs that lead round in a circle would never let it rest.
            amount = min(here - (_LEAST_FLOW if direction == "down" else POOLS_AT), lead // 2)
            if direction == "down" and not any(way == "down" for way, _ in open_ways(to)):
                amount = here - _LEAST_FLOW
            if amount >= max(_LEAST_FLOW, here // _LEAST_SLOPE):
                self._run(puddle, place, to, amount)

    def _run(self, puddle: Entity, place: Entity, to: Entity, amount: int) -> None:
        actor, liquid = puddle[INSTIGATOR], main_liquid(puddle)
        if puddle_in(to) is None and liquid is not None:
            self.post(FlowedEvent(to, liquid, place))
        beyond = self.delegate(PoolChore(to, self.delegate(DrawChore(puddle, amount)), actor))
        if puddle[BURNING] and beyond is not None and counts_as(beyond, FLAMMABLE.name):
            self.attempt(ExposeEvent(beyond, FIRE, 2, actor, puddle))
        for _, neighbour in open_ways(place):
            if (other := puddle_in(neighbour)) is not None:
                self.soon(other, "seep", SeepEvent(other))
        self.soon(puddle, "seep", SeepEvent(puddle))

    @react
    def dry_up(self, event: EvaporateEvent) -> None:
        puddle, liquid = event.puddle, main_liquid(event.puddle)
        if liquid is None or puddle[FROZEN]:
            return
        self.delegate(
            LoseChore(
                puddle, self.delegate(DrawChore(puddle, max(round(liquid[DRIES] * LITRE), volume_of(puddle) // 20)))
            )
        )
        if puddle.exists:
            self.soon(puddle, "evaporate", event, HOUR)

    @react
    def thaw(self, event: UntaggedEvent) -> None:
        if event.tag == FROZEN.name and event.thing[PUDDLE] and event.thing.exists:
            self.delegate(AddChore(event.thing, {}, None))

    @react
    def slip(self, event: WentEvent) -> None:
        if event.to[POOLED] is None or (puddle := puddle_in(event.to)) is None or event.actor.parent is not event.to:
            return
        if puddle[BURNING]:
            self.attempt(ExposeEvent(event.actor, FIRE, 2, puddle[INSTIGATOR], puddle))
        elif puddle[FROZEN] or counts_as(puddle, SLIPPERY.name):
            self.post(SlippedEvent(event.actor, puddle))
            # On another's land, what was dropped could not be picked up again.
            for thing in event.actor.contents if may_touch(event.actor, event.to) else ():
                if thing[HELD]:
                    self.attempt(DropEvent(event.actor, thing))
            self.attempt(HurtEvent(event.actor, 1, "fall"))

    @react
    def flow_through_a_door(self, event: OpenedEvent | DestroyedEvent) -> None:
        opened = isinstance(event, OpenedEvent)
        door = event.item if isinstance(event, OpenedEvent) else event.thing
        actor = event.actor if isinstance(event, OpenedEvent) else door[INSTIGATOR]
        holder = event.origin if isinstance(event, DestroyedEvent) else door.parent
        for place in sides_of(door, holder) if opened or door.has("fixed") else ():
            if (puddle := puddle_in(place)) is not None:
                puddle[INSTIGATOR] = puddle[INSTIGATOR] or actor
                self.soon(puddle, "seep", SeepEvent(puddle))
            if place[GAS]:
                self.delegate(ReleaseChore(place, {}, place[FUMED_BY] or actor))


class Gases(Listener):
    @react
    def stir_the_air(self, event: LoadedEvent | WentEvent) -> None:
        places = self.world.having(GAS) if isinstance(event, LoadedEvent) else [event.to]
        for place in places:
            if place[GAS] and (isinstance(event, WentEvent) or GAS.key not in place.own):
                self.soon(place, "waft", WaftEvent(place))

    @react
    def stir_new_air(self, event: SpawnedEvent | ChangedEvent) -> None:
        """A pack may copy a smoky place, or set the gas in one."""
        if event.thing.section == "locations" and event.thing[GAS]:
            self.soon(event.thing, "waft", WaftEvent(event.thing))

    @react
    def waft(self, event: WaftEvent) -> None:
        place, before = event.place, self.world.version
        actor, air = place[FUMED_BY], mixture_of(place)
        for gas, amount in mixture_of(place).items():
            if strength := min(3, int(amount / LITRE / gas[THICK])):
                for element in gas[ACTS_AS]:
                    self.attempt(ExposeEvent(place, element, strength, actor))
        ways = [to for _, to in open_ways(place) if may_touch(actor, to)]
        for to in ways:
            self._spread(place, to, len(ways) + 1, actor)
        held = mixture_of(place)
        faded = {gas: self._faded(place, gas, amount) for gas, amount in held.items()}
        self.delegate(StoreChore(place, shifted(held, faded, -1)))
        self.delegate(LoseChore(place, faded))
        if not place[GAS]:
            place[FUMED_BY] = None
        elif mixture_of(place) != air or (self.world.version != before and _is_peopled(place)):
            self.soon(place, "waft", event)

    def _spread(self, place: Entity, to: Entity, shares: int, actor: Character | None) -> None:
        here, there = mixture_of(place), mixture_of(to)
        leads = {gas: (amount - there.get(gas, 0)) // shares for gas, amount in here.items()}
        moved: Mixture = {gas: amount for gas, amount in leads.items() if _is_noticed(gas, 2 * amount)}
        if not moved:
            return
        self.delegate(StoreChore(place, shifted(here, moved, -1)))
        self.delegate(ReleaseChore(to, moved, actor))
        for gas, amount in moved.items():
            had, timer = there.get(gas, 0), f"smell of {gas.definition.key}"
            if _is_noticed(gas, had + amount):
                if not _is_noticed(gas, had) and self.world.due(to, timer) is None:
                    self.post(FlowedEvent(to, gas, place))
                self.world.schedule(to, timer, _STILL_NOTICED_FOR, WaftEvent(to))

    def _faded(self, place: Entity, gas: Entity, amount: int) -> int:
        percent = max(gas[FADES], _FADES_OUTDOORS * place[OUTDOORS])
        if percent and not _is_noticed(gas, amount * 4):
            return amount
        return -(-amount * percent // 100)


class PlayerFlow(Listener):
    runs_in = Message("{fluid:cap} runs in from {origin}")
    drifts_in = Message("{fluid:cap} drifts in from {origin}")
    haze = Message("There is {gas} in the air")
    thick = Message("The air is thick with {gas}")
    slipped = Report(SlippedEvent, "{actor} [slip] on {puddle} and [fall]")

    @report
    def tell_of_arrival(self, event: FlowedEvent) -> None:
        message = self.drifts_in if event.fluid.definition.section == "gases" else self.runs_in
        self.announce(message(fluid=event.fluid.name), event)

    @report(order="numbers")
    def describe_the_air(self, event: LookedEvent) -> None:
        place = event.actor.place
        if place is not None and place[GAS]:
            for gas, amount in mixture_of(place).items():
                if _is_noticed(gas, amount):
                    self.tell(event.actor, (self.thick if amount >= gas[THICK] * LITRE else self.haze)(gas=gas.name))
