from ...engine.bus import (
    Action,
    Listener,
    Message,
    MovedEvent,
    Result,
    Verdict,
    check,
    effect,
    instead,
    react,
    report,
    step,
)
from ...engine.systems.aftermath.accounts import glimpse_of
from ...engine.systems.minds.followers import FOLLOWS
from ...engine.systems.notice.errands import PURSUING
from ...engine.systems.places.visits import EXP_ON_ARRIVAL, VISITORS
from ...engine.systems.places.ways import LEADS, way_in, way_out, way_through
from ...engine.systems.space.heights import STANDS_ON, is_climbable, perch_of
from ...engine.systems.space.routes import MOUNT
from ...engine.systems.story.vehicles import VEHICLE, suits, vehicle_of
from ...engine.systems.talk.small_talk import IDIOMS
from ...engine.world import Character, Entity, Location
from ...engine.world.location import OPPOSITES
from ...engine.world.perception import is_lit, shown
from ...engine.world.traits import CLOSED, CONTAINER, ENTERABLE, HIDDEN, NPC, OPENABLE, UNLISTED
from ...events.gear.award import AwardEvent
from ...events.items.open import OpenEvent
from ...events.items.take import TakeEvent
from ...events.physics.ties import AlightEvent
from ...events.places.enter import EnterEvent
from ...events.places.exit import ExitEvent
from ...events.places.go import ArrivedEvent, GoEvent, PassThroughEvent, WentEvent
from ...events.places.look import LookedEvent
from ...events.space.climb import ClimbEvent


class Go(Listener):
    blocked = Message("{door} [block] the way")
    unsuited = Message("{vehicle} cannot go that way")

    @instead(order="last")
    def go_in_or_out_of_a_thing(self, event: GoEvent) -> Result | None:
        actor, holder = event.actor, event.actor.parent
        if event.direction == "out" and holder is not None and not isinstance(holder, Location):
            return self.attempt(ExitEvent(actor))
        is_on_a_thing = event.direction == "down" and holder is not actor.place and self.world[IDIOMS]
        is_raised = is_on_a_thing and (perch_of(actor) or (event.way is None and vehicle_of(actor) is None))
        if is_raised or (event.direction == "down" and event.way is None and actor[STANDS_ON] is not None):
            return self.attempt(ExitEvent(actor))
        if event.direction == "down" and event.way is None and actor[MOUNT] is not None:
            return self.attempt(AlightEvent(actor))
        if event.direction == "in" and holder is not None and event.way is None:
            shelters = [thing for thing in shown(holder, actor) if thing[ENTERABLE] and thing[CONTAINER]]
            is_next_best = self.world[IDIOMS] and way_in(actor) and not any(one.matches("building") for one in shelters)
            if len(shelters) == 1 and not is_next_best:
                return self.attempt(EnterEvent(actor, shelters[0]))
        if event.direction in ("in", "out") and event.way is None:
            meant = way_in(actor) if event.direction == "in" else way_out(actor)
            return None if meant is None else self.attempt(GoEvent(actor, meant))
        return None

    @instead(before="last")
    def go_where_a_thing_leads(self, event: EnterEvent | ClimbEvent | TakeEvent) -> Result | None:
        """Stairs can be taken too, but not a door."""
        item = event.item
        is_a_seat = isinstance(event, EnterEvent) and (event.to_rest or event.to_stand)
        # Steps are to sit on and a skiff to get into, but not if they were said to lead somewhere.
        is_a_way = self.world[IDIOMS] and item[LEADS] and item[UNLISTED] and not is_a_seat
        if self._is_a_front(item) and isinstance(event, EnterEvent) and not is_a_seat:
            inward = way_through(event.actor, item) or way_in(event.actor)
            return None if inward is None else self.attempt(GoEvent(event.actor, inward))
        is_mounted = not is_a_way and (item[ENTERABLE] or is_climbable(item))
        if is_mounted or (isinstance(event, TakeEvent) and not item[LEADS]):
            return None
        direction = way_through(event.actor, item)
        return None if direction is None else self.attempt(GoEvent(event.actor, direction))

    def _is_a_front(self, item: Entity) -> bool:
        """A house that is only scenery has its inside next door."""
        return self.world[IDIOMS] and item[UNLISTED] and item.matches("building") and not item.contents

    @check("{item} [need] no opening: the way is {item.leads}", before="usual")
    def item_is_not_an_open_way(self, event: OpenEvent) -> bool:
        return event.item[OPENABLE] or not event.item[LEADS]

    @check("There is no way {direction} from here")
    def exit_exists(self, event: GoEvent) -> bool:
        way = event.way
        return way is not None and not (way.door is not None and way.door.exists and way.door[HIDDEN])

    @check()
    def exit_is_passable(self, event: GoEvent) -> Verdict:
        way, place = event.way, event.actor.place
        if way is None or place is None or way.refuse is None:
            return True
        is_open = way.to is not None and way.if_ is not None and way.if_.holds({"self": place, "actor": event.actor})
        return is_open or self.prose(way.refuse, place, actor=event.actor)

    @check()
    def exit_is_not_walled_up(self, event: GoEvent) -> Verdict:
        door = event.way.door if event.way else None
        return door is None or not (door.exists and door[CLOSED]) or door[OPENABLE] or self.blocked(door=door)

    @check()
    def way_suits_the_vehicle(self, event: GoEvent) -> Verdict:
        way, vehicle = event.way, vehicle_of(event.actor)
        is_fit = way is None or vehicle is None or suits(vehicle, event.direction, way)
        return is_fit or self.unsuited(vehicle=vehicle)

    @step
    def clear_the_way(self, event: GoEvent) -> Action | None:
        if not isinstance(event.actor.parent, Location) and vehicle_of(event.actor) is None:
            return ExitEvent(event.actor)
        door = event.way.door if event.way else None
        return OpenEvent(event.actor, door) if door is not None and door.exists and door[CLOSED] else None

    @effect
    def go(self, event: GoEvent) -> None:
        origin, way = event.actor.place, event.way
        # A rule on one of the steps may have taken the actor elsewhere.
        if isinstance(origin, Location) and way is not None and way.to is not None:
            self.move(vehicle_of(event.actor) or event.actor, way.to)
            self.post(WentEvent(event.actor, origin, way.to, event.direction))

    @react
    def notice_arrival(self, event: MovedEvent) -> None:
        for one in (event.thing, *(event.thing.descendants() if event.thing[VEHICLE] else ())):
            self._notice(one, event)

    def _notice(self, actor: Entity, event: MovedEvent) -> None:
        place = event.to.place
        if not (isinstance(actor, Character) and isinstance(place, Location) and actor.place is place):
            return
        if event.origin is not None and event.origin.place is place:
            return
        first = not actor[NPC] and actor.home is not place and actor not in place[VISITORS]
        if first:
            place[VISITORS] |= {actor}
        self.post(ArrivedEvent(actor, place, first))
        if first and place[EXP_ON_ARRIVAL]:
            self.attempt(AwardEvent(actor, place[EXP_ON_ARRIVAL]))


