"""Brewing, enchanting and smithing, which take after what goes in."""

from ...engine.bus import Listener, Message, Report, Result, Verdict, check, effect, report, step
from ...engine.systems.combat.weapons import DAMAGE, is_weapon, is_weapon_or_shield
from ...engine.systems.crafting.plans import Plan, at_hand
from ...engine.systems.crafting.recipes import TAKES_METAL, VERB, known_recipes
from ...engine.systems.matter.draughts import BREWS, EDGE, ENCHANTMENT, ESSENCE, IMBUES
from ...engine.systems.matter.liquids import CAPACITY, LIQUID, LITRE, MOUTHFUL, VESSEL, main_liquid, shifted
from ...engine.systems.matter.properties import DENSITY, HARDNESS, SHARP, hardness_of
from ...engine.systems.matter.reactions import WEAR
from ...engine.systems.stats.modifiers import MODIFIES, Modifier, in_words
from ...engine.systems.stats.skills import skill
from ...engine.systems.trade.worth import RARITY, VALUE, value_of
from ...engine.world import Character, Entity, Item
from ...engine.world.traits import FIXED, MATERIAL
from ...events.crafting.make import MadeEvent, MakeEvent
from ...events.items.take import TakeEvent
from ...events.liquids.handling import DrawChore, LoseChore, StoreChore, WellChore
from ...events.matter.draughts import (
    ImbuedEvent,
    ImbueEvent,
    InfusedEvent,
    InfuseEvent,
    MendedEvent,
    MendEvent,
    PlyEvent,
)
from ...events.places.examine import ExaminedEvent
from ...events.skills.practise import PractiseEvent
from ...events.story.effects import UntagEvent

_MINUTES = 20
_FLAWS = ("broken", "rusty", "blunted")

_HARD = 5


def _still(actor: Character) -> Entity | None:
    return next((one for one in at_hand(actor) if one[BREWS]), None)


