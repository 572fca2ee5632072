"""Digging, burying, covering and hiding."""

from ...engine.bus import (
    Action,
    DestroyedEvent,
    Listener,
    Message,
    MovedEvent,
    Report,
    Result,
    check,
    effect,
    instead,
    react,
    report,
    step,
)
from ...engine.systems.combat.fight import foe_of
from ...engine.systems.combat.health import is_alive
from ...engine.systems.crafting.tools import tool_for
from ...engine.systems.items.carrying import carrier_of
from ...engine.systems.matter.draughts import ESSENCE, STEEPS
from ...engine.systems.matter.fire import FIRE, FLAMMABLE, OILY, is_ablaze, is_large
from ...engine.systems.matter.liquids import LIQUID
from ...engine.systems.matter.properties import DIGS, WET, hardness_of, size_of
from ...engine.systems.minds.awareness import COVER, SNEAKING, people_in
from ...engine.systems.physics.force import BLOCKS
from ...engine.systems.physics.terrain import (
    BURIED,
    CUSHIONS,
    DEPTH,
    DRAPED_OVER,
    EARTHEN,
    HAMPERS,
    HOLE,
    SCREENS,
    SET_BY,
    SOIL,
    SPRINGS,
    TERRAIN,
    flood_of,
    is_pit,
    water_around,
)
from ...engine.systems.space.heights import LENGTH
from ...engine.systems.stats.afflictions import CONDITIONS
from ...engine.systems.time.calendar import OUTDOORS
from ...engine.world import WORN, Character, Entity
from ...engine.world.perception import doors
from ...engine.world.traits import BURNING, CLOSED, CONTAINER, ENTERABLE, FIXED, HIDDEN, LOCKED, SUPPORTER, UNLISTED
from ...events.combat.attack import AttackedEvent
from ...events.crime.sneak import SneakEvent
from ...events.gear.equip import EquipEvent
from ...events.items.open import OpenEvent
from ...events.items.take import TakeEvent
from ...events.magic.afflict import AfflictEvent
from ...events.matter.expose import ExposeEvent
from ...events.matter.extinguish import ExtinguishedEvent
from ...events.matter.work import DigEvent
from ...events.physics.terrain import (
    DrapedEvent,
    DrapeEvent,
    ExcavatedEvent,
    ExcavateEvent,
    InterredEvent,
    LurkedEvent,
    LurkEvent,
)
from ...events.space.search import DiscoveredEvent
from ...events.story.effects import UntagEvent
from ...events.talk.regard import RegardEvent

# In minutes, with a spade and without.
_DIGGING, _SCRAPING = 10, 40
# In litres: the least that hides a person, and the most that a cloth covers.
_LEAST_COVER, _MOST_COVERED = 40, 300
_A_PRANK = -5
_BLINDED = "blinded"


def _spade(event: ExcavateEvent) -> Entity | None:
    return event.tool or tool_for(event.actor, lambda one: one[DIGS])


