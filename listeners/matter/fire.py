"""A fire eats its fuel a minute at a time, and exposes what is around it. What catches is for the reactions to say."""

from itertools import islice

from ...engine.bus import Listener, LoadedEvent, Message, MovedEvent, SpawnedEvent, react, report
from ...engine.systems.items.carrying import carrier_of
from ...engine.systems.matter.contact import open_ways, reached, sides_of
from ...engine.systems.matter.elements import ELEMENTS, GIVES_OFF, INSTIGATOR, PROOF
from ...engine.systems.matter.fire import (
    BURNS_FOR,
    BURNT,
    FANNED,
    FIRE,
    FLAMMABLE,
    OILY,
    STEADY,
    heat_of,
    is_ablaze,
    is_in_a_hearth,
    is_large,
)
from ...engine.systems.matter.liquids import ENDLESS, LITRE, main_liquid, volume_of
from ...engine.systems.physics.ties import ENDS
from ...engine.systems.space.heights import LENGTH
from ...engine.world import Character, Entity, those_with
from ...engine.world.perception import doors, visible
from ...engine.world.traits import BURNING, CLOSED
from ...events.liquids.handling import DrawChore, LoseChore, ReleaseChore, WellChore
from ...events.matter.expose import ExposeEvent
from ...events.matter.fire import BlazeEvent, BurntEvent, HeatEvent
from ...events.places.look import LookedEvent
from ...events.story.effects import ChangedEvent, TaggedEvent, UntaggedEvent

_COAT_BURNS_FOR = 3
_LIQUID_BURNT_A_MINUTE = LITRE // 4
_SMOKE_FOR_EACH_STRENGTH = 20 * LITRE
# A fire in a warehouse creeps, so that no minute costs more than this many reactions.
_MOST_CAUGHT = 200


