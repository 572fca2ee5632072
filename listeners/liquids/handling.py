"""The only ways in which an amount changes. What enters or leaves the world does so with an event."""

from ...engine.bus import Listener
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
from ...engine.world import Character, Entity
from ...engine.world.durations import HOUR
from ...engine.world.traits import ALIASES, BURNING, FIXED
from ...events.liquids.amounts import DrainedEvent, WelledEvent
from ...events.liquids.flow import EvaporateEvent, SeepEvent, WaftEvent
from ...events.matter.expose import ExposeEvent

# Less than this share of a mixture is too weak to do anything that it touches.
_LEAST_SHARE = 0.1
_LITRES_PER_STRENGTH, _STRONGEST = 4, 3
_BOUNDLESS = 10**9
# A puddle of more than this runs over into the places around it.
POOLS_AT = 5 * LITRE


class Handling(Listener):
    """A base with no hooks of its own."""

    def draw(self, holder: Entity, millilitres: int) -> Mixture:
        """Take some out. The caller must put it somewhere, or `lose` it."""
        taken = dict(portion_of(holder, millilitres).parts)
        if holder[ENDLESS]:
            self.well(holder, taken)
        else:
            self.store(holder, shifted(mixture_of(holder), taken, -1))
        return taken

    def well(self, source: Entity, mixture: Mixture) -> None:
        for fluid, amount in mixture.items():
            self.post(WelledEvent(source, fluid, amount))

    def lose(self, source: Entity, mixture: Mixture) -> None:
        for fluid, amount in mixture.items():
            if amount:
                self.post(DrainedEvent(source, fluid, amount))

    def store(self, holder: Entity, mixture: Mixture) -> None:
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

    def add(self, vessel: Entity, mixture: Mixture, actor: Character | None) -> None:
        """Put liquid in a vessel. What there is no room for runs onto the ground."""
        if vessel[ENDLESS]:
            self.lose(vessel, mixture)
            return
        fits = sample(mixture, room_in(vessel))
        self.store(vessel, self._combined(vessel, shifted(mixture_of(vessel), fits)))
        self.pool(vessel, shifted(mixture, fits, -1), actor)
        if vessel[PUDDLE]:
            vessel[INSTIGATOR] = actor or vessel[INSTIGATOR]
            self.soon(vessel, "seep", SeepEvent(vessel))
            self.soon(vessel, "evaporate", EvaporateEvent(vessel), HOUR)
        if vessel[BURNING]:
            self.wet(vessel, fits, actor)
        else:
            for thing in vessel.contents:
                self.wet(thing, mixture_of(vessel), actor)

    def pool(self, at: Entity, mixture: Mixture, actor: Character | None) -> Entity | None:
        """Let liquid fall to the ground where something is. Ground that is not the actor's to wet drinks it up."""
        place = at.place
        if not any(mixture.values()):
            return None
        if place is None or not may_touch(actor, place):
            self.lose(at, mixture)
            return None
        puddle = puddle_in(place)
        if puddle is None:
            puddle = place[POOLED] = self.spawn(self.world.blank("things"), place)
            puddle[PUDDLE] = puddle[VESSEL] = puddle[FIXED] = True
            puddle[CAPACITY], puddle[ALIASES] = _BOUNDLESS, ("pool", "spill")
        fits = sample(mixture, room_in(puddle))
        self.lose(puddle, shifted(mixture, fits, -1))
        self.add(puddle, fits, actor)
        return puddle

    def release(self, at: Entity, mixture: Mixture, actor: Character | None) -> None:
        """Let gas into the air where something is."""
        place = at.place
        if place is None or not may_touch(actor, place):
            self.lose(at, mixture)
            return
        self.store(place, shifted(mixture_of(place), mixture))
        place[FUMED_BY] = actor or place[FUMED_BY]
        self.soon(place, "waft", WaftEvent(place))

    def wet(self, thing: Entity, mixture: Mixture, actor: Character | None, through: Entity | None = None) -> None:
        """Expose a thing to whatever in a mixture is strong enough to act."""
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
                    self.lose(vessel, used)
                    self.well(vessel, made)
                    mixture = shifted(shifted(mixture, used, -1), made)
        return mixture