class Excavate(Listener):
    tunnelled = Message("{actor} [dig] a way under {under}")

    @instead(before="last")
    def dig_the_ground(self, event: DigEvent) -> Result | None:
        """The lie of the land cannot be dug away, but a hole can be dug in it."""
        item = event.item
        is_ground = self.world[TERRAIN] and item[FIXED] and item[EARTHEN]
        is_ground |= (
            self.world[TERRAIN] and item.matches("diggable") and not item[BLOCKS] and item.parent is event.actor.place
        )
        return (
            self.attempt(ExcavateEvent(event.actor, None, event.tool))
            if is_ground and item not in doors(item.place or item)
            else None
        )

    @check("The ground here is too hard to dig")
    def ground_is_soft(self, event: ExcavateEvent) -> bool:
        place = event.actor.place
        if place is None or self.world[HOLE] is None or water_around(event.actor) or flood_of(place):
            return False
        return place[SOIL] or any(one[BURIED] or one[EARTHEN] for one in place.contents)

    @check("{item} cannot be buried")
    def item_is_loose_and_still(self, event: ExcavateEvent) -> bool:
        item = event.item
        return item is None or not (item[FIXED] or is_alive(item) or people_in(item))

    @check("There is no empty hole here to fill")
    def there_is_a_hole(self, event: ExcavateEvent) -> bool:
        hole = self._hole(event.actor)
        return not event.filling or (hole is not None and not people_in(hole))

    def _hole(self, actor: Character) -> Entity | None:
        like = self.world[HOLE]
        return next(
            (one for one in (actor.place or actor).contents if like and one.definition is like.definition), None
        )

    @check("{tool} [are] no good for digging")
    def tool_is_hard(self, event: ExcavateEvent) -> bool:
        return event.tool is None or event.tool[DIGS] or hardness_of(event.tool) > 0

    @step
    def take_up_the_spade(self, event: ExcavateEvent) -> Action | None:
        if event.item is not None and event.item[WORN] is not None:
            return TakeEvent.to_hand(event.actor, event.item)
        return TakeEvent.fetch(event.actor, event.tool)

    @effect
    def excavate(self, event: ExcavateEvent) -> None:
        actor, item, place, like, spade = event.actor, event.item, event.actor.place, self.world[HOLE], _spade(event)
        assert place is not None and like is not None
        hole = self._hole(actor)
        item = hole if event.filling else item
        if hole is None or item is None:
            self.spend((_DIGGING if spade is not None and spade[DIGS] else _SCRAPING) - event.minutes)
        if item is not None:
            self._bury(actor, item, place, hole)
            return
        if (under := event.under) is not None and under in doors(place) and under[CLOSED] and place[OUTDOORS]:
            self.spend(2 * _SCRAPING)
            under[BLOCKS] = under[LOCKED] = under[CLOSED] = False
            self.announce(self.tunnelled(), event)
            return
        if hole is None:
            hole = self.spawn(like, place)
        else:
            hole[DEPTH] = min(hole[DEPTH] + 2, 6)
        hole[SET_BY], hole[HIDDEN] = actor, False
        grounds = (place, *(one for one in place.contents if one[FIXED]))
        found = tuple(
            one
            for ground in grounds
            for one in ground.contents
            if one[BURIED] or (one[HIDDEN] and ground[EARTHEN] and ground[SUPPORTER])
        )
        self.post(ExcavatedEvent(actor, hole, found))
        for thing in found:
            thing[BURIED] = thing[HIDDEN] = False
            self.move(thing, place)
            self.post(DiscoveredEvent(actor, thing))

    def _bury(self, actor: Character, item: Entity, place: Entity, hole: Entity | None) -> None:
        self.post(InterredEvent(actor, item))
        is_filled = hole is not None and not people_in(hole)
        for spoil in [one for one in hole.contents if one[UNLISTED] and one is not item] if hole and is_filled else ():
            self.destroy(spoil)
        for thing in dict.fromkeys((*[item] * (item is not hole), *(hole.contents if hole and is_filled else ()))):
            self.move(thing, place)
            thing[BURIED] = thing[HIDDEN] = True
            thing[BURNING] = False
        if hole is not None and is_filled:
            self.destroy(hole)


def _cover(event: DrapeEvent) -> Entity | None:
    return event.item or tool_for(event.actor, lambda one: one.matches("soft") and one[WORN] is None)


