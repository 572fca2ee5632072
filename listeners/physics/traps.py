"""Traps, pits and stretched cords, ways up and down, and switches that work other things."""

from typing import Any

from ...engine.bus import Listener, Message, MovedEvent, Report, Result, check, effect, instead, react, report, step
from ...engine.script.rules import RULES
from ...engine.systems.combat.weapons import RANGED, SHOOTS, best_weapon
from ...engine.systems.items.food import EDIBLE
from ...engine.systems.items.keys import KEY
from ...engine.systems.land.rights import may
from ...engine.systems.matter.liquids import LIQUID
from ...engine.systems.minds.awareness import SNEAKING
from ...engine.systems.minds.followers import FOLLOWS
from ...engine.systems.notice.errands import DIET
from ...engine.systems.physics.force import BRACES, is_rigged, mass_of
from ...engine.systems.physics.terrain import (
    DEPTH,
    PRESSED_BY,
    SET_BY,
    SPRINGS,
    SPRUNG,
    TERRAIN,
    WORKS_ON,
    is_pit,
)
from ...engine.systems.physics.ties import ENDS
from ...engine.systems.places.visits import has_visited
from ...engine.systems.places.ways import LEADS, open_exits
from ...engine.systems.space.heights import CLIMBING, HEIGHT, SAFE_HEIGHT, STEP, TOP
from ...engine.systems.stats.skills import skill
from ...engine.systems.time.calendar import OUTDOORS
from ...engine.world import Chance, Character, Entity
from ...engine.world.perception import doors, is_lit
from ...engine.world.traits import CLOSED, ENTERABLE, FIXED, HIDDEN, LOCKED, NPC, OPENABLE
from ...events.combat.attack import AttackEvent, StruckEvent
from ...events.items.drop import DropEvent
from ...events.items.eat import EatEvent
from ...events.items.put import PlacedEvent
from ...events.physics.force import FloorChore, LandedEvent, PlungeChore
from ...events.physics.terrain import RigEvent, RiggedEvent, TrappedEvent
from ...events.places.enter import EnteredEvent, EnterEvent
from ...events.places.exit import ExitEvent
from ...events.places.go import GoEvent, WentEvent
from ...events.space.climb import ClimbedEvent, ClimbEvent, LostGripEvent
from ...events.story.effects import TagEvent, TaggedEvent, UntagEvent, UntaggedEvent


def _is_stretched(cord: Entity) -> bool:
    ends = cord[ENDS]
    is_taut = len(ends) == 2 and all(one.section == "things" and (one[FIXED] or mass_of(one) > 60) for one in ends)
    return is_taut or any(one in doors(cord.place or cord) for one in ends)


def _is_a_trap(thing: Entity) -> bool:
    if thing[SPRINGS] is not None:
        return not thing[SPRUNG]
    return bool(thing[DEPTH] and thing[SET_BY] and not thing[LIQUID]) or (bool(thing[ENDS]) and _is_stretched(thing))


def _has_a_way_up(pit: Entity) -> bool:
    """A rope that is made fast, or a ladder."""
    things = (*pit.contents, *(pit.parent.contents if pit.parent else ()))
    ropes = (one for one in things if len(one[ENDS]) == 1 or any(end.section == "characters" for end in one[ENDS]))
    return any(end[FIXED] or mass_of(end) > 100 for rope in ropes for end in rope[ENDS]) or any(
        one[STEP] > SAFE_HEIGHT and (one[BRACES] is pit or one.parent is pit) for one in things
    )


def _over(actor: Character) -> Entity | None:
    """What lies over a wall: in the open air, the one place that it or a shut gate keeps the actor from."""
    ways = (way for way in open_exits(actor).values() if way.door is not None and way.door[CLOSED] and way.if_ is None)
    places = [way.to for way in ways if way.to is not None and may(actor, "enter", way.to)]
    return places[0] if len(places) == 1 and actor.place is not None and actor.place[OUTDOORS] else None


class Rig(Listener):
    @check("{item} [are] no trap")
    def item_is_a_trap(self, event: RigEvent) -> bool:
        return event.item[SPRINGS] is not None

    @check("{item} [are] safe already")
    def item_is_set(self, event: RigEvent) -> bool:
        return not (event.off and event.item[SPRUNG])

    @step
    def put_it_down(self, event: RigEvent) -> DropEvent | None:
        return DropEvent(event.actor, event.item) if event.item.is_within(event.actor) and not event.off else None

    @effect
    def rig(self, event: RigEvent) -> None:
        event.item[SPRUNG], event.item[SET_BY] = event.off, event.actor
        self.post(RiggedEvent(event.actor, event.item, event.off))


