"""Changes amounts. What enters or leaves the world does so with an event."""

from ...engine.bus import Listener, effect
from ...engine.systems.matter.elements import INSTIGATOR, may_touch
from ...engine.systems.matter.flow import ACTS_AS, FUMED_BY, MIXES, POOLED, PUDDLE, puddle_in
from ...engine.systems.matter.liquids import (
    CAPACITY,
    ENDLESS,
    GAS,
    LIQUID,
    LITRE,
    VESSEL,
    Mixture,
    mixture_of,
    packed,
    portion_of,
    room_in,
    sample,
    shifted,
)
from ...engine.world import Entity
from ...engine.world.durations import HOUR
from ...engine.world.tops import inside
from ...engine.world.traits import ALIASES, BURNING, FIXED
from ...events.liquids.amounts import DrainedEvent, WelledEvent
from ...events.liquids.flow import EvaporateEvent, SeepEvent, WaftEvent
from ...events.liquids.handling import (
    AddChore,
    DrawChore,
    LoseChore,
    PoolChore,
    ReleaseChore,
    StoreChore,
    WellChore,
    WetChore,
)
from ...events.matter.expose import ExposeEvent

# Less than this share of a mixture is too weak to do anything that it touches.
_LEAST_SHARE = 0.1
_LITRES_PER_STRENGTH, _STRONGEST = 4, 3
_BOUNDLESS = 10**9


class Handling(Listener):
    @effect
    def draw(self, chore: DrawChore) -> Mixture:
        holder, millilitres = chore.holder, chore.millilitres
        taken = dict(portion_of(holder, millilitres).parts)
        if holder[ENDLESS]:
            self.delegate(WellChore(holder, taken))
        else:
            self.delegate(StoreChore(holder, shifted(mixture_of(holder), taken, -1)))
        return taken

    @effect
    def well(self, chore: WellChore) -> None:
        source, mixture = chore.source, chore.mixture
        for fluid, amount in mixture.items():
            self.post(WelledEvent(source, fluid, amount))

    @effect
    def lose(self, chore: LoseChore) -> None:
        source, mixture = chore.source, chore.mixture
        for fluid, amount in mixture.items():
            if amount:
                self.post(DrainedEvent(source, fluid, amount))

    @effect
    def store(self, chore: StoreChore) -> None:
        holder, mixture = chore.holder, chore.mixture
        blend = packed(mixture)
        holder[GAS if holder.section == "locations" else LIQUID] = blend
        if not holder[PUDDLE] or not holder.exists:
            return
        if blend is not None:
            holder.name = f"puddle of {blend.parts[0][0].name}"
            return
        if (place := holder.parent) is not None and place[POOLED] is holder:
            place[POOLED] = None
        self.destroy(holder)

    @effect
    def add(self, chore: AddChore) -> None:
        vessel, mixture, actor = chore.vessel, chore.mixture, chore.actor
        if vessel[ENDLESS]:
            self.delegate(LoseChore(vessel, mixture))
            return
        fits = sample(mixture, room_in(vessel))
        self.delegate(StoreChore(vessel, self._combined(vessel, shifted(mixture_of(vessel), fits))))
        self.delegate(PoolChore(vessel, shifted(mixture, fits, -1), actor))
        if vessel[PUDDLE]:
            vessel[INSTIGATOR] = actor or vessel[INSTIGATOR]
            self.soon(vessel, "seep", SeepEvent(vessel))
            self.soon(vessel, "evaporate", EvaporateEvent(vessel), HOUR)
        if vessel[BURNING]:
            self.delegate(WetChore(vessel, fits, actor))
        else:
            for thing in inside(vessel):
                self.delegate(WetChore(thing, mixture_of(vessel), actor))

    @effect
    def pool(self, chore: PoolChore) -> Entity | None:
        at, mixture, actor = chore.at, chore.mixture, chore.actor
        place = at.place
        if not any(mixture.values()):
            return None
        if place is None or not may_touch(actor, place):
            self.delegate(LoseChore(at, mixture))
            return None
        puddle = puddle_in(place)
        if puddle is None:
            puddle = place[POOLED] = self.spawn(self.world.blank("things"), place)
            puddle[PUDDLE] = puddle[VESSEL] = puddle[FIXED] = True
            puddle[CAPACITY], puddle[ALIASES] = _BOUNDLESS, ("pool", "spill")
        fits = sample(mixture, room_in(puddle))
        self.delegate(LoseChore(puddle, shifted(mixture, fits, -1)))
        self.delegate(AddChore(puddle, fits, actor))
        return puddle

    @effect
    def release(self, chore: ReleaseChore) -> None:
        at, mixture, actor = chore.at, chore.mixture, chore.actor
        place = at.place
        if place is None or not may_touch(actor, place):
            self.delegate(LoseChore(at, mixture))
            return
        self.delegate(StoreChore(place, shifted(mixture_of(place), mixture)))
        place[FUMED_BY] = actor or place[FUMED_BY]
        self.soon(place, "waft", WaftEvent(place))

    @effect
    def wet(self, chore: WetChore) -> None:
        thing, mixture, actor, through = chore.thing, chore.mixture, chore.actor, chore.through
        total = sum(mixture.values())
        for liquid, amount in mixture.items():
            if amount >= total * _LEAST_SHARE:
                strength = min(_STRONGEST, 1 + amount // (_LITRES_PER_STRENGTH * LITRE))
                for element in liquid[ACTS_AS]:
                    self.attempt(ExposeEvent(thing, element, strength, actor, through))

    def _combined(self, vessel: Entity, mixture: dict[Entity, int]) -> Mixture:
        for liquid in list(mixture):
            for other, product in liquid[MIXES].items():
                if other is not liquid and (amount := min(mixture[liquid], mixture.get(other, 0))):
                    used, made = {liquid: amount, other: amount}, {product: 2 * amount}
                    self.delegate(LoseChore(vessel, used))
                    self.delegate(WellChore(vessel, made))
                    mixture = shifted(shifted(mixture, used, -1), made)
        return mixture
