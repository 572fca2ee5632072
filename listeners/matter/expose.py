"""The one mechanism behind every reaction."""

from collections.abc import Iterable
from functools import cached_property

from ...engine.bus import Attempt, Event, Listener, Message, Phrase, Report, Result, check, effect, react, report
from ...engine.bus.events import AtRestChore
from ...engine.script.rules import RULES
from ...engine.systems.aftermath.accounts import is_as_told
from ...engine.systems.aftermath.descriptions import FOLLOWING
from ...engine.systems.combat.fight import disturbed
from ...engine.systems.matter.contact import open_ways, reached
from ...engine.systems.matter.elements import ELEMENTS, INSTIGATOR, may_touch
from ...engine.systems.matter.fire import STEADY, WATER
from ...engine.systems.matter.liquids import ENDLESS, LITRE, counts_as, is_vessel, mixture_of, shifted
from ...engine.systems.matter.pieces import STUFF, pieces_of
from ...engine.systems.matter.properties import WET, hardness_of, size_of
from ...engine.systems.matter.reactions import REACTIONS, WEAR, Reaction
from ...engine.systems.notice.errands import PURSUIT
from ...engine.world import PHYSICAL, Chance, Character, Entity, Roles
from ...engine.world.manner import manner_of
from ...engine.world.perception import can_see
from ...engine.world.traits import BURNING, DESCRIPTION, FIXED
from ...events.combat.attack import StruckEvent
from ...events.combat.health import HurtEvent
from ...events.liquids.handling import AddChore, LoseChore, PoolChore, ReleaseChore, StoreChore, WellChore
from ...events.matter.burn import KindledEvent, UnaffectedEvent
from ...events.matter.expose import ExposeEvent, InflictChore, ReactedEvent
from ...events.matter.reactions import BlownEvent, DentedEvent, SteepedEvent
from ...events.matter.work import WorkedEvent
from ...events.places.examine import ExaminedEvent, ExamineEvent
from ...events.space.sound import NoiseEvent, SoundedEvent
from ...events.story.effects import TaggedEvent, UntagEvent, UntaggedEvent

# How much of a liquid one point of strength turns into something else.
_TURNED = LITRE // 4
# The tag of what breaks at the first blow that marks it, however large it is.
_BRITTLE = "brittle"


def _came_to_anything(item: Entity, events: Iterable[Event]) -> bool:
    """Whether anything was said, or happened to the thing, beyond the exposure itself."""
    others = (one for one in events if not isinstance(one, ExposeEvent | NoiseEvent | SoundedEvent))
    return any(isinstance(one, Attempt) or item in one.entities() for one in others)


class Exposing(Listener):
    @effect
    def inflict(self, chore: InflictChore) -> Result:
        actor, item, watch = chore.actor, chore.item, self.watch()
        result = self.attempt(ExposeEvent(item, chore.element, chore.strength, actor))
        is_far = self.world[PURSUIT] and not can_see(actor, item)
        if result and not (watch.has_told or is_far or _came_to_anything(item, watch.events) or item[RULES]):
            self.post(UnaffectedEvent(actor, item))
        return result

    @effect
    def own_up_for_rules(self, chore: AtRestChore) -> None:
        """A thing's rules run after the deed, so only now is it known that none of them had an answer."""
        for at, deed in enumerate(chore.events):
            if isinstance(deed, WorkedEvent | KindledEvent | StruckEvent):
                item, since = deed.entities()[1], chore.events[at + 1 :]
                is_exposed = any(isinstance(one, ExposeEvent) and one.thing is item for one in since)
                if is_exposed and item[RULES] and not _came_to_anything(item, since):
                    self.post(UnaffectedEvent(deed.actor, item))