class Traps(Listener):
    def wants(self, kind: type[Any]) -> bool:
        return self.world[TERRAIN]

    @react(order="early")
    def blunder_in(self, event: WentEvent) -> None:
        """A player steps round what can be seen, and so does whoever lives there."""
        actor = event.actor
        for trap in filter(_is_a_trap, event.to.contents):
            is_seen = self.audience.is_played(actor) and not trap[HIDDEN] and is_lit(actor)
            if not is_seen and self._is_fooled(actor, trap) and actor.parent is event.to:
                self.post(TrappedEvent(actor, trap))
                return

    @effect(order="early")
    def walk_on_over_it(self, event: GoEvent) -> None:
        """A trap that guards a place springs on whoever presses on, unless it is crept past."""
        actor, way = event.actor, event.way
        if way is None or way.to is None or actor[SNEAKING] or has_visited(actor, way.to) or actor.parent is None:
            return
        for trap in actor.parent.contents if self.audience.is_played(actor) else ():
            if trap[SPRINGS] is not None and _is_a_trap(trap) and self._is_fooled(actor, trap):
                self._spring(actor, trap)

    def _is_fooled(self, actor: Character, trap: Entity) -> bool:
        setter = trap[SET_BY]
        return (
            setter not in (actor, actor[FOLLOWS])
            if setter is not None
            else actor.home is not trap.parent or not actor[NPC]
        )

    @react
    def lay_it(self, event: MovedEvent) -> None:
        if event.thing[SPRINGS] is not None and isinstance(event.origin, Character) and event.to.section == "locations":
            event.thing[SET_BY], event.thing[SPRUNG] = event.origin, False

    @instead(order="late")
    def take_the_bait(self, event: EatEvent) -> Result | None:
        """A creature that comes for food treads on whatever is laid near it."""
        actor = event.actor
        traps = filter(_is_a_trap, actor.parent.contents if actor[DIET] and actor.parent else ())
        trap = next((one for one in traps if one[SET_BY] or event.item.parent is one), None)
        if trap is None or event.item.is_within(actor):
            return None
        self.post(TrappedEvent(actor, trap))
        return Result("done")

    @react
    def be_caught(self, event: TrappedEvent) -> None:
        self._spring(event.actor, event.item, is_told=True)

    def _spring(self, actor: Character, trap: Entity, *, is_told: bool = False) -> None:
        if not is_told:
            self.announce(PlayerTraps.caught(), TrappedEvent(actor, trap))
        trap[HIDDEN] = False
        with self.for_the_credit_of(trap[SET_BY]):
            if (springs := trap[SPRINGS]) is not None:
                trap[SPRUNG] = True
                self.attempt_all(springs.events({"self": trap, "actor": actor}))
            elif trap[DEPTH]:
                self.delegate(PlungeChore(actor, trap, trap[DEPTH], trap[SET_BY]))
            else:
                self.delegate(FloorChore(actor, trap[SET_BY]))

    @react
    def spring_harmlessly(self, event: StruckEvent | PlacedEvent | LandedEvent) -> None:
        trap = event.holder if isinstance(event, PlacedEvent) else event.target
        is_bait = isinstance(event, PlacedEvent) and event.item[EDIBLE]
        if trap is not None and not is_bait and trap[SPRINGS] is not None and not trap[SPRUNG] and trap.exists:
            trap[SPRUNG] = True
            self.announce(self.snaps(trap=trap), event, trap)

    snaps = Message("{trap} [go] off, and [catch] nobody")

    @instead(order="late")
    def take_the_rope(self, event: ClimbEvent | EnterEvent) -> Result | None:
        """Climbing a rope or a ladder is climbing what it serves."""
        actor, item, holder = event.actor, event.item, event.actor.parent
        walls = (one for one in (item, item[BRACES], *item[ENDS]) if one is not None and one.matches("wall"))
        if (wall := next(walls, None)) is not None and is_rigged(wall) and (beyond_ := _over(actor)) is not None:
            self.post(ClimbedEvent(actor, wall))
            self.move(actor, beyond_)
            return Result("done")
        if not (item[ENDS] or (item[STEP] > SAFE_HEIGHT and not item[ENTERABLE])) or holder is None or item[LEADS]:
            return None
        if holder is not actor.place:
            return self.attempt(ExitEvent(actor))
        goals = [
            one
            for one in (item[BRACES], *(item[ENDS] or holder.contents))
            if one is not None and (one[HEIGHT] or one[TOP])
        ]
        is_for_going_down = bool(item[ENDS]) and (
            GoEvent(actor, "down").way is not None or any(map(is_pit, holder.contents))
        )
        if goals and not is_for_going_down:
            return self.attempt(ClimbEvent(actor, goals[0]))
        if item[ENDS] and not any(one[FIXED] or mass_of(one) > mass_of(actor) for one in item[ENDS]):
            return None
        ways = [name for name in (("down", "up") if item[ENDS] else ("up", "down")) if GoEvent(actor, name).way]
        holes = (one for one in holder.contents if is_pit(one) or one.matches("well"))
        pit = max(holes, key=lambda one: (one in item[ENDS], one[DEPTH] * is_pit(one)), default=None)
        if ways and (pit is None or pit not in item[ENDS]):
            self.tell(actor, self.climbs(direction=ways[0]), event)
            return self.attempt(GoEvent(actor, ways[0]))
        return self.attempt(EnterEvent(actor, pit)) if pit is not None and pit[ENTERABLE] else None

    climbs = Message("{actor} [climb] {direction} {item}")

    @react
    def drop_in(self, event: EnteredEvent) -> None:
        pit = event.item
        if is_pit(pit) and pit[DEPTH] > SAFE_HEIGHT + 1 and not _has_a_way_up(pit):
            self.delegate(PlungeChore(event.actor, pit, pit[DEPTH], None))

    @instead(order="later")
    def scramble_out(self, event: ExitEvent) -> Result | None:
        """A player can claw a way up in the end. A creature stays down."""
        actor, pit = event.actor, event.actor.parent
        if pit is None or not (is_pit(pit) or pit.matches("well")) or _has_a_way_up(pit):
            return None
        odds = 120 - 15 * pit[DEPTH] + skill(actor, CLIMBING)
        if self.audience.is_played(actor) and Chance(actor).percent(max(20, odds)):
            return None
        self.post(LostGripEvent(actor, pit))
        return Result("failed")

    @check("{target} [are] out of reach")
    def neither_is_down_a_pit(self, event: AttackEvent) -> bool:
        holders = {one.parent for one in (event.actor, event.target)}
        is_ranged = event.style in RANGED or ((weapon := event.weapon or best_weapon(event.actor)) and weapon[SHOOTS])
        return len(holders) < 2 or bool(is_ranged) or not any(one is not None and is_pit(one) for one in holders)

    @check("The way {direction} is sheer. It takes a rope that is made fast, or a ladder")
    def a_sheer_way_has_a_rope(self, event: GoEvent) -> bool:
        way, place = event.way, event.actor.place
        if way is None or way.to is None or place is None or "sheer" not in way.tags:
            return True
        things = (*place.contents, *way.to.contents)
        return any(
            one[STEP] > SAFE_HEIGHT or any(end[FIXED] or mass_of(end) > 100 for end in one[ENDS]) for one in things
        )

    @react
    def work_what_it_is_wired_to(self, event: TaggedEvent | UntaggedEvent) -> None:
        switch = event.thing
        for thing in _wired_to(switch) if event.tag == "active" else ():
            if thing[SPRINGS] is not None:
                thing[SPRUNG] = not thing[SPRUNG]
            elif thing[OPENABLE] or thing[CLOSED] or thing in doors(thing.place or thing):
                is_shut = not thing[CLOSED]
                thing[HIDDEN], thing[LOCKED] = False, is_shut and bool(thing.definition.values.get(LOCKED.key))
                self.attempt((TagEvent if is_shut else UntagEvent)(thing, CLOSED.name))
            else:
                self.attempt((UntagEvent if thing.has("active") else TagEvent)(thing, "active"))
            message = (
                self.worked
                if not thing[OPENABLE] and thing not in doors(thing.place or thing)
                else self.shuts
                if thing[CLOSED]
                else self.opens
            )
            viewers = self.audience.on_both_sides(thing)
            self.audience.tell_all(viewers, message(thing=thing))
            self.audience.tell_all(
                (one for one in self.audience.witnesses(switch) if one not in viewers), self.far_off()
            )

    opens, shuts = Message("{thing} [grind] open"), Message("{thing} [slam] shut")
    worked, far_off = Message("{thing} [click]"), Message("Somewhere, something moves")

    @react
    def feel_the_load(self, event: MovedEvent) -> None:
        for plate in (event.origin, event.to):
            if plate is not None and plate[PRESSED_BY] and plate.exists:
                is_down = sum(map(mass_of, plate.contents)) >= plate[PRESSED_BY]
                if is_down != plate.has("active"):
                    self.attempt((TagEvent if is_down else UntagEvent)(plate, "active"))


def _wired_to(switch: Entity) -> list[Entity]:
    """What it names; or, for a bare lever, the one door of its place that no key fits."""
    if switch[WORKS_ON]:
        return [one for like in switch[WORKS_ON] if (one := switch.world.nearest(like, switch)).exists]
    is_bare = switch.matches("switch") and len(switch[RULES]) <= len(
        switch.definition.lineage[-2].values.get(RULES.key, ())
    )
    gates = [one for one in doors(switch.place or switch) if one[KEY] is None] if is_bare else []
    return gates if len(gates) == 1 else []


class PlayerTraps(Listener):
    caught = Report(TrappedEvent, "{actor} [blunder] into {item}")
    set = Message("{actor} [set] {item}")
    made_safe = Message("{actor} [make] {item} safe")

    @report
    def confirm(self, event: RiggedEvent) -> None:
        self.announce(self.made_safe() if event.off else self.set(), event)