class Fire(Listener):
    @react
    def light_what_starts_alight(self, event: LoadedEvent) -> None:
        for thing in self.world.having(BURNING):
            self._kindle(thing)

    @react
    def light_what_is_set_alight(self, event: TaggedEvent | UntaggedEvent | ChangedEvent | SpawnedEvent) -> None:
        if event.thing[BURNING]:
            self._kindle(event.thing)

    @react
    def blame_whoever_carried_it(self, event: MovedEvent) -> None:
        if event.thing[BURNING] and isinstance(event.origin, Character) and is_ablaze(event.thing):
            event.thing[INSTIGATOR] = event.origin

    def _kindle(self, thing: Entity) -> None:
        if thing.exists and is_ablaze(thing):
            self.soon(thing, "blaze", BlazeEvent(thing))

    @react
    def blaze(self, event: BlazeEvent) -> None:
        thing = event.thing
        if not is_ablaze(thing):
            # Its fuel may have been poured away or watered down.
            if thing[BURNING] and not thing[STEADY] and FIRE not in thing[PROOF]:
                self._burn_out(thing)
            return
        holders = [] if thing.section == "locations" else sides_of(thing, thing.parent)
        for holder in holders:
            if isinstance(holder, Character):
                # What is long is held by its cool end.
                if not any(one[LENGTH] for one in (thing, *thing[ENDS])):
                    self.attempt(ExposeEvent(holder, FIRE, 1, thing[INSTIGATOR], thing))
            else:
                self.soon(holder, "heat", HeatEvent(holder))
        if isinstance(thing, Character):
            self.attempt(ExposeEvent(thing, FIRE, 1, thing[INSTIGATOR], thing))
        elif thing.section == "locations" or (thing.contents and not thing[CLOSED]):
            self.soon(thing, "heat", HeatEvent(thing))
        if thing.exists:
            self._feed(thing)
        if thing.exists and thing[BURNING]:
            self.soon(thing, "blaze", event)

    def _feed(self, thing: Entity) -> None:
        pace, liquid = 1 + thing[FANNED], main_liquid(thing)
        if liquid is not None and liquid[FLAMMABLE]:
            volume = volume_of(thing)
            amount = pace * max(_LIQUID_BURNT_A_MINUTE, volume // 10)
            if amount >= volume and not thing[FLAMMABLE] and not thing[ENDLESS]:
                self._burn_out(thing)
            # A well of oil is a light for ever, and needs no clock.
            if thing[ENDLESS]:
                thing[STEADY] = True
            else:
                self.delegate(LoseChore(thing, self.delegate(DrawChore(thing, amount))))
            return
        thing[BURNT] += pace
        fuel = thing[BURNS_FOR] * (1 + is_large(thing)) if thing[FLAMMABLE] else _COAT_BURNS_FOR
        if thing[BURNT] < fuel:
            return
        if thing.section == "things" and thing[FLAMMABLE]:
            self.post(BurntEvent(thing, consumed=True))
            self.destroy(thing)
        else:
            thing[BURNT] = 0
            self._burn_out(thing)

    def _burn_out(self, thing: Entity) -> None:
        self.post(BurntEvent(thing, consumed=False))
        for tag in (BURNING, OILY, FLAMMABLE):
            if thing[tag]:
                thing[tag] = False
                self.post(UntaggedEvent(thing, tag.name))

    @react
    def spread(self, event: HeatEvent) -> None:
        holder = event.holder
        around = [holder, *(one for one in holder.contents if one.section != "locations"), *doors(holder)]
        fires = sorted(filter(is_ablaze, around), key=heat_of)
        if not fires:
            return
        if not is_in_a_hearth(holder):
            self._smoke(holder, fires[-1])
        # On open ground people can keep clear of a fire; in a burning house or bed they cannot.
        engulfs = holder.section != "locations" or is_ablaze(holder)
        near = [holder, *self._fuel_in(holder, engulfs)]
        if is_ablaze(holder) or any(fire[FANNED] for fire in fires):
            near += (one for _, to in open_ways(holder) for one in (to, *self._fuel_in(to, False)))
        for actor, fire in {fire[INSTIGATOR]: fire for fire in fires}.items():
            exposures = (ExposeEvent(one, FIRE, heat_of(fire), actor, fire) for one in near if not one[BURNING])
            for exposure in islice(filter(ExposeEvent.reactions, exposures), _MOST_CAUGHT):
                self.attempt(exposure)

    def _fuel_in(self, holder: Entity, people_too: bool) -> list[Entity]:
        found = reached(holder, FIRE) if not holder[CLOSED] else list(holder.contents)
        return [one for one in found if people_too or not (isinstance(one, Character) or carrier_of(one))]

    def _smoke(self, holder: Entity, fire: Entity) -> None:
        element = self.world.named(ELEMENTS.name, FIRE)
        gas = None if element is None else element[GIVES_OFF]
        # A burning holder's smoke is counted with the place that it stands in.
        if gas is not None and (holder.section == "locations" or not is_ablaze(holder)):
            made = {gas: _SMOKE_FOR_EACH_STRENGTH * (heat_of(fire) if holder.section == "locations" else 1)}
            self.delegate(WellChore(fire, made))
            self.delegate(ReleaseChore(holder, made, fire[INSTIGATOR]))


class PlayerFire(Listener):
    burnt_up = Message("{thing} [burn] away to nothing")
    burnt_out = Message("The flames on {thing} die down")
    on_fire = Message("{things} [are] on fire")

    @report
    def tell_of_the_end(self, event: BurntEvent) -> None:
        self.audience.tell_all(
            self.audience.on_both_sides(event.thing), self.burnt_up() if event.consumed else self.burnt_out(), event
        )

    @report(before="notes")
    def describe_fires(self, event: LookedEvent) -> None:
        place = event.actor.place
        if place is None or not those_with(BURNING, (place, *place.contents, *doors(place))):
            return
        if things := [thing for thing in (place, *visible(event.actor)) if is_ablaze(thing)]:
            self.tell(event.actor, self.on_fire(things=things))
