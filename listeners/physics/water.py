"""Being in water, and being cold."""

from typing import Any

from ...engine.bus import (
    BeganEvent,
    ConnectedEvent,
    Listener,
    Message,
    MovedEvent,
    Report,
    Verdict,
    check,
    effect,
    instead,
    react,
    report,
)
from ...engine.systems.combat.health import is_alive, max_health
from ...engine.systems.matter.contact import open_ways
from ...engine.systems.matter.elements import CONDUCTED_BY, ELEMENTS
from ...engine.systems.matter.fire import FLAMMABLE, WATER
from ...engine.systems.matter.flow import POOLED, PUDDLE
from ...engine.systems.matter.liquids import ENDLESS, FROZEN, LIQUID, counts_as
from ...engine.systems.matter.properties import WET
from ...engine.systems.minds.awareness import people_in
from ...engine.systems.physics.force import is_bridged, mass_of
from ...engine.systems.physics.terrain import (
    AFLOAT,
    AQUATIC,
    COLD,
    DEPTH,
    DOWNSTREAM,
    FLOWS,
    OVER_THE_HEAD,
    SINKING,
    SPANS,
    TERRAIN,
    THIN,
    WATERS,
    chill_on,
    floats,
    flood_of,
    is_overloaded,
    is_pit,
    is_water,
    level_with,
    sinks,
    water_around,
    water_at,
)
from ...engine.systems.physics.ties import CORDS, ENDS, rig_of
from ...engine.systems.places.visits import has_visited
from ...engine.systems.space.heights import STANDS_ON
from ...engine.systems.story.frame import ENDING
from ...engine.systems.story.vehicles import VEHICLE
from ...engine.systems.time.calendar import OUTDOORS
from ...engine.systems.time.weather import has_weather
from ...engine.world import Character, Entity, those_with
from ...engine.world.durations import HOUR
from ...engine.world.perception import doors, surroundings
from ...engine.world.traits import ALIASES, BURNING, ENTERABLE, FIXED, HIDDEN, NPC
from ...events.combat.health import HurtEvent
from ...events.gear.equip import EquippedEvent
from ...events.items.take import TakenEvent
from ...events.matter.expose import ExposeEvent
from ...events.matter.work import WorkedEvent
from ...events.physics.force import PlungeChore
from ...events.physics.terrain import ChillEvent, SankEvent, SoakedEvent, SwellEvent
from ...events.places.exit import ExitEvent
from ...events.places.go import ArrivedEvent, GoEvent, WentEvent
from ...events.places.look import LookedEvent
from ...events.story.effects import TagEvent, UntaggedEvent

_SWELL, _CHILL = "swell", "chill"
# The share of full health that each minute under water costs, after the first.
_DROWNING = 0.25
_COLD_BITES_EVERY = 10
_DRENCHING = 3
# In kilograms.
_BREAKS_ICE = 150


