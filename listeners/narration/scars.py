"""Places keep the marks of fire, flood and fighting for a time."""

from typing import Any

from ...engine.bus import Listener, Message, TimePassedEvent, react, report
from ...engine.narration.english import noun
from ...engine.systems.aftermath.scars import LASTING, SCARS, Scar, scars_of
from ...engine.systems.combat.fight import foe_of
from ...engine.systems.matter.contact import open_ways
from ...engine.systems.matter.fire import FLAMMABLE, is_ablaze, is_large
from ...engine.systems.matter.flow import puddle_in
from ...engine.systems.matter.liquids import LITRE, mixture_of, volume_of
from ...engine.systems.matter.properties import size_of
from ...engine.systems.time.calendar import OUTDOORS
from ...engine.world import Character, Entity, Tag
from ...engine.world.perception import shown
from ...engine.world.traits import BURNING
from ...engine.world.world import starting_contents
from ...events.combat.attack import StruckEvent
from ...events.combat.body import WoundedEvent
from ...events.combat.health import DiedEvent
from ...events.liquids.flow import SeepEvent
from ...events.matter.fire import BurntEvent
from ...events.places.look import LookedEvent
from ...events.places.wait import WaitEvent
from ...events.story.effects import TaggedEvent

BLEEDS = Tag("bleeds", "Its wounds leave blood on the ground.", on="characters")
GUTTED = Tag("gutted", "Fire has been through it.", on="locations")

_FLOOD = 20 * LITRE
_MOST_NAMED = 4


class Scars(Listener):
    def wants(self, kind: type[Any]) -> bool:
        return bool(self.world[LASTING])

    @report
    def leave_ashes(self, event: BurntEvent) -> None:
        """A report, since by the time of a reaction the thing is nowhere."""
        thing, place = event.thing, event.thing.place
        if event.consumed:
            named, ashes = noun(thing), None if place is None else scars_of(place).get("ashes")
            names, several = list(ashes.names if ashes else ()), f"the {named.several}"
            if named.definite in names:
                names[names.index(named.definite)] = several
            elif several not in names:
                names.insert(0 if _is_the_largest(thing) else len(names), named.definite)
            self._mark(place, "ashes", *names)
        if place is not None and (thing is place or (is_large(thing) and event.consumed and not place[OUTDOORS])):
            self._mark(place, "soot")
            place[GUTTED] = True

    @react(order="early")
    def leave_a_tidemark(self, event: SeepEvent) -> None:
        if volume_of(event.puddle) >= _FLOOD and not any(one[FLAMMABLE] for one in mixture_of(event.puddle)):
            self._mark(event.puddle.place, "flood")

    @react
    def leave_blood(self, event: WoundedEvent | DiedEvent) -> None:
        if self.latest(StruckEvent, target=event.target) is not None:
            self._mark(event.target.place, "blood" if event.target[BLEEDS] else "fight")

    def _mark(self, place: Entity | None, sort: str, *names: str) -> None:
        if place is None or not (minutes := self.world[LASTING].get(sort)):
            return
        scars = scars_of(place)
        scars[sort] = Scar(sort, self.world.now + minutes, names[:_MOST_NAMED])
        place[SCARS] = tuple(scars.values())


class PlayerScars(Listener):
    ashes = Message("Ash is all that is left of {names}")
    all_ashes = Message("Of {first} and all that stood near, only ashes remain")
    soot = Message("Fire has blackened everything here")
    flood = Message("A line of silt shows how high the flood came")
    fight = Message("The ground is scuffed from a fight")
    blood = Message("There is blood on the ground")

    burns_on = Message("{things} [burn] on")
    roars = Message("The fire roars on {place:at}")
    burnt_out = Message("The fire {place:at} sinks from a roar to a crackle, and at last goes out")

    @report(after="usual")
    def tell_of_the_fire(self, event: TimePassedEvent) -> None:
        """Whoever stands and watches a fire is told of it, though nothing has caught or burnt away."""
        actor, place = event.actor, event.actor.place
        if place is None or not self.world[LASTING] or not isinstance(event.action, WaitEvent):
            return
        things = sorted(_ablaze_in(place, actor), key=size_of, reverse=True)
        for _, near in open_ways(place) if not things else ():
            if _ablaze_in(near, actor):
                self.tell(actor, self.roars(place=near))
            elif (ashes := scars_of(near).get("ashes")) and self._was_left_within(ashes, event.minutes):
                self.tell(actor, self.burnt_out(place=near))
        if things and not (self.latest(BurntEvent) or self.latest(TaggedEvent, tag=BURNING.name)):
            self.tell(
                actor,
                self.burns_on(
                    things=things[:_MOST_NAMED], fires=len(things), chief=things[self.world.now % min(2, len(things))]
                ),
                event,
            )

    def _was_left_within(self, scar: Scar, minutes: int) -> bool:
        return scar.until - self.world[LASTING][scar.sort] > self.world.now - minutes

    @report(order="surroundings")
    def describe_scars(self, event: LookedEvent) -> None:
        actor, place = event.actor, event.actor.place
        if place is None or not place[SCARS] or not event.lit:
            return
        scars, puddle = scars_of(place), puddle_in(place)
        if "soot" in scars and not is_ablaze(place):
            self.tell(actor, self.soot())
        if puddle is not None and volume_of(puddle) >= _FLOOD:
            return
        if ashes := scars.get("ashes"):
            names, is_gutted = list(ashes.names), len(ashes.names) >= _MOST_NAMED
            self.tell(actor, self.all_ashes(first=names[0]) if is_gutted else self.ashes(names=names))
        if "flood" in scars:
            self.tell(actor, self.flood())
        if "blood" in scars or ("fight" in scars and foe_of(actor) is None):
            self.tell(actor, self.blood() if "blood" in scars else self.fight())


def _is_the_largest(thing: Entity) -> bool:
    """Of what its place began with that can burn. It then stands for the rest."""
    began = starting_contents((thing.place or thing).definition)
    return all(size_of(one) <= size_of(thing) for one, _ in began if one.section == "things" and one[FLAMMABLE])


def _ablaze_in(place: Entity, viewer: Character) -> list[Entity]:
    return [one for one in shown(place, viewer) if one.section == "things" and is_ablaze(one)]
