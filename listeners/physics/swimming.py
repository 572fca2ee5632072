"""Getting into water, and across it."""

from ...engine.bus import (
    Listener,
    Message,
    Result,
    check,
    effect,
    instead,
    step,
)
from ...engine.systems.matter.liquids import FROZEN
from ...engine.systems.physics.force import BRACES, is_bridged
from ...engine.systems.physics.terrain import (
    AFLOAT,
    DEPTH,
    OVER_THE_HEAD,
    SWIMMING,
    TERRAIN,
    THIN,
    WATERS,
    is_overloaded,
    is_pit,
    is_water,
    water_around,
    water_at,
)
from ...engine.systems.places.visits import has_visited
from ...engine.systems.places.ways import open_exits, way_through
from ...engine.systems.space.heights import STANDS_ON
from ...engine.systems.story.vehicles import vehicle_of
from ...engine.world import Character, Entity
from ...engine.world.manner import manner_of
from ...engine.world.perception import doors
from ...engine.world.traits import CLOSED, ENTERABLE, HIDDEN
from ...events.physics.terrain import ImmerseEvent
from ...events.places.enter import EnterEvent
from ...events.places.exit import ExitEvent
from ...events.places.go import GoEvent
from ...events.skills.practise import PractiseEvent
from ...events.space.climb import ClimbEvent
from ...events.space.search import SearchedEvent


def _water(event: ImmerseEvent) -> Entity | None:
    item = event.item
    if item is None:
        return water_at(event.actor.place)
    return next((one for one in (item, item.parent) if one is not None and is_water(one)), None)


def _far_side(actor: Character, water: Entity) -> str | None:
    """The exit that it lies across, or else the one that is new, or the only one, or leads to a shore."""
    ways = {name: way.to for name, way in open_exits(actor).items() if way.to is not None}
    shores = [name for name, to in ways.items() if to[WATERS] is not None]
    fresh = [name for name in shores or ways if not has_visited(actor, ways[name])]
    return way_through(actor, water) or next((one[0] for one in (fresh, shores, list(ways)) if len(one) == 1), None)


class Immerse(Listener):
    @instead(order="late")
    def walk_the_plank(self, event: ImmerseEvent | EnterEvent | ClimbEvent) -> Result | None:
        """To get on what lies across a gap, or to cross a gap that is bridged, is to go over."""
        actor, item = event.actor, event.item
        gap = None if item is None or not self.world[TERRAIN] else item[BRACES]
        if isinstance(event, ImmerseEvent) and event.across and item is not None and is_pit(item):
            gap = item
            if not is_bridged(gap) and (door := way_through(actor, gap)):
                return self.attempt(GoEvent(actor, door))
            if not is_bridged(gap):
                return Result("refused", "gap_is_bridged", self.too_wide(), event)
        if gap is None or not (gap[DEPTH] and is_bridged(gap)):
            return None
        self.tell(actor, self.crosses(gap=gap), event)
        return self.attempt(GoEvent(actor, direction)) if (direction := _far_side(actor, gap)) else Result("done")

    @instead(order="later")
    def cross_what_is_an_exit(self, event: EnterEvent) -> Result | None:
        """A river or a bridge that is the way somewhere is crossed, unless the words say "in" or "on"."""
        actor, item = event.actor, event.item
        is_a_way = self.world[TERRAIN] and item[ENTERABLE] and item in doors(actor.place or actor)
        if not is_a_way or is_pit(item) or item[CLOSED] or manner_of(event).relation in ("in", "on", "at"):
            return None
        step = GoEvent(actor, way_through(actor, item) or "")
        return self.attempt(ImmerseEvent(actor, item, across=True) if is_water(item) else step)

    @instead(order="late")
    def row_across(self, event: EnterEvent) -> Result | None:
        actor, water = event.actor, event.item
        if not (self.world[TERRAIN] and vehicle_of(actor) and is_water(water)) or manner_of(event).relation in (
            "in",
            "on",
        ):
            return None
        direction = _far_side(actor, water)
        return (
            self.attempt(GoEvent(actor, direction))
            if direction
            else Result("refused", "way_is_known", self.which_way(), event)
        )

    which_way = Message('Say which way, as in "row north"')
    too_wide = Message("{item} [are] too wide to cross without a plank, a ladder or a rope")
    crosses = Message("{actor} [pick] a way over {gap}")

    @instead(order="late")
    def dive_to_the_place_below(self, event: ImmerseEvent) -> Result | None:
        step = GoEvent(event.actor, "down")
        is_below = step.way is not None and step.way.to is not None and step.way.to[AFLOAT]
        return self.attempt(step) if is_below and event.item is None and not event.across else None

    @check("There is no water here to swim in")
    def there_is_water(self, event: ImmerseEvent) -> bool:
        return _water(event) is not None

    @step
    def leave_what_it_is_in(self, event: ImmerseEvent) -> ExitEvent | None:
        return ExitEvent(event.actor) if event.actor.parent not in (event.actor.place, _water(event)) else None

    @effect
    def immerse(self, event: ImmerseEvent) -> Result | None:
        actor, water = event.actor, _water(event)
        assert water is not None
        direction = _far_side(actor, water) if event.across else None
        if water[FROZEN] and (water[THIN] or (actor.place or actor)[THIN]) and is_overloaded(actor):
            self.announce(self.gives_way(), event)
            water[FROZEN] = False
        if water[FROZEN]:
            self.tell(actor, self.on_ice(water=water), event)
            actor[STANDS_ON] = water
            return self.attempt(GoEvent(actor, direction)) if direction else None
        if water_around(actor) is None:
            self.move(actor, water)
        elif direction is None and not event.diving:
            self.tell(actor, self.treads(), event)
        if event.diving:
            self._dive(actor, water)
        if direction is None or (water[DEPTH] > OVER_THE_HEAD and is_overloaded(actor)):
            return None
        if actor.parent is water:
            self.move(actor, actor.place or water)
        return self.attempt(GoEvent(actor, direction))

    gives_way = Message("The ice cracks, and gives way under {actor}")
    treads = Message("{actor} [swim] a few strokes")
    dives = Message("{actor} [dive] to the bottom")
    on_ice = Message("{actor} [walk] out on the ice of {water}")

    def _dive(self, actor: Character, water: Entity) -> None:
        found = tuple(one for one in water.contents if one[HIDDEN])
        for thing in found:
            thing[HIDDEN] = False
        self.tell(actor, self.dives(actor=actor))
        self.post(SearchedEvent(actor, water, found))
        self.attempt(PractiseEvent(actor, SWIMMING))
