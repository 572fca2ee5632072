"""Tying and untying, and what a cord holds back or brings along."""

from collections.abc import Iterable
from typing import Any

from ...engine.bus import (
    Action,
    DestroyedEvent,
    Listener,
    Message,
    MovedEvent,
    Verdict,
    check,
    effect,
    react,
    report,
    step,
)
from ...engine.script.verbs import PackAction
from ...engine.systems.combat.health import is_alive
from ...engine.systems.matter.elements import INSTIGATOR
from ...engine.systems.matter.liquids import is_vessel, room_in
from ...engine.systems.matter.properties import SHARP
from ...engine.systems.physics.force import BRACES, effort_of, is_docile, is_made_fast, mass_of, pull_of, resists
from ...engine.systems.physics.terrain import DEPTH, SET_BY, is_water
from ...engine.systems.physics.ties import BOND, CORD, CORDS, ENDS, HANGS, KNOTS, ROPE_END, TAIL, is_rope, rig_of
from ...engine.systems.space.heights import HEIGHT
from ...engine.systems.space.routes import MOUNT
from ...engine.systems.story.vehicles import vehicle_of
from ...engine.world import Chance, Character, Entity, Exit
from ...engine.world.perception import doors, visible
from ...engine.world.traits import CLOSED, FIXED, HIDDEN, NPC, SUPPORTER
from ...events.combat.attack import AttackedEvent
from ...events.combat.fight import PacifyEvent, ProvokeEvent
from ...events.crime.pay import PayEvent
from ...events.crime.surrender import SurrenderEvent
from ...events.items.drop import DropEvent
from ...events.items.take import TakeEvent
from ...events.liquids.handling import AddChore, DrawChore
from ...events.physics.force import OverpowerChore, PlungeChore, ToppleEvent, WithstoodEvent
from ...events.physics.ties import HauledEvent, HaulEvent, LashedEvent, LashEvent, UnlashedEvent, UnlashEvent
from ...events.places.examine import ExaminedEvent
from ...events.places.go import GoEvent
from ...events.places.look import LookedEvent
from ...events.talk.address import Address

# How often in 100 a minute's struggle works a knot loose.
_WRIGGLE = 15
# The metres that a thing falls from wherever it was hung, if that has no height.
_HUNG_AT = 3
# In kilograms: lighter things that are tied together are handled as one.
_HANDY = 10


def _anchor(mover: Entity, things: Iterable[Entity]) -> Entity | None:
    """Whichever of these it cannot bring along. What is alive walks."""
    outside = [one for one in things if one is not mover and not one.is_within(mover)]
    # Half as much can be towed as can be pushed.
    strength = pull_of(mover) / 2 if mover.section == "characters" else float("inf")
    return next((one for one in outside if one[FIXED] or (not is_alive(one) and effort_of(one) > strength)), None)


def _is_hoisted(event: LashEvent, load: Entity) -> bool:
    return event.aloft and not load[FIXED] and not is_alive(load) and mass_of(load) <= pull_of(event.actor)


