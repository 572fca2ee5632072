"""Pushing, dragging and tipping. Weight and strength decide, whatever the thing is."""

from ...engine.bus import (
    BeganEvent,
    ConnectedEvent,
    Listener,
    Message,
    Report,
    Result,
    Verdict,
    check,
    effect,
    react,
    report,
    step,
)
from ...engine.systems.items.looks import DISTURBED
from ...engine.systems.land.rights import may
from ...engine.systems.matter.properties import SIZE, hardness_of, size_of
from ...engine.systems.minds.awareness import people_in
from ...engine.systems.physics.force import (
    BLOCKS,
    BRACES,
    FALLEN,
    LEAST_BRACE,
    LEVERAGE,
    ROLLS,
    braces_of,
    effort_of,
    is_docile,
    mass_of,
    pull_of,
    resists,
)
from ...engine.systems.physics.terrain import DEPTH, DROP, OVER_THE_HEAD, TERRAIN, is_pit
from ...engine.systems.physics.ties import CORDS, ENDS, rig_of
from ...engine.systems.places.ways import way_through
from ...engine.systems.space.heights import HEIGHT
from ...engine.systems.space.hiding import CONCEALMENT
from ...engine.systems.space.routes import is_usable
from ...engine.systems.story.vehicles import VEHICLE
from ...engine.world import Character, Entity, those_with
from ...engine.world.location import OPPOSITES
from ...engine.world.perception import doors, surroundings
from ...engine.world.traits import CLOSED, CONTAINER, DEAD, FIXED, HIDDEN, OPENABLE, SUPPORTER
from ...events.items.close import CloseEvent
from ...events.items.open import OpenEvent
from ...events.items.put import PlacedEvent
from ...events.items.take import TakeEvent, TakenEvent
from ...events.physics.force import (
    CastInChore,
    FloorChore,
    HeavedEvent,
    HeaveEvent,
    OverpowerChore,
    PlungeChore,
    ToppledEvent,
    ToppleEvent,
    WrestEvent,
)
from ...events.physics.lob import LobEvent
from ...events.physics.ties import HaulEvent
from ...events.places.exit import ExitEvent
from ...events.places.go import ArrivedEvent, GoEvent
from ...events.places.look import LookedEvent
from ...events.space.search import DiscoveredEvent

_AGAINST = ("against", "to", "under", "beside", "behind", "across")
# What rolls and is lighter than this, in kilograms, is sent on alone by a push.
_ROLLED_AWAY = 1
# In litres.
_LEAST_WEDGE = 0.1
# In litres: only so much of a wall need be broken to get through it.
_A_DOORWAY = 60


def _is_a_wedge(thing: Entity) -> bool:
    return hardness_of(thing) > 1 and size_of(thing) >= _LEAST_WEDGE


def _dangles(cord: Entity, door: Entity) -> bool:
    """Its other end is on something too light to hold a door."""
    return any(end is not door and not end[FIXED] and mass_of(end) < LEAST_BRACE for end in cord[ENDS])


def _is_a_brace(event: HeaveEvent) -> bool:
    """What is pushed onto a hatch holds it, as what is pushed against a door does."""
    is_a_door = event.target in doors(event.actor.place or event.actor)
    return event.relation in _AGAINST or (is_a_door and event.relation in ("on", "over", "at", ""))


def _direction(event: HeaveEvent) -> str:
    """The exit that is meant, if any."""
    actor, target = event.actor, event.target
    if target is not None and not _is_a_brace(event) and not target[DEPTH]:
        is_an_edge = event.relation in ("off", "over", "down") and target is not event.item.parent
        return way_through(actor, target) or ("down" if is_an_edge and GoEvent(actor, "down").way else "")
    return event.direction if event.direction in OPPOSITES or GoEvent(actor, event.direction).way else ""