class Drape(Listener):
    @instead(order="last")
    def wrap_up(self, event: DrapeEvent) -> Result | None:
        cover = _cover(event)
        is_worn = event.target is event.actor and cover is not None and not event.actor[BURNING]
        return self.attempt(EquipEvent(event.actor, cover)) if is_worn and cover is not None else None

    @instead(order="last")
    def feed_the_flames(self, event: DrapeEvent) -> Result | None:
        """A powder with some virtue in it smothers nothing."""
        is_burnt = (
            event.item is not None and event.item[ESSENCE] is not None and event.item[STEEPS] and event.target[BURNING]
        )
        return self.attempt(ExposeEvent(event.item, FIRE, 2, event.actor)) if is_burnt and event.item else None

    @check("{actor} [find] no way to cover {target}")
    def there_is_a_cover(self, event: DrapeEvent) -> bool:
        cover, target = _cover(event), event.target
        if cover is None or cover is target or cover[FIXED] or cover.section != "things" or target.is_within(cover):
            return False
        return (
            is_pit(target)
            or bool(target[DEPTH] and not target[LIQUID])
            or target[BURNING]
            or is_alive(target)
            or (size_of(target) <= _MOST_COVERED and (not target[FIXED] or target[SPRINGS] is not None))
        )

    @step
    def take_up_the_cover(self, event: DrapeEvent) -> Action | None:
        cover = _cover(event)
        return None if cover is None else TakeEvent.to_hand(event.actor, cover)

    @effect
    def drape(self, event: DrapeEvent) -> None:
        actor, target, cover, place = event.actor, event.target, _cover(event), event.actor.place
        assert cover is not None and place is not None
        if target[LENGTH] and not target[BURNING] and cover[FLAMMABLE]:
            self.announce(self.wrapped(cover=cover), event)
            target[FLAMMABLE], target[OILY], target[BURNING] = True, cover[OILY], cover[BURNING]
            self.destroy(cover)
            return
        if target.parent is actor and target.section == "things" and not target[BURNING] and target[SPRINGS] is None:
            self.announce(self.bundled(cover=cover), event)
            return
        self.post(DrapedEvent(actor, target, cover))
        self.move(cover, place)
        if target[BURNING]:
            if cover[WET] or not is_large(target) or not cover[FLAMMABLE] or is_alive(target) or not is_ablaze(target):
                self.attempt(UntagEvent(target, BURNING.name))
                self.post(ExtinguishedEvent(actor, target))
            else:
                self.attempt(ExposeEvent(cover, FIRE, 2, actor, target))
        elif isinstance(target, Character) and is_alive(target):
            self._entangle(actor, target, cover)
        else:
            if target.is_within(actor):
                self.move(target, place)
            target[HIDDEN], target[SET_BY], cover[DRAPED_OVER] = True, actor, target

    @react
    def bare_what_was_covered(self, event: MovedEvent | DestroyedEvent) -> None:
        cover, covered = event.thing, event.thing[DRAPED_OVER]
        if covered is not None and not (cover.exists and cover.parent is covered.place):
            cover[DRAPED_OVER] = None
            if covered.exists and covered[HIDDEN] and not covered[BURIED]:
                covered[HIDDEN] = False
                self.announce(self.bared(item=covered), event)

    wrapped = Message("{actor} [bind] {cover} round the end of {target}")
    bundled = Message("{actor} [wrap] {target} in {cover}")
    bared = Message("That uncovers {item}")

    def _entangle(self, actor: Character, target: Character, cover: Entity) -> None:
        if cover[CONTAINER] and foe_of(target) is None:
            self.attempt(RegardEvent(target, _A_PRANK, actor))
        elif target is not actor:
            self.post(AttackedEvent(actor, target))
        if (condition := cover[HAMPERS] or self.world.named(CONDITIONS.name, _BLINDED)) is not None:
            self.attempt(AfflictEvent(target, condition, actor=actor))


class Lurk(Listener):
    @check("{item} would not hide {actor}")
    def item_is_big_enough(self, event: LurkEvent) -> bool:
        item = event.item
        is_broad = (
            size_of(item) >= _LEAST_COVER
            or item[ENTERABLE]
            or item[SCREENS]
            or (item[FIXED] and not size_of(item) and not item.has("natural"))
        )
        return item.section == "things" and is_broad and carrier_of(item) is None

    @check("There is no hiding in the middle of a fight")
    def actor_is_not_fighting(self, event: LurkEvent) -> bool:
        return foe_of(event.actor) is None

    @step
    def open_it(self, event: LurkEvent) -> Action | None:
        item = event.item
        return OpenEvent(event.actor, item) if item[CONTAINER] and item[CLOSED] and not item[LOCKED] else None

    @effect
    def lurk(self, event: LurkEvent) -> None:
        actor, item = event.actor, event.item
        if item[CONTAINER] and not item[CLOSED]:
            self.move(actor, item)
        actor[COVER] = item
        self.post(LurkedEvent(actor, item))
        if not actor[SNEAKING]:
            self.attempt(SneakEvent(actor))


class PlayerEarth(Listener):
    dug = Message("{actor} [dig] {hole:a}, {metres} m deep")
    dug_up = Message("{actor} [dig] down and [uncover] {found:a}")
    buried = Message("{actor} [bury] {item}, and [tread] the earth flat")
    filled = Message("{actor} [fill] in {item}")
    draped = Report(DrapedEvent, "{actor} [throw] {item} over {target}")
    lurked = Message("{actor} [hide] {where} {item}")

    @report
    def confirm(self, event: ExcavatedEvent) -> None:
        self.announce(self.dug_up() if event.found else self.dug(metres=round(event.hole[DEPTH])), event)

    @report
    def tell_of_burying(self, event: InterredEvent) -> None:
        self.announce(self.filled() if event.item[FIXED] else self.buried(), event)

    @report
    def tell_of_hiding(self, event: LurkedEvent) -> None:
        self.announce(
            self.lurked(where="in" if event.actor.parent is event.item or event.item[CUSHIONS] else "behind"), event
        )