class PlayerGo(Listener):
    leaves = Message("{actor} [go] {direction}")
    leaves_by = Message("{actor} [leave] by way of the {direction}")
    passes = Message("{actor} [come] through {place:name}")
    follows = Message("{actor} [are] with {leader}")
    pursues = Message("{actor} [arrive] from {origin}")
    arrives = Message("{actor:a} [arrive] from {origin}")

    @report
    def tell_onlookers(self, event: WentEvent) -> None:
        if len(self.audience.viewers) > 1 or event.actor not in self.audience.viewers:
            leader = event.actor[FOLLOWS]
            leaves = self.leaves if event.direction in OPPOSITES else self.leaves_by
            for place, message in (
                (event.origin, leaves),
                (event.to, self.pursues if PURSUING.answer(event.actor) else self.arrives),
            ):
                onlookers = [one for one in self.audience.witnesses(place) if one is not event.actor]
                self.audience.tell_all([one for one in onlookers if one is not leader], message(), event)
                if isinstance(leader, Character) and leader in onlookers and not self._is_passing(leader):
                    self.tell(leader, self.follows(leader=leader) if place is event.to else message(), event)

    @report
    def look_around(self, event: ArrivedEvent) -> None:
        actor = event.actor
        if actor not in self.audience.viewers:
            return
        if self._is_passing(actor) and actor.place is event.place:
            self.tell(actor, self.passes(sight=glimpse_of(event.place, actor)), event)
        else:
            self.post(LookedEvent(actor, is_lit(actor)))

    def _is_passing(self, actor: Character) -> bool:
        return isinstance(self.latest(GoEvent, actor=actor), PassThroughEvent)