class Heave(Listener):
    too_heavy = Message("{item} [are] too heavy for {actor} to shift alone, and without a lever")

    @check("{item} [do] not move")
    def item_is_loose(self, event: HeaveEvent | ToppleEvent) -> bool:
        item = event.item
        is_in_the_way = item[BLOCKS] and not item.matches("fixture") and item in doors(event.actor.place or item)
        return (is_in_the_way or not item[FIXED]) and item is not event.actor and item.section != "locations"

    @check("{item} cannot be moved against {item:themselves}")
    def target_is_apart(self, event: HeaveEvent | ToppleEvent) -> bool:
        return event.target is None or not (event.target is event.item or event.target.is_within(event.item))

    @check("{item} [are] down there already")
    def item_is_not_sunk(self, event: HeaveEvent) -> bool:
        return event.pulling or event.target is not event.item.parent or not (event.target and is_pit(event.target))

    @check("{item} [are] tied fast")
    def item_is_not_tied_down(self, event: HeaveEvent) -> bool:
        is_sent = _direction(event) or (event.item[VEHICLE] and event.target is None)
        return not (is_sent and any(one[FIXED] for one in rig_of(event.item)))

    @check()
    def actor_is_strong_enough(self, event: HeaveEvent | ToppleEvent) -> Verdict:
        """Tipping a thing, or sending it downhill, takes half the strength."""
        is_eased = isinstance(event, ToppleEvent) or _direction(event) == "down"
        strength = pull_of(event.actor, event.tool) * (1 + is_eased)
        strength /= 1 + (isinstance(event, HeaveEvent) and event.direction == "up")
        walks = resists(event.item, event.actor) or is_docile(event.item, event.actor)
        return walks or effort_of(event.item) <= strength or self.too_heavy()

    @check("There is no way {direction} from here")
    def there_is_a_way(self, event: HeaveEvent) -> bool:
        direction = _direction(event)
        return direction in ("", "down") or GoEvent(event.actor, direction).way is not None

    @step
    def get_off_it(self, event: HeaveEvent | ToppleEvent) -> ExitEvent | None:
        return ExitEvent(event.actor) if event.actor.is_within(event.item) else None

    @step
    def open_what_it_goes_into(self, event: HeaveEvent) -> OpenEvent | None:
        target = event.target
        is_shut = target is not None and event.relation == "in" and target[CONTAINER] and target[CLOSED]
        return OpenEvent(event.actor, target) if target is not None and is_shut else None

    @effect
    def heave(self, event: HeaveEvent) -> Result | None:
        actor, item, target, direction = event.actor, event.item, event.target, _direction(event)
        if event.blocks_an_exit:
            return None
        if event.pulling and target is not None and event.relation in ("from", "out") and item.section == "things":
            return self.attempt(TakeEvent(actor, item))
        if event.pulling and item[ENDS] and target is None and not direction:
            return self.attempt(HaulEvent(actor, item))
        if event.pulling and item[CORDS] and target is None and item.parent is not None and item.parent[DEPTH]:
            return self.attempt(HaulEvent(actor, item[CORDS][0]))
        depths = (one for one in (actor.place or actor).contents if one[DEPTH] > OVER_THE_HEAD)
        if direction == "down" and not GoEvent(actor, direction).way and (below := next(depths, None)) is not None:
            return self.attempt(HeaveEvent(actor, item, "", below, "in", event.tool))
        if (direction == "down" and not GoEvent(actor, direction).way) or (event.relation == "off" and not direction):
            return self.attempt(ToppleEvent(actor, item, None if target is item.parent else target, event.tool))
        if isinstance(item, Character) and target is None and not direction and not item[DEAD]:
            return self.attempt(WrestEvent(actor, item))
        if isinstance(item, Character) and not self.delegate(OverpowerChore(actor, item)):
            return None
        if item[BLOCKS] and item in doors(actor.place or actor) and not item[OPENABLE]:
            item[BLOCKS] = item[CLOSED] = item[FIXED] = False
        if direction:
            return self._send(event, direction)
        if event.tool is not None and event.tool[LEVERAGE] > 1:
            self.announce(self.levers(), event)
        self.post(HeavedEvent(actor, item, "", target, event.relation, event.pulling))
        if target is None:
            self._shift(actor, item, event.pulling)
        elif _is_a_brace(event) and item.section == "things" and target.section == "things":
            return self._brace(actor, item, target)
        elif event.pulling and event.relation in _AGAINST:
            self.move(item, actor.place or actor)
        else:
            self.delegate(CastInChore(item, target, actor))
        return None

    def _send(self, event: HeaveEvent, direction: str) -> Result | None:
        """The actor goes along, but not with what it lets fall or with someone whom it shoves away."""
        actor, item, place, step = event.actor, event.item, event.actor.place, GoEvent(event.actor, direction)
        way = step.way
        assert place is not None and way is not None
        if not event.pulling and item.section == "things" and mass_of(item) < _ROLLED_AWAY and item[ROLLS] > 1:
            return self.attempt(LobEvent(actor, item, direction))
        if event.pulling or not (direction == "down" or resists(item, actor)):
            self.post(HeavedEvent(actor, item, direction, pulling=event.pulling))
            if way.to is not None and not may(actor, "place", way.to):
                return Result("refused", "plot_allows_it", self.not_there(), event)
            if way.to is not None and not item.is_within(actor):
                self._uncover(actor, item)
                self.move(item, way.to)
            return self.attempt(step)
        if (
            way.door is not None
            and way.door.exists
            and way.door[CLOSED]
            and (shut := self.attempt(OpenEvent(actor, way.door))).refused
        ):
            return shut
        if way.to is None or not is_usable(actor, place, way) or not may(actor, "place", way.to):
            return Result("refused", "there_is_a_way", self.not_there(), event)
        self.post(HeavedEvent(actor, item, direction))
        self.delegate(PlungeChore(item, way.to, place[DROP] * (direction == "down"), actor))
        return None

    levers = Message("{actor} [work] {tool} under {item}, and [lean] on {tool:them}")
    not_there = Message("{item} cannot be sent that way")

    def _brace(self, actor: Character, item: Entity, target: Entity) -> Result | None:
        self.move(item, actor.place or actor)
        is_a_door = target in doors(actor.place or actor)
        if (
            is_a_door
            and target[OPENABLE]
            and not target[CLOSED]
            and (shut := self.attempt(CloseEvent(actor, target))).refused
        ):
            return shut
        item[BRACES] = target
        return None

    def _shift(self, actor: Character, item: Entity, is_pulled: bool) -> None:
        item[BRACES], item[FALLEN], item[DISTURBED] = None, False, True
        self._uncover(actor, item)
        for one in people_in(item) if is_pulled else ():
            self.move(one, item.parent or item)
            self.delegate(FloorChore(one, actor))
        if (holder := item.parent) is not None and holder.section == "things" and holder[SUPPORTER] and not is_pulled:
            self.delegate(PlungeChore(item, actor.place or holder, max(1, holder[HEIGHT]), actor))

    def _uncover(self, actor: Character, item: Entity) -> None:
        for one in item.contents if item.section == "things" and not item[CONTAINER] else ():
            if one[HIDDEN] and not one[CONCEALMENT]:
                one[HIDDEN] = False
                self.move(one, item.place or item)
                self.post(DiscoveredEvent(actor, one))
                self.tell(actor, self.uncovered(thing=one))

    uncovered = Message("That uncovers {thing:a}")

    @react(order="first")
    def stand_in_the_way(self, event: BeganEvent | ConnectedEvent | ArrivedEvent) -> None:
        self._close_up(event.actor.place)

    @effect(before="usual")
    def stand_in_the_way_ahead(self, event: GoEvent) -> None:
        self._close_up(event.way.to if event.way else None)

    def _close_up(self, place: Entity | None) -> None:
        for door in doors(place) if place is not None and self.world[TERRAIN] else ():
            if door[BLOCKS] and not door[OPENABLE] and door.get(CLOSED.key) is None:
                door[CLOSED], door[SIZE] = True, min(size_of(door), _A_DOORWAY)

    @react
    def lift_the_cover(self, event: TakenEvent) -> None:
        if self.world[TERRAIN]:
            self._uncover(event.actor, event.item)

    @react
    def stay_leaning(self, event: PlacedEvent) -> None:
        if (
            self.world[TERRAIN]
            and event.relation in ("against", "under", "across")
            and event.item.parent is event.actor.place
        ):
            event.item[BRACES] = event.holder

    @check()
    def nothing_holds_it_shut(self, event: OpenEvent) -> Verdict:
        item = event.item
        if not (item[FIXED] and item[CLOSED]):
            return True
        held = (one for one in braces_of(item) if mass_of(one) >= LEAST_BRACE or one[LEVERAGE] > 1 or _is_a_wedge(one))
        brace = next(held, None) or next(
            (cord for cord in item[CORDS] if cord.exists and not _dangles(cord, item)), None
        )
        return brace is None or self.held_shut(brace=brace)

    held_shut = Message("{brace} [hold] {item} shut")