class Lash(Listener):
    no_cord = Message("{actor} [have] nothing to tie {item} with")
    poor_cord = Message("{cord} [are] nothing to tie with")
    to_what = Message("Say what to tie {item} to")
    falls = Message("{item} [fall]")
    no_end = Message("{cord} [have] no end free for that")

    @check()
    def there_is_a_cord(self, event: LashEvent) -> Verdict:
        cord = event.chosen_cord
        if cord is None or not cord[CORD]:
            return self.no_cord() if cord is None else self.poor_cord()
        fresh = [one for one in event.ends if one not in cord[ENDS]]
        return 0 < len(fresh) <= 2 - len(cord[ENDS]) or (self.no_end(cord=cord) if event.ends else self.to_what())

    @step
    def take_up_the_cord(self, event: LashEvent) -> Action | None:
        cord = event.chosen_cord
        return None if cord is None or cord[ENDS] or cord[FIXED] else TakeEvent.to_hand(event.actor, cord)

    @effect
    def lash(self, event: LashEvent) -> None:
        actor, cord, place = event.actor, event.chosen_cord, event.actor.place
        assert cord is not None and place is not None
        ends = [one for one in event.ends if one not in cord[ENDS]]
        captives = [one for one in ends if isinstance(one, Character) and resists(one, actor)]
        # A bell on a cat is no bond, and nor is a line to someone who has fallen in.
        is_a_line = any(one.parent is not None and one.parent[DEPTH] and is_alive(one) for one in ends)
        is_loose = is_a_line or any(one.parent is actor and mass_of(one) < _HANDY for one in (*ends, *cord[ENDS]))
        if not is_a_line and not all(self.delegate(OverpowerChore(actor, one)) for one in captives):
            return
        for one in ends:
            one[CORDS] += (cord,)
            is_a_prisoner = one in captives or (is_alive(one) and one is not actor and not is_docile(one, actor))
            is_a_prisoner |= one is actor and actor[NPC]
            if is_a_prisoner and not is_loose and isinstance(one, Character):
                one[BOND] = cord
        cord[ENDS] += tuple(ends)
        self.world[KNOTS] += len(ends)
        self.post(LashedEvent(actor, cord, tuple(ends)))
        anchor = next((one for one in cord[ENDS] if one[FIXED] and not one.is_within(actor)), None)
        bearer = next((one for one in cord[ENDS] if is_alive(one) and one is not actor), None)
        if bearer is not None and (load := next((one for one in cord[ENDS] if one.is_within(actor)), None)):
            self.move(load, bearer)
            self.move(cord, bearer)
            return
        is_left_lying = any(one[BOND] for one in ends) and (event.item is not cord or cord.matches("metal"))
        self._dangle(cord, GoEvent(actor, "down").way if is_made_fast(cord) else None)
        if (
            anchor is not None
            or is_left_lying
            or cord[TAIL] is not None
            or (len(cord[ENDS]) > 1 and not any(one is actor or one.is_within(actor) for one in cord[ENDS]))
        ):
            self.move(cord, place)
            cord[SET_BY] = actor
        for one in cord[ENDS] if anchor is not None and not anchor[DEPTH] and anchor not in doors(place) else ():
            if anchor is not None and (one.is_within(actor) or _is_hoisted(event, one)):
                self.move(one, anchor if anchor[SUPPORTER] else place)
                one[HANGS] = anchor[HEIGHT] or _HUNG_AT

    def _dangle(self, cord: Entity, way: Exit | None = None) -> None:
        """The free end of a rope that is made fast hangs in the place below, where it can be named and climbed."""
        if (tail := cord[TAIL]) is not None and tail.exists:
            self.destroy(tail)
        cord[TAIL] = None
        if way and way.to and len(cord[ENDS]) == 1 and is_rope(cord) and (like := self.world[ROPE_END]) is not None:
            cord[TAIL] = tail = self.spawn(like, way.to)
            tail.name = f"dangling {cord.name.rpartition(' of ')[2]}"

    @react(order="last")
    def give_up_the_fight(self, event: LashedEvent | AttackedEvent) -> None:
        for one in event.ends if isinstance(event, LashedEvent) else [event.target]:
            if isinstance(one, Character) and one[BOND] is not None:
                self.attempt(PacifyEvent(one))

    @check("{item} [are] not tied")
    def item_is_tied(self, event: UnlashEvent) -> bool:
        return bool(event.item[ENDS] or event.item[CORDS])

    @effect
    def unlash(self, event: UnlashEvent) -> None:
        actor, item = event.actor, event.item
        if (bond := actor[BOND]) is not None and not Chance(actor).percent(
            _WRIGGLE + 70 * any(one[SHARP] for one in actor.contents)
        ):
            self.post(WithstoodEvent(actor, bond))
            return
        self.post(UnlashedEvent(item, actor))
        self._free(item, gently=True)

    @effect
    def haul(self, event: HaulEvent) -> None:
        actor, cord = event.actor, event.item
        ends = tuple(one for one in cord[ENDS] if one is not actor and _anchor(actor, [one]) is None)
        for one in ends:
            one[HIDDEN] = False
            if (water := one.parent) is not None and is_water(water) and is_vessel(one) and not one[CLOSED]:
                self.delegate(AddChore(one, self.delegate(DrawChore(water, room_in(one))), actor))
        self.post(HauledEvent(actor, cord, ends))
        for one in ends:
            if one[HANGS] or one[BRACES] is not None:
                self.attempt(ToppleEvent(actor, one))
            elif not one.is_within(actor):
                is_in_hand = cord.parent is actor and mass_of(one) < 1 and actor.has_room_for(one) and not is_alive(one)
                self.move(one, actor if is_in_hand else actor.place or actor)

    @react
    def come_undone(self, event: DestroyedEvent) -> None:
        cord = event.thing
        ends = cord[ENDS]
        hung = [one for one in ends if one[HANGS]]
        self._free(cord, cord[INSTIGATOR])
        # A rope that a pack merely lists beside something that hangs is what holds it up.
        place = event.origin if is_rope(cord) and not ends and cord.home is event.origin else None
        for one in [one for one in place.contents if one[HANGS]] if place else ():
            self.delegate(PlungeChore(one, one.place or one, one[HANGS], cord[INSTIGATOR]))
        for one in ends:
            if one.exists and not one[FIXED] and one not in hung and (is_alive(one) or not any(map(is_alive, ends))):
                self.post(UnlashedEvent(one))

    def _free(self, thing: Entity, actor: Character | None = None, *, gently: bool = False) -> None:
        for cord, end in [*((thing, end) for end in thing[ENDS]), *((cord, thing) for cord in thing[CORDS])]:
            cord[ENDS] = tuple(one for one in cord[ENDS] if one is not end)
            end[CORDS] = tuple(one for one in end[CORDS] if one is not cord)
            self.world[KNOTS] -= 1
            self._dangle(cord)
            if end[BOND] is cord:
                end[BOND] = None
            if end[HANGS] and (place := end.place) is not None:
                metres, end[HANGS] = end[HANGS], 0
                if not gently:
                    self.announce(self.falls(), UnlashedEvent(end))
                    self.delegate(PlungeChore(end, place, metres, actor))

    @check(order="early")
    def actor_is_not_tethered(self, event: GoEvent) -> Verdict:
        movers = [
            one for one in (event.actor, event.actor[MOUNT], vehicle_of(event.actor)) if one is not None and one[CORDS]
        ]
        held = next(((one, anchor) for one in movers if (anchor := _anchor(one, rig_of(one)))), None)
        return held is None or self.tethered(one=held[0], anchor=held[1])

    tethered = Message("{one} [are] tied to {anchor}")

    @step(order="late")
    def let_go_of_what_is_tied_down(self, event: GoEvent) -> DropEvent | None:
        actor = event.actor
        tied = (one for one in actor.descendants() if one[ENDS] or one[CORDS]) if self.world[KNOTS] else ()
        return next((DropEvent(actor, one) for one in tied if _anchor(actor, rig_of(one))), None)

    @react(before="earlier")
    def keep_a_bundle_together(self, event: MovedEvent) -> None:
        thing = event.thing
        rig = rig_of(thing) if self.world[KNOTS] and thing[CORDS] and thing.parent is event.to else []
        others = [one for one in rig if one.parent is not event.to]
        is_a_bundle = all(one.section == "things" and not one[FIXED] and mass_of(one) < _HANDY for one in rig)
        if (
            is_a_bundle
            and all(len(one[ENDS]) != 1 for one in rig)
            and all(one.parent is event.origin for one in others)
        ):
            for one in others:
                self.move(one, event.to)

    @react(before="earlier")
    def bring_along(self, event: MovedEvent) -> None:
        mover, place = event.thing, event.thing.place
        if not self.world[KNOTS] or place is None or event.origin is None or event.origin.place is place:
            return
        for tied in [one for one in (mover, *mover.descendants()) if one[ENDS] or one[CORDS]]:
            behind = [one for one in rig_of(tied) if one.place is not place]
            if any(one[FIXED] for one in behind):
                self.post(UnlashedEvent(tied))
                self._free(tied, gently=True)
                continue
            for one in behind:
                self.move(one, place)
            if loads := [one for one in behind if not is_alive(one) and not one[ENDS]]:
                self.audience.tell_all([mover] if isinstance(mover, Character) else [], self.trails(loads=loads))

    trails = Message("{loads} [drag] along behind you")


