from ...engine.bus import Listener, Message, Phrase, Result, check, effect, instead, report
from ...engine.narration.prose import NUMBERS, PROSE
from ...engine.systems.aftermath.accounts import is_a_guess, is_as_told, told_of_by_its_place
from ...engine.systems.aftermath.descriptions import FOLLOWING, as_it_is
from ...engine.systems.combat.fight import foe_of
from ...engine.systems.crime.law import LAWFUL
from ...engine.systems.items.looks import LOOKS
from ...engine.systems.matter.liquids import LIQUID
from ...engine.systems.matter.properties import weight_of
from ...engine.systems.places.listing import Listing
from ...engine.systems.places.ways import way_through
from ...engine.systems.trade.worth import value_of
from ...engine.world import WORN, Character, Entity, Item
from ...engine.world.manner import Manner, manner_of
from ...engine.world.perception import is_lit, shown
from ...engine.world.tops import inside
from ...engine.world.traits import (
    BURNING,
    CLOSED,
    CONTAINER,
    DEAD,
    DESCRIPTION,
    FIXED,
    LOCKED,
    MATERIAL,
    OPENABLE,
    TRANSPARENT,
    UNLISTED,
)
from ...events.places.examine import ExaminedEvent, ExamineEvent
from ...events.places.look import LookEvent

_MEASURING = ("weigh", "measure", "value", "evaluate", "appraise", "gauge", "count")


class Examine(Listener):
    title = Message("{item:title}")

    @instead(order="last")
    def look_through_a_door(self, event: ExamineEvent) -> Result | None:
        is_clear = event.item[TRANSPARENT] or not event.item[CLOSED]
        is_through = is_clear and self.world[PROSE] and manner_of(event).relation == "through"
        direction = way_through(event.actor, event.item) if is_through else None
        return None if direction is None else self.attempt(LookEvent(event.actor, direction))

    @check("It is too dark to make out {item}")
    def there_is_light(self, event: ExamineEvent) -> bool:
        return is_lit(event.actor)

    @effect
    def examine(self, event: ExamineEvent) -> None:
        if event.titled:
            self.tell(event.actor, self.title(), event)
        self.post(ExaminedEvent(event.actor, event.item))


