"""Traps, pits and stretched cords, and the ways into and out of holes."""

from typing import Any

from ...engine.bus import Listener, Message, MovedEvent, Report, Result, check, effect, instead, react, report, step
from ...engine.systems.combat.weapons import RANGED, SHOOTS, best_weapon
from ...engine.systems.crime.law import LAWFUL
from ...engine.systems.items.food import EDIBLE
from ...engine.systems.land.rights import may
from ...engine.systems.matter.fire import is_large
from ...engine.systems.matter.liquids import LIQUID
from ...engine.systems.minds.awareness import SNEAKING
from ...engine.systems.minds.followers import FOLLOWS
from ...engine.systems.notice.errands import CHASE, DIET, ERRAND, keeps_the_peace
from ...engine.systems.physics.force import BRACES, is_filled, is_made_fast, is_rigged
from ...engine.systems.physics.terrain import (
    DEPTH,
    OVER_THE_HEAD,
    SCALED,
    SET_BY,
    SPRINGS,
    SPRUNG,
    TERRAIN,
    is_a_drop,
    is_pit,
)
from ...engine.systems.physics.ties import CORD, ENDS, TAUT
from ...engine.systems.places.visits import has_visited
from ...engine.systems.places.ways import LEADS, open_exits
from ...engine.systems.space.heights import CLIMBING, HEIGHT, SAFE_HEIGHT, STEP, TOP
from ...engine.systems.stats.skills import skill
from ...engine.systems.time.calendar import OUTDOORS
from ...engine.world import Chance, Character, Entity
from ...engine.world.manner import manner_of
from ...engine.world.perception import doors, is_lit
from ...engine.world.traits import CLOSED, ENTERABLE, FIXED, HIDDEN, NPC, UNLISTED
from ...events.combat.approach import ApproachEvent
from ...events.combat.attack import AttackEvent, StruckEvent
from ...events.items.drop import DropEvent
from ...events.items.eat import EatEvent
from ...events.items.put import PlacedEvent
from ...events.physics.force import FloorChore, HeaveEvent, LandedEvent, PlungeChore, WrestEvent
from ...events.physics.terrain import RigEvent, RiggedEvent, TrappedEvent
from ...events.places.enter import EnteredEvent, EnterEvent
from ...events.places.exit import ExitEvent
from ...events.places.go import GoEvent, WentEvent
from ...events.space.climb import ClimbedEvent, ClimbEvent, LostGripEvent
from ...events.space.sound import NoiseEvent


def _is_stretched(cord: Entity) -> bool:
    ends = cord[ENDS]
    is_taut = len(ends) == 2 and all(one.section == "things" and (one[FIXED] or is_large(one)) for one in ends)
    return is_taut or any(one in doors(cord.place or cord) for one in ends)


def _is_a_trap(thing: Entity) -> bool:
    if thing[SPRINGS] is not None:
        return not (thing[SPRUNG] or thing[UNLISTED])
    is_strung = thing[TAUT] or (bool(thing[ENDS]) and _is_stretched(thing))
    return is_strung or bool(thing[DEPTH] and thing[SET_BY] and not thing[LIQUID])


def _has_a_way_up(pit: Entity) -> bool:
    """A rope that is made fast, or a ladder."""
    things = list((pit.parent or pit).descendants())
    ropes = (one for one in things if len(one[ENDS]) == 1 or any(end.section == "characters" for end in one[ENDS]))
    return (
        is_filled(pit)
        or any(map(is_made_fast, ropes))
        or any(one[STEP] > SAFE_HEIGHT and (one[BRACES] is pit or one.parent is pit) for one in things)
    )


def _over(actor: Character) -> Entity | None:
    """What lies over a wall: in the open air, the one place that it or a shut gate keeps the actor from."""
    ways = (way for way in open_exits(actor).values() if way.door is not None and way.door[CLOSED] and way.if_ is None)
    places = [way.to for way in ways if way.to is not None and may(actor, "enter", way.to)]
    return places[0] if len(places) == 1 and actor.place is not None and actor.place[OUTDOORS] else None