class Waters(Listener):
    flounders = Message("{swimmer} [are] dragged under, and cannot keep afloat like this")
    freezes = Message("{vessel} [freeze] over")
    shivers = Message("{one} [shiver] in {state}")
    wet, thin = Message("wet clothes"), Message("the bitter cold")

    def wants(self, kind: type[Any]) -> bool:
        return self.world[TERRAIN]

    @instead(order="late")
    def cast_off(self, event: GoEvent) -> None:
        """A boat that was pushed into the water sets out from the place, as one that lay there does."""
        boat = event.actor.parent
        if boat is not None and boat[VEHICLE] and (water := boat.parent) is not None and is_water(water):
            self.move(boat, water.place or water)

    @effect(before="usual")
    def fill_the_next_place(self, event: GoEvent) -> None:
        if (way := event.way) is not None and way.to is not None:
            self._fill(way.to)
        if (
            way is not None
            and way.door is not None
            and is_water(way.door)
            and not way.door[FROZEN]
            and not is_bridged(way.door)
        ):
            self._swim_through(event.actor, way.door)

    @effect(before="first")
    def fill_where_it_comes_down(self, chore: PlungeChore) -> None:
        if chore.to.section == "locations":
            self._fill(chore.to)

    @check()
    def actor_could_swim_it(self, event: GoEvent) -> Verdict:
        actor, door = event.actor, event.way.door if event.way else None
        if door is not None and door[SPANS] and not door.exists:
            return self.is_down(door=door)
        if door is None or not door.exists or is_bridged(door):
            return True
        if is_pit(door):
            return self.gapes(door=door)
        if not is_water(door) or door[FROZEN] or door[DEPTH] <= OVER_THE_HEAD:
            return True
        return actor.parent is not actor.place or not is_overloaded(actor) or self.would_sink(door=door)

    is_down = Message("{door} [are] down, and there is no way over")
    gapes = Message("{door} [are] too wide to cross without a plank, a ladder or a rope")
    would_sink = Message("Weighed down like this, {actor} would drown in {door}")

    def _swim_through(self, actor: Character, water: Entity) -> None:
        if actor.parent is actor.place:
            self._drench(actor, water)

    def _drench(self, swimmer: Character, water: Entity) -> None:
        """Deep water gets into the pack too."""
        self.post(SoakedEvent(swimmer, water))
        self.attempt(ExposeEvent(swimmer, WATER, _DRENCHING))
        for one in swimmer.contents if water[DEPTH] > OVER_THE_HEAD else ():
            if one[FLAMMABLE] and not one[WET]:
                self.attempt(ExposeEvent(one, WATER, _DRENCHING, through=swimmer))

    @react(order="first")
    def settle_in(self, event: BeganEvent | ConnectedEvent | ArrivedEvent) -> None:
        if (place := event.actor.place) is not None and self.audience.is_played(event.actor):
            self._fill(place)
            if place[COLD] or (place[OUTDOORS] and has_weather(place)):
                self.soon(place, _CHILL, ChillEvent(place), 1 if event.actor[WET] else _COLD_BITES_EVERY // 2)

    def _fill(self, place: Entity) -> None:
        """A place that is named for its water has some, and so has its shore."""
        like = place[WATERS] or next((to[WATERS] for to in level_with(place) if to[AFLOAT]), None)
        if like is not None and not any(one[ENDLESS] for one in (*place.contents, *doors(place))):
            self.spawn(like, place)[ALIASES] += tuple(one.name.lower() for one in level_with(place) if one[AFLOAT])
        for puddle in those_with(PUDDLE, place.contents) if place[POOLED] is None else ():
            place[POOLED] = puddle

    @react(order="late")
    def go_in(self, event: MovedEvent) -> None:
        thing = event.thing
        if not (event.to[DEPTH] or event.to[AFLOAT]) or (water := water_around(thing)) is None:
            return
        if is_alive(thing) and isinstance(thing, Character) and not event.to[ENDING]:
            self._soak(thing, water)
        elif water[DEPTH] > OVER_THE_HEAD and sinks(thing) and not thing[FIXED] and not thing[ENTERABLE]:
            rig = rig_of(thing)
            # A cord with a free end, or one that is made fast, keeps it within reach.
            if all(len(one[ENDS]) != 1 and not (one[FIXED] or is_alive(one)) for one in rig):
                self.post(SankEvent(thing, water))
                for one in rig:
                    one.parent, one[HIDDEN] = water, True
        elif thing.section == "things" and floats(thing) and not thing[FIXED] and event.origin is not None:
            self._float(thing, water)

    def _float(self, thing: Entity, water: Entity) -> None:
        is_loose = water[FLOWS] and not (thing[ENTERABLE] or thing[CORDS] or thing[ENDS])
        here = water.place or water
        ways = [to for _, to in open_ways(here)] if is_loose and not here[DOWNSTREAM] else []
        banks = (to for to in ways if thing.parent is water and (to[WATERS] or water_at(to)) and not flood_of(to))
        below = next(iter(those_with(DOWNSTREAM, ways)), None) or next(banks, None)
        self.announce((self.drifts if below else self.floating)(thing=thing), SankEvent(thing, water))
        if below is not None:
            self.move(thing, below)

    floating, drifts = Message("{thing} [float]"), Message("{thing} [float] away on the current")

    def _soak(self, swimmer: Character, water: Entity) -> None:
        if swimmer[AQUATIC] or (swimmer.home in (water, water.parent) and swimmer.matches("creature")):
            return
        self._drench(swimmer, water)
        self.soon(swimmer, _SWELL, SwellEvent(swimmer), 1 if is_overloaded(swimmer) else 2)
        if (place := swimmer.place) is not None and place[COLD]:
            self.soon(place, _CHILL, ChillEvent(place))

    @react
    def break_through_the_ice(self, event: UntaggedEvent) -> None:
        water = event.thing
        if event.tag == FROZEN.name and is_water(water):
            place = water.parent or water
            is_underfoot = (like := place[WATERS]) is not None and like[FROZEN]
            for one in people_in(place):
                # Whoever cuts a hole in it stands well back.
                is_on_it = (is_underfoot or one[STANDS_ON] is water) and not self.latest(WorkedEvent, actor=one)
                if one.parent is place and is_on_it:
                    self.move(one, water)
                elif water_around(one) is water:
                    self._soak(one, water)

    @react(order="late")
    def overload_the_ice(self, event: MovedEvent) -> None:
        thing, place = event.thing, event.to
        if (like := place[WATERS]) is None or not like[FROZEN] or mass_of(thing) < _BREAKS_ICE or thing[FIXED]:
            return
        if (water := water_at(place)) is not None and water[FROZEN] and (water[THIN] or place[THIN]):
            self.audience.tell_all(self.audience.around(place), self.gives_way(thing=thing))
            water[FROZEN] = False
            self.move(thing, water)
            thing[HIDDEN] = thing.section == "things" and sinks(thing)

    gives_way = Message("The ice gives way under {thing}")

    @check("{actor} [are] held fast in the ice")
    def actor_is_not_frozen_in(self, event: ExitEvent) -> bool:
        water = event.actor.parent
        return water is None or not (is_water(water) and water[FROZEN]) or self.audience.is_played(event.actor)

    @react
    def keep_afloat(self, event: SwellEvent) -> None:
        swimmer = event.swimmer
        if not is_alive(swimmer) or (water := water_around(swimmer)) is None:
            return
        is_sinking = water[DEPTH] > OVER_THE_HEAD and is_overloaded(swimmer)
        swimmer[SINKING] = swimmer[SINKING] + 1 if is_sinking else 0
        if is_sinking:
            self.announce(self.flounders(), event)
            self.attempt(
                HurtEvent(swimmer, max(1, round(_DROWNING * max_health(swimmer))), "drowning", self.world.cause)
            )
        elif not self.audience.is_played(swimmer) and swimmer.parent is water and self.attempt(ExitEvent(swimmer)):
            return
        if is_sinking or self.audience.is_played(swimmer):
            self.soon(swimmer, _SWELL, event, 1 if is_sinking else 5)

    @react
    def feel_the_weight(self, event: TakenEvent | EquippedEvent) -> None:
        if water_around(event.actor) is not None:
            self.soon(event.actor, _SWELL, SwellEvent(event.actor))

    @check("{actor} [are] too weighed down to swim. Something heavy must be dropped")
    def swimmer_can_make_way(self, event: GoEvent | ExitEvent) -> bool:
        """A player has a minute in which to turn back."""
        actor = event.actor
        if not actor[SINKING] or (water := water_around(actor)) is None or not is_overloaded(actor):
            return True
        return self.audience.is_played(actor) and actor[SINKING] < 2 and (actor.parent is water or _turns_back(event))

    @react(order="late")
    def reach_the_open_water(self, event: ExposeEvent) -> None:
        """The water at a bank is the water that fills the next place."""
        water = event.thing
        for to in level_with(water.parent) if event.through is None and water.parent and is_water(water) else ():
            if to[AFLOAT] or (water.parent or to)[AFLOAT]:
                self._fill(to)
                if (beyond := water_at(to)) is not None and beyond is not water:
                    self.attempt(ExposeEvent(beyond, event.element, event.strength, event.actor, water))

    @react(order="late")
    def carry_lightning(self, event: ExposeEvent) -> None:
        """Water that fills a place touches all who are in it."""
        place = event.thing.place
        water = event.thing if is_water(event.thing) and place and place[AFLOAT] else None
        water = water or (flood_of(place) if event.through is None else None)
        if water is not None and event.through is not water and not water[FROZEN]:
            element = self.world.named(ELEMENTS.name, event.element)
            if element is not None and WET.name in element[CONDUCTED_BY] and place is not None:
                for one in people_in(place):
                    if one is not event.thing and one.parent is place and (one is not event.actor or water_around(one)):
                        self.attempt(ExposeEvent(one, event.element, event.strength, event.actor, water))

    @react
    def bite(self, event: ChillEvent) -> None:
        """Those who live in a cold place are dressed for it, until they are wet."""
        place = event.place
        is_freezing = place[COLD] and not those_with(BURNING, place.contents)
        for vessel in those_with(LIQUID, place.contents) if is_freezing else ():
            if counts_as(vessel, WET.name) and not vessel[FROZEN] and vessel.home is not place and not vessel[ENDLESS]:
                self.attempt(TagEvent(vessel, FROZEN.name))
                self.announce(self.freezes(vessel=vessel), event, vessel)
        if not self.audience.players_in(place):
            return
        for one in people_in(place):
            is_hardy = one[NPC] and (one.matches("creature") or (one.home is place and not one[WET]))
            if not is_hardy and (harm := chill_on(one)):
                self.announce(self.shivers(one=one, state=self.wet() if one[WET] else self.thin()), event, one)
                self.attempt(HurtEvent(one, harm, "cold"))
        self.soon(place, _CHILL, event, _COLD_BITES_EVERY if place[COLD] else HOUR)


def _turns_back(event: GoEvent | ExitEvent) -> bool:
    way = event.way if isinstance(event, GoEvent) else None
    return way is not None and way.to is not None and has_visited(event.actor, way.to)


class PlayerWaters(Listener):
    swims = Message("{actor} [are] swimming in {water}")
    iced = Message("{ice} [are] frozen over")
    wades = Message("{actor} [are] wading in {water}")
    sank = Report(SankEvent, "{thing} [sink] out of sight")

    @report
    def confirm(self, event: SoakedEvent) -> None:
        self.announce(self.swims() if event.water[DEPTH] > OVER_THE_HEAD else self.wades(), event)

    @report(order="state")
    def show_the_water(self, event: LookedEvent) -> None:
        if (
            self.world[TERRAIN]
            and (water := flood_of(event.actor.parent))
            and not (water[FROZEN] or self.latest(WentEvent))
        ):
            self.tell(event.actor, (self.swims if water[DEPTH] > OVER_THE_HEAD else self.wades)(water=water), event)
        for ice in those_with(FROZEN, surroundings(event.actor).contents) if self.world[TERRAIN] and event.lit else ():
            if (ice[PUDDLE] or is_water(ice)) and FROZEN.key in ice.own:
                self.tell(event.actor, self.iced(ice=ice))