class Expose(Listener):
    @check("{thing} [are] not here")
    def thing_is_there(self, event: ExposeEvent) -> bool:
        return event.thing.exists and event.thing.section in PHYSICAL

    @check("{thing} [are] on land that is not {actor:s} to change")
    def plot_allows_it(self, event: ExposeEvent) -> bool:
        actor, thing = event.actor, event.thing
        return actor is None or may_touch(actor, thing) or not disturbed(actor, thing)

    @effect
    def expose(self, event: ExposeEvent) -> None:
        others = reached(event.thing, event.element) if event.through is None else []
        chosen = event.reactions()
        for minutes in dict.fromkeys(reaction.after for reaction, _ in chosen if reaction.after):
            self.soon(event.thing, f"{event.element} {minutes}", SteepedEvent(event, minutes), minutes)
        self._react(event, [pair for pair in chosen if not pair[0].after])
        for thing in others:
            passed = ExposeEvent(thing, event.element, event.strength, event.actor, event.thing)
            if thing[RULES] or passed.reactions():
                self.attempt(passed)

    @react
    def react_in_time(self, event: SteepedEvent) -> None:
        exposure = event.exposure
        due = [
            (reaction, fluid)
            for reaction, fluid in exposure.reactions()
            if reaction.after == event.minutes and all(counts_as(exposure.thing, one) for one in reaction.while_)
        ]
        if self.plot_allows_it(exposure):
            self._react(exposure, due)

    @react
    def soak_what_a_pack_wets(self, event: TaggedEvent) -> None:
        thing = event.thing
        if event.tag == WET.name and thing[WET] and self.world.due(thing, WET.name) is None:
            self.attempt(ExposeEvent(thing, WATER, through=thing))

    def _react(self, event: ExposeEvent, chosen: list[tuple[Reaction, Entity | None]]) -> None:
        thing = event.thing
        roles = {"self": thing, "actor": event.actor, "strength": event.strength}
        harm = sum(reaction.hurt.value(roles) or 0 for reaction, _ in chosen if reaction.hurt is not None)
        for reaction, fluid in chosen:
            if thing.exists and (not reaction.wears or self._wears_through(event)):
                self._carry_out(event, reaction, fluid, roles)
        if harm >= 1 and isinstance(thing, Character) and thing.exists:
            self.attempt(HurtEvent(thing, int(harm), event.element, event.actor))

    def _carry_out(self, event: ExposeEvent, reaction: Reaction, fluid: Entity | None, roles: Roles) -> None:
        thing, actor = event.thing, event.actor
        changes = {tag: False for tag in reaction.untag if thing.has(tag)}
        changes |= {tag: True for tag in reaction.tag if not thing.has(tag)}
        if changes or not (reaction.tag or reaction.untag):
            self.post(ReactedEvent(thing, event.element, actor, self._words(event, reaction)))
        for tag, present in changes.items():
            thing.tag(tag, present)
            self.world.cancel(thing, tag)
            self.post((TaggedEvent if present else UntaggedEvent)(thing, tag))
        for tag in reaction.tag if reaction.lasts else ():
            self.world.schedule(thing, tag, reaction.lasts, UntagEvent(thing, tag))
        if actor is not None and (reaction.wears or reaction.becomes or (changes and thing[BURNING])):
            thing[INSTIGATOR] = actor
        self.run(reaction.do, roles)
        if not thing.exists:
            return
        if reaction.becomes is not None and fluid is not None:
            self._turn(event, fluid, reaction.becomes)
        elif thing.section == "things":
            if reaction.becomes is not None:
                self._make(reaction.becomes, round(size_of(thing) * LITRE), thing, actor)
                self.destroy(thing)
            elif reaction.wears:
                self._break_up(thing)
            elif reaction.drifts:
                self._drift(thing, actor)

    def _words(self, event: ExposeEvent, reaction: Reaction) -> Phrase | None:
        if reaction.say is None or (reaction.quiet and (event.through or event.thing.section == "locations")):
            return None
        return self.prose(reaction.say, event.thing, actor=event.actor)

    def _wears_through(self, event: ExposeEvent) -> bool:
        thing = event.thing
        if thing.section != "things":
            return False
        bite = max(0, event.strength - hardness_of(thing))
        thing[WEAR] += bite
        if thing[WEAR] >= (1 if thing.has(_BRITTLE) else max(1, size_of(thing) ** 0.5)):
            return True
        if bite or event.through is None:
            self.post(DentedEvent(thing, bite > 0, event.actor))
        return False

    def _break_up(self, thing: Entity) -> None:
        where, pieces = thing.parent, pieces_of(thing)
        self.destroy(thing)
        for like, stuff in pieces:
            self.spawn(like, where)[STUFF] = stuff

    def _turn(self, event: ExposeEvent, fluid: Entity, product: Entity) -> None:
        holder, held = event.thing, mixture_of(event.thing)
        if holder[ENDLESS] or not (amount := held.get(fluid, 0)):
            return
        is_alike = product.definition.section == fluid.definition.section
        if not is_alike and holder.section != "locations":
            amount = min(amount, _TURNED * event.strength)
        self.delegate(LoseChore(holder, {fluid: amount}))
        left = shifted(held, {fluid: amount}, -1)
        if is_alike:
            self.delegate(WellChore(holder, {product: amount}))
            self.delegate(StoreChore(holder, shifted(left, {product: amount})))
        else:
            where = holder.place or holder
            self.delegate(StoreChore(holder, left))
            self._make(product, amount, holder if holder.exists else where, event.actor)

    def _make(self, product: Entity, millilitres: int, at: Entity, actor: Character | None) -> None:
        section = product.definition.section
        if section not in ("liquids", "gases"):
            self.spawn(product, at if at.section == "locations" else at.parent)
            return
        made = {product: max(1, millilitres)}
        self.delegate(WellChore(at, made))
        if section == "gases":
            self.delegate(ReleaseChore(at, made, actor))
        elif at.parent is not None and is_vessel(at.parent):
            self.delegate(AddChore(at.parent, made, actor))
        else:
            self.delegate(PoolChore(at, made, actor))

    def _drift(self, thing: Entity, actor: Character | None) -> None:
        place = thing.parent
        if place is None or thing[FIXED]:
            return
        if ways := [(direction, to) for direction, to in open_ways(place) if may_touch(actor, to)]:
            direction, to = Chance(thing).pick(ways)
            self.post(BlownEvent(thing, place, direction))
            self.move(thing, to)