class Infuse(Listener):
    inert = Message("{things} would give nothing to a brew")

    @check("For that, {actor} [need] a pot, a still or a mortar")
    def there_is_a_still(self, event: InfuseEvent) -> bool:
        return _still(event.actor) is not None

    @check()
    def each_has_an_essence(self, event: InfuseEvent) -> Verdict:
        inert = [one for one in event.ingredients or [event.item] if one[ESSENCE] is None]
        return not inert or self.inert(things=inert)

    @effect
    def infuse(self, event: InfuseEvent) -> None:
        """Each ingredient gives a mouthful, and more with skill."""
        actor, still = event.actor, _still(event.actor)
        like, mixture = still and still[BREWS], dict[Entity, int]()
        assert like is not None
        for one in event.ingredients:
            mixture = shifted(mixture, {one[ESSENCE] or one: MOUTHFUL * (100 + skill(actor, "alchemy")) // 100})
            self.destroy(one)
        product = self.spawn(like, actor)
        product[CAPACITY], product.name = (
            sum(mixture.values()) / LITRE,
            f"{like.name} of {' and '.join(one.name for one in mixture)}",
        )
        self.delegate(WellChore(product, mixture))
        self.delegate(StoreChore(product, mixture))
        self.spend(_MINUTES - event.minutes)
        self.post(InfusedEvent(actor, product))
        self.attempt(PractiseEvent(actor, "alchemy"))


def _essence(source: Entity) -> Entity | None:
    essence = source[ESSENCE] or main_liquid(source)
    return essence if essence is not None and essence[IMBUES] and not source[FIXED] else None


def _source(event: ImbueEvent) -> Entity | None:
    if event.source is not None and not event.source[FIXED]:
        return event.source
    return next(
        (one for one in at_hand(event.actor) if _is_a_gem(one) and one is not event.item and _essence(one)), None
    )


class Imbue(Listener):
    @check("Only what is worn or wielded will take an enchantment")
    def item_is_gear(self, event: ImbueEvent) -> bool:
        return event.item[Item.type] is not None or is_weapon_or_shield(event.item)

    @check("{item} [are] enchanted already")
    def item_is_plain(self, event: ImbueEvent) -> bool:
        return event.item[ENCHANTMENT] is None

    @check("That takes a gem, a herb or a draught with some virtue in it")
    def source_has_a_virtue(self, event: ImbueEvent) -> bool:
        source = _source(event)
        return source is not None and source is not event.item and _essence(source) is not None

    @step
    def take_up_the_source(self, event: ImbueEvent) -> TakeEvent | None:
        return TakeEvent.fetch(event.actor, _source(event))

    @effect
    def imbue(self, event: ImbueEvent) -> None:
        actor, item, source = event.actor, event.item, _source(event)
        essence = source and _essence(source)
        assert source is not None and essence is not None
        item[ENCHANTMENT], item[VALUE] = essence, value_of(item) + value_of(source)
        if not (is_weapon(item) and essence[EDGE]):
            power, old = 1 + skill(actor, "enchanting") / 100, item[MODIFIES]
            item[MODIFIES] = {**old} | {
                name: Modifier(
                    round(one.points * power) + old.get(name, Modifier()).points,
                    round(one.percent * power) + old.get(name, Modifier()).percent,
                )
                for name, one in essence[IMBUES].items()
            }
        self.spend(_MINUTES - event.minutes)
        self.post(ImbuedEvent(actor, item, source))
        if source[LIQUID]:
            self.delegate(LoseChore(source, self.delegate(DrawChore(source, MOUTHFUL))))
        else:
            self.destroy(source)
        self.attempt(PractiseEvent(actor, "enchanting"))


class Metalwork(Listener):
    @check("{item} [need] no mending")
    def item_is_flawed(self, event: MendEvent) -> bool:
        return event.item[WEAR] > 0 or any(map(event.item.has, _FLAWS))

    @check("That takes a forge or an anvil")
    def metal_has_a_forge(self, event: MendEvent) -> bool:
        item, benches = event.item, ("forge", *["whetstone"] * event.item.has("blunted"))
        is_equipped = any(one.matches(bench) for one in at_hand(event.actor) for bench in benches)
        return item[FIXED] or not item.matches("metal") or is_equipped

    @effect
    def mend(self, event: MendEvent) -> None:
        """It gets back the numbers of its material and its kind."""
        item = event.item
        self.post(MendedEvent(event.actor, item))
        kind = next((one.values for one in item.definition.lineage[::-1][1:] if one.section == "kinds"), {})
        if item.has("rusty"):
            item[HARDNESS] = 4 * hardness_of(item)
        if item.has("broken"):
            item[DAMAGE], item[VESSEL] = kind.get(DAMAGE.key), kind.get(VESSEL.key, False)
        if any(map(item.has, _FLAWS)):
            item[VALUE] = max(value_of(item), kind.get(VALUE.key, 0))
        item[WEAR], item[SHARP] = 0, item[SHARP] or item.has("blunted")
        self.attempt_all(UntagEvent(item, flaw) for flaw in _FLAWS if item.has(flaw))
        self.spend(_MINUTES - event.minutes)
        self.attempt(PractiseEvent(event.actor, "smithing"))

    @report(order="first")
    def take_after_the_metal(self, event: MadeEvent) -> None:
        """Before it is told of, since that changes its name."""
        source = next(iter(event.used), event.item)
        metal = source[MATERIAL] if source is not None and event.recipe[TAKES_METAL] else None
        for product in event.products if metal is not None and metal.matches("metal") else ():
            usual = product[MATERIAL]
            assert metal is not None
            product[VALUE] = round(value_of(product) * metal[RARITY] / (usual[RARITY] if usual else 1))
            product[MATERIAL], product[HARDNESS], product[DENSITY] = metal, metal[HARDNESS], metal[DENSITY]
            product.name = f"{metal.name} {product.name.partition(' ')[2]}"


class Ply(Listener):
    @check("There is nothing here to {verb}")
    def there_is_a_recipe(self, event: PlyEvent) -> bool:
        return any(recipe[VERB] == event.verb for recipe in known_recipes(event.actor))

    @effect
    def ply(self, event: PlyEvent) -> Result:
        actor, recipes = event.actor, (one for one in known_recipes(event.actor) if one[VERB] == event.verb)
        return self.attempt(
            MakeEvent(actor, min(recipes, key=lambda one: len(Plan(actor, one, ()).missing)), verb=event.verb)
        )


class PlayerEssences(Listener):
    mended = Report(MendedEvent, "{actor} [mend] {item}")
    infused = Report(InfusedEvent, "{actor} [brew] {product:a}")
    imbued = Message("{actor} [work] the virtue of {source} into {item}: {virtue}")
    enchanted = Message("{item:they} [are] enchanted: {virtue}")
    edged = Message("its blows carry {element}")

    @report(order="state")
    def describe(self, event: ImbuedEvent | ExaminedEvent) -> None:
        if (essence := event.item[ENCHANTMENT]) is not None:
            is_edged = is_weapon(event.item) and essence[EDGE]
            virtue = self.edged(element=essence[EDGE]) if is_edged else in_words(event.item[MODIFIES])
            self.tell(
                event.actor, (self.imbued if isinstance(event, ImbuedEvent) else self.enchanted)(virtue=virtue), event
            )


def _is_a_gem(thing: Entity) -> bool:
    """Hard enough that nobody would miss it as food or fuel."""
    return hardness_of(thing) > _HARD