class PlayerExamine(Listener):
    plain = Message("{actor} [see] nothing unusual about {item}")
    made_of = Message("{item:they} [are] made of {material}")
    measured = Message("{item:they} [weigh] about {weight}, and [are] worth {value} gold")
    worthless = Message("{item:they} [weigh] about {weight}")
    line = Message("{item:line}")
    of_a_level = Message("Level {item.level}{guild}")
    of_a_race = Message("A level {item.level} {race}{guild}")
    of_a_guild = Message(", of {item.guild}")
    as_ever = Message("{actor} [look] much as ever")
    locked = Message("{item:they} [are] locked")
    closed = Message("{item:they} [are] closed")
    open = Message("{item:they} [are] open")
    empty = Message("{item:they} [are] empty")
    of_no_use = Message("{actor} [see] nothing of use in {item}")
    wearing = Message("{item} [wear] {things:a}")
    holding = Message("{item} [have] {things:a}")

    @report(order="heading")
    def describe(self, event: ExaminedEvent) -> None:
        actor, item = event.actor, event.item
        if self._is_only_looked_in(item):
            return
        # A dead goat is not "placid, and well fed".
        looks = None if item[DEAD] and item.matches("creature") else item[LOOKS]
        # The author's own words are truer than any guess.
        told = told_of_by_its_place(item, actor) if item[DESCRIPTION] is None and self.world[FOLLOWING] else None
        if told is not None:
            self.tell(actor, Phrase(told, {"self": item.place, "actor": actor}))
            looks = None
        if (description := item[DESCRIPTION] or looks) is not None:
            self.tell(actor, Phrase(text := as_it_is(description, item, actor), {"self": item, "actor": actor}))
            description = description if text or not self.world[FOLLOWING] else None
        numbers = self._numbers(actor, item)
        if numbers is not None or (description is None and looks is item[LOOKS] and told is None):
            self.tell(actor, numbers or (self.as_ever() if item is actor else self.plain()), event)
        if item.section == "things":
            self._size_up(event, is_plain=item[DESCRIPTION] is None and (description is not None or self.world[PROSE]))

    def _is_only_looked_in(self, item: Entity) -> bool:
        """Then its contents are the whole answer, unless the author has described it."""
        return item[CONTAINER] and item[DESCRIPTION] is None and self.world[PROSE] and self._manner().relation == "in"

    def _goes_unsaid(self, item: Entity, actor: Entity) -> bool:
        """That it is empty, if nobody asked: of a fire, a machine, or what its author may have told is full."""
        is_unasked = self.world[PROSE] and self._manner().relation != "in"
        is_no_box = item[BURNING] or not (item[OPENABLE] or item.matches("storage") or item.matches("receptacle"))
        return (is_unasked or (item[BURNING] and self.world[PROSE])) and (is_no_box or is_as_told(item, actor))

    def _numbers(self, actor: Entity, item: Entity) -> Phrase | None:
        """Prose leaves out a line of noughts, and gives a character's in words."""
        is_listed = not self.world[PROSE] or actor[NUMBERS]
        if not isinstance(item, Character):
            figures = (item[one] for one in (Item.ilvl, Item.primary, Item.stamina, Item.requirement))
            return (
                self.line()
                if any(figures) or item[Item.flavor] or (is_listed and item[Item.type] is not None)
                else None
            )
        if is_listed:
            return self.line()
        guild = self.of_a_guild() if item.guild else ""
        if item.race:
            return self.of_a_race(race=item.race.lower(), guild=guild)
        # Whoever has been described needs no number until it comes to blows.
        is_a_stranger = item[DESCRIPTION] is None and (not item[LAWFUL] or item.matches("warrior"))
        is_a_match = item.level > 1 and not item[DEAD] and (foe_of(item) is not None or is_a_stranger)
        return self.of_a_level(guild=guild) if guild or is_a_match else None

    def _size_up(self, event: ExaminedEvent, *, is_plain: bool) -> None:
        """These are mostly guesses, so prose gives them only to one who asks."""
        actor, item = event.actor, event.item
        is_listed = is_plain and (not self.world[PROSE] or actor[NUMBERS])
        if is_listed and (material := _notable_material(item, actor)) is not None:
            self.tell(actor, self.made_of(material=material.name), event)
        if not item[FIXED] and (is_listed or (self._manner().wording or "").partition(" ")[0] in _MEASURING):
            message = self.measured if value_of(item) else self.worthless
            self.tell(actor, message(weight=_weight(item), value=value_of(item)), event)

    def _manner(self) -> Manner:
        asked = self.latest(ExamineEvent)
        return Manner() if asked is None else manner_of(asked)

    @report(order="contents")
    def list_contents(self, event: ExaminedEvent) -> None:
        actor, item, listing = event.actor, event.item, Listing(event.actor)
        is_bare = not [one for one in inside(item) if not (one[UNLISTED] and self.world[PROSE])]
        # Nobody remarks that a window is shut, or that a piano is open.
        is_as_usual = self.world[PROSE] and not (item[CONTAINER] or item[LOCKED] or item.own or item.matches("door"))
        if item[OPENABLE] and (item[CLOSED] or not item[CONTAINER]) and not is_as_usual:
            self.tell(actor, (self.locked if item[LOCKED] else self.closed if item[CLOSED] else self.open)(), event)
        elif item[CONTAINER] and is_bare and not item[LIQUID] and not self._goes_unsaid(item, actor):
            may_hold_more = is_as_told(item, actor) or (self.world[PROSE] and item.matches("device"))
            self.tell(actor, self.of_no_use() if may_hold_more else self.empty(), event)
        for phrase in listing.within([item]):
            self.tell(actor, phrase)
        for message, is_worn in ((self.wearing, True), (self.holding, False)) if isinstance(item, Character) else ():
            if things := [thing for thing in shown(item, actor) if (thing[WORN] is not None) == is_worn]:
                self.tell(actor, message(things=things), event)


def _notable_material(item: Entity, actor: Entity) -> Entity | None:
    """A sword is of iron, as swords are, but a beaker need not be of clay because cups are."""
    is_sure = not (item.matches("device") or is_a_guess(item, MATERIAL, actor))
    usual = [kind.values.get(MATERIAL.key) for kind in item.definition.lineage[-2:-1] if kind.key != item.name]
    material = None if item.matches("natural") or item[BURNING] else item[MATERIAL]
    is_notable = material is not None and is_sure and material not in usual and material.name not in item.name
    return material if is_notable else None


def _weight(thing: Entity) -> str:
    """To two figures, as a hand would judge it."""
    kilograms = float(f"{weight_of(thing):.2g}")
    return f"{kilograms:,g} kg" if kilograms >= 1 else f"{max(1, round(kilograms * 1000))} g"