class Rig(Listener):
    @check("{actor} [see] no way to do that to {item}")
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
            is_careful = self.audience.is_played(actor) or (
                trap[DEPTH] and actor[LAWFUL] and not keeps_the_peace(actor)
            )
            is_seen = is_careful and not trap[HIDDEN] and is_lit(actor)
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
        if not self.audience.players_in(actor.place):
            self.attempt(NoiseEvent(trap, self.heard(one=actor, trap=trap)))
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

    heard = Message("{one} [blunder] into {trap}")
    snaps = Message("{trap} [go] off, and [catch] nobody")

    @instead(order="late")
    def take_the_rope(self, event: ClimbEvent | EnterEvent) -> Result | None:
        """Climbing a rope or a ladder is climbing what it serves."""
        actor, item, holder = event.actor, event.item, event.actor.parent
        walls = (one for one in (item, item[BRACES], *item[ENDS]) if one is not None and one[SCALED])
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
        if item[ENDS] and not is_made_fast(item):
            return Result("refused", "cordis_made_fast", self.loose(), event)
        # A ladder that stands on the floor leads only up.
        ways = ["down", "up"] if item[ENDS] else ["up", "down"] if item[FIXED] or item.is_within(actor) else ["up"]
        ways = ["down"] if manner_of(event).relation == "down" else ways
        ways = [name for name in ways if GoEvent(actor, name).way]
        holes = (one for one in holder.contents if is_a_drop(one))
        pit = max(holes, key=lambda one: (one in item[ENDS], one[DEPTH] * is_pit(one)), default=None)
        if ways and (pit is None or pit not in item[ENDS]):
            self.tell(actor, self.climbs(direction=ways[0]), event)
            # What anchors it is not dragged along.
            if item[ENDS] and item.is_within(actor):
                self.move(item, holder)
            return self.attempt(GoEvent(actor, ways[0]))
        return self.attempt(EnterEvent(actor, pit)) if pit is not None and pit[ENTERABLE] else None

    loose = Message("{item} [are] tied to nothing that would bear the weight")
    climbs = Message("{actor} [climb] {direction} {item}")

    @instead(order="late")
    def up_is_out(self, event: GoEvent) -> Result | None:
        is_sunk = event.direction == "up" and (holder := event.actor.parent) is not None and is_a_drop(holder)
        return self.attempt(ExitEvent(event.actor)) if is_sunk else None

    @react
    def drop_in(self, event: EnteredEvent) -> None:
        pit = event.item
        if is_pit(pit) and pit[DEPTH] > SAFE_HEIGHT + 1 and not _has_a_way_up(pit):
            self.delegate(PlungeChore(event.actor, pit, pit[DEPTH], None))

    @instead(order="later")
    def scramble_out(self, event: ExitEvent) -> Result | None:
        """A player can claw a way up in the end. A creature stays down."""
        actor, pit = event.actor, event.actor.parent
        if pit is None or not is_a_drop(pit) or _has_a_way_up(pit):
            return None
        odds = 120 - 15 * pit[DEPTH] + skill(actor, CLIMBING)
        if self.audience.is_played(actor) and Chance(actor).percent(max(20, odds)):
            return None
        self.post(LostGripEvent(actor, pit))
        return Result("failed")

    @check("{target} [are] out of reach")
    def neither_is_down_a_pit(self, event: AttackEvent | WrestEvent | ApproachEvent) -> bool:
        holders = {one.parent for one in (event.actor, event.target)}
        if isinstance(event, AttackEvent):
            weapon = event.weapon or best_weapon(event.actor)
            if event.style in RANGED or (weapon is not None and weapon[SHOOTS]):
                return True
        return len(holders) < 2 or not any(one is not None and one[DEPTH] > OVER_THE_HEAD for one in holders)

    @check("{actor} cannot get at {item} from down there")
    def actor_is_not_down_a_pit(self, event: HeaveEvent) -> bool:
        holder = event.actor.parent
        return holder is None or event.item.parent is holder or holder[DEPTH] <= OVER_THE_HEAD

    @instead(order="later")
    def run_over_it(self, event: GoEvent) -> Result | None:
        """A pursuer has no eyes for what was strewn under its feet."""
        actor, errand = event.actor, event.actor[ERRAND]
        laid = (one for one in actor.parent.contents if one[SET_BY]) if errand and actor.parent else ()
        trap = next((one for one in laid if _is_a_trap(one) and self._is_fooled(actor, one)), None)
        if trap is None or errand is None or errand.why != CHASE:
            return None
        self.post(TrappedEvent(actor, trap))
        return Result("done")

    @check("The way {direction} is sheer. It takes a rope that is made fast, or a ladder")
    def a_sheer_way_has_a_rope(self, event: GoEvent) -> bool:
        way, place = event.way, event.actor.place
        if way is None or way.to is None or place is None or "sheer" not in way.tags:
            return True
        things = (*place.contents, *way.to.contents, *event.actor.contents)
        return any(one[STEP] > SAFE_HEIGHT or is_made_fast(one) or (one[CORD] and one[LEADS]) for one in things)


class PlayerTraps(Listener):
    caught = Report(TrappedEvent, "{actor} [blunder] into {item}")
    set = Message("{actor} [set] {item}")
    made_safe = Message("{actor} [make] {item} safe")

    @report
    def confirm(self, event: RiggedEvent) -> None:
        self.announce(self.made_safe() if event.off else self.set(), event)