class PlayerHeave(Listener):
    pushed = Message("{actor} [push] {item} {where}")
    dragged = Message("{actor} [drag] {item} {where}")
    lowered = Message("{actor} [lower] {item} {where}")
    led = Message("{actor} [lead] {item} {where}")
    placed = Message("{relation} {target}")
    aside = Message("aside")
    toppled = Report(ToppledEvent, "{actor} [send] {item} tumbling")
    barring = Message("{thing} [block] the way to {target}")
    laid = Message("{thing} [lie] across {target}")
    fallen = Message("{thing} [lie] on {thing:their} side")
    braced = Message("{thing} [stand] against {target}")

    @report
    def confirm(self, event: HeavedEvent) -> None:
        relation = {"in": "into", "on": "onto", "": "at"}.get(event.relation, event.relation)
        where = event.direction or (self.placed(relation=relation) if event.target else self.aside())
        dragged = self.led if is_docile(event.item, event.actor) else self.dragged
        is_let_down = event.pulling and event.target is not None and event.target[DEPTH] and event.item[CORDS]
        dragged = self.lowered if is_let_down else dragged
        self.announce((dragged if event.pulling else self.pushed)(where=where), event)

    @report(after="contents")
    def show_braces(self, event: LookedEvent) -> None:
        for thing in those_with(BRACES, surroundings(event.actor).contents) if event.lit else ():
            if (target := thing[BRACES]) is not None and target.exists:
                message = self.barring if target.section == "locations" else self.laid if target[DEPTH] else self.braced
                self.tell(event.actor, message(thing=thing, target=target))
        for thing in those_with(FALLEN, surroundings(event.actor).contents) if event.lit else ():
            self.tell(event.actor, self.fallen(thing=thing))