class PlayerExpose(Listener):
    marked = Message("{thing} [are] damaged, but [hold] together")
    unmarked = Message("{thing} [are] too hard for that to leave a mark")
    blown = Report(BlownEvent, "{thing} [are] swept away {direction}")
    state = Message("{item:they} [are] {states}")
    damaged = Message("damaged")

    @report
    def tell_of_reaction(self, event: ReactedEvent) -> None:
        if event.words is not None:
            self.audience.tell_all(self.audience.on_both_sides(event.thing), event.words, event)

    @report
    def tell_of_dent(self, event: DentedEvent) -> None:
        self.announce(self.marked() if event.marked else self.unmarked(), event)

    @cached_property
    def _tags_of_elements(self) -> dict[str, None]:
        return _tags_given(self.world.section(ELEMENTS.name))

    @report(order="state")
    def describe_state(self, event: ExaminedEvent) -> None:
        item = event.item
        given = self._tags_of_elements | _tags_given((item, *mixture_of(item)))
        states = [*(tag for tag in given if item.has(tag)), *([self.damaged()] if item[WEAR] else [])]
        # A lamp's or a fire's own looks say that it is lit.
        has_looks = self.world[FOLLOWING] and item[STEADY] and item[DESCRIPTION] is None
        is_plain = states == [BURNING.name] and (has_looks or is_as_told(item, event.actor))
        # A plant is poisonous by nature, and nobody has poisoned it.
        is_so_by_nature = self.world[FOLLOWING] and not item.own and any(map(item.matches, ("plant", "herb")))
        states = [one for one in states if not (is_so_by_nature and one == "poisoned")]
        states = [one for one in states if not (self.world[FOLLOWING] and one in item.name.split())]
        asked = self.latest(ExamineEvent) if is_plain else None
        if states and (asked is None or manner_of(asked).relation == "in"):
            self.tell(event.actor, self.state(states=states), event)


def _tags_given(sources: Iterable[Entity]) -> dict[str, None]:
    return {tag: None for source in sources for reaction in source[REACTIONS] for tag in reaction.tag}