class Bonds(Listener):
    """Whoever is bound can look, talk, wait and struggle."""

    def wants(self, kind: type[Any]) -> bool:
        is_a_deed = issubclass(kind, Action) and kind.minutes and not kind.interruptible
        is_harmless = issubclass(kind, UnlashEvent | Address | PackAction | SurrenderEvent | PayEvent)
        return kind is ProvokeEvent or bool(is_a_deed and not is_harmless)

    @check("{actor} [are] tied up", order="first")
    def actor_is_not_bound(self, event: Action) -> bool:
        return event.actor[BOND] is None

    @check("{target} [are] tied up")
    def fighter_is_not_bound(self, event: ProvokeEvent) -> bool:
        return event.target[BOND] is None


class PlayerLash(Listener):
    tied = Message("{actor} [tie] {cord} to {end}")
    joined = Message("{actor} [tie] {one} to {other} with {cord}")
    hung = Message("{actor} [hang] {one} from {other} by {cord}")
    fixed = Message("{actor} [fix] {one} to {other} with {cord}")
    bound = Message("{actor} [bind] {end} with {cord}")
    untied = Message("{actor} [untie] {item}")
    hauled = Message("{actor} [haul] in {things}")
    taut = Message("{item} [go] taut, and [hold]")
    freed = Message("{item} [come] free")
    held = Message("{cord} [are] tied to {ends}")
    trussed = Message("{captive} [are] bound with {cord}")
    tied_to = Message("{captive} [are] bound to {ends} with {cord}")

    @report
    def confirm(self, event: LashedEvent) -> None:
        one, other = event.ends[0], event.ends[-1]
        message = (
            self.hung
            if one is not other and (asked := self.latest(LashEvent)) is not None and asked.aloft
            else self.fixed
            if event.cord.has("rigid") and one is not other
            else self.joined
            if one is not other
            else self.bound
            if one[BOND]
            else self.tied
        )
        self.announce(message(end=one, one=one, other=other), event)

    @report
    def tell_of_hauling(self, event: HauledEvent) -> None:
        self.announce(self.hauled() if event.things else self.taut(), event)

    @report
    def tell_of_freeing(self, event: UnlashedEvent) -> None:
        self.announce(self.untied() if event.actor else self.freed(), event)

    @report(after="contents")
    def show_knots(self, event: LookedEvent | ExaminedEvent) -> None:
        if self.world[KNOTS]:
            things = visible(event.actor) if isinstance(event, LookedEvent) else (event.item, *event.item[CORDS])
            is_a_look = isinstance(event, LookedEvent)
            for cord in (one for one in things if one[ENDS] and not (is_a_look and one.is_within(event.actor))):
                captive = next((one for one in cord[ENDS] if one[BOND] is cord), None)
                posts = [one for one in cord[ENDS] if one is not captive]
                message = self.held if captive is None else self.tied_to if posts else self.trussed
                self.tell(event.actor, message(cord=cord, ends=posts, captive=captive))
