"""Which of the things at hand would play which part in a recipe."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from ...world import WORN, Entity, Item
from ...world.perception import barrier, visible
from ...world.traits import BURNING, FIXED, HELD, MATERIAL
from ..combat.weapons import is_weapon_or_shield
from ..items.carrying import carrier_of
from ..matter.fire import STEADY
from ..matter.liquids import ENDLESS, LITRE, counts_as, main_liquid, volume_of
from ..trade.worth import RARITY, value_of
from .recipes import INGREDIENTS, MEASURES, RECIPES, STATION, TARGET, TOOLS, is_spent

Part = Literal["target", "ingredient", "liquid", "tool", "station"]
# How many times rarer than the material asked for a thing's own must be, for it to be spared.
_PRECIOUS = 5


class Need(NamedTuple):
    part: Part
    quality: str
    number: int = 1
    litres: float = 0

    def suits(self, thing: Entity) -> bool:
        if self.part == "liquid":
            liquid = main_liquid(thing)
            is_enough = thing[ENDLESS] or volume_of(thing) >= round(self.litres * LITRE)
            return liquid is not None and liquid.matches(self.quality) and is_enough
        if self.part == "ingredient":
            return thing.matches(self.quality) and not thing[FIXED] and thing[WORN] is None
        return counts_as(thing, self.quality)


def needs_of(recipe: Entity) -> Iterator[Need]:
    if recipe[TARGET]:
        yield Need("target", recipe[TARGET])
    yield from (Need("ingredient", one.what, one.count) for one in recipe[INGREDIENTS])
    yield from (Need("liquid", liquid.definition.key, 1, litres) for liquid, litres in recipe[MEASURES].items())
    yield from (Need("tool", quality) for quality in recipe[TOOLS])
    if recipe[STATION]:
        yield Need("station", recipe[STATION])


def is_raw_material(thing: Entity, quality: str) -> bool:
    """Whether it may be used up unasked: not a torch or a bow as mere wood, nor a ruby as mere stone."""
    if not thing.matches(quality) or thing.contents or thing[BURNING]:
        return False
    if (wanted := thing.world.named("materials", quality)) is None:
        return True
    if (own := thing[MATERIAL]) is not None and own[RARITY] > _PRECIOUS * wanted[RARITY]:
        return False
    tools = (tool for recipe in thing.world.section(RECIPES.name) for tool in recipe[TOOLS])
    is_a_tool = any(thing.matches(tool) for tool in tools if thing.world.named("materials", tool) is None)
    return not (is_a_tool or is_weapon_or_shield(thing) or thing[STEADY] or thing[Item.type] is not None)


def at_hand(actor: Entity) -> list[Entity]:
    """What the actor could work with: the cheapest and plainest first, so that a bow is not burnt before a log."""
    things = [
        thing
        for thing in visible(actor)
        if thing.section == "things" and carrier_of(thing) in (None, actor) and barrier(actor, thing) is None
    ]
    return sorted(things, key=lambda thing: (thing[HELD], value_of(thing), len(thing.definition.values)))


class Plan:
    """No thing plays two parts, and if the parts can all be filled, they are. What was named is used first."""

    def __init__(self, actor: Entity, recipe: Entity, named: Sequence[Entity], pool: Sequence[Entity] | None = None):
        self._actor, self._recipe, self._named = actor, recipe, named
        self.cast: list[tuple[Need, list[Entity]]] = [(need, []) for need in needs_of(recipe)]
        self.unused = [thing for thing in named if thing.section != "things" or not self._assign(thing, set(), True)]
        others = (thing for thing in (at_hand(actor) if pool is None else pool) if thing not in named)
        for thing in sorted(
            others, key=lambda one: (is_spent(recipe, one), value_of(one) > 0, not self._is_ready(one))
        ):
            self._assign(thing, set(), False)

    def playing(self, *parts: Part) -> list[Entity]:
        return [thing for need, things in self.cast if need.part in parts for thing in things]

    def one(self, *parts: Part) -> Entity | None:
        return next(iter(self.playing(*parts)), None)

    @property
    def missing(self) -> list[Need]:
        short = ((need, need.number - len(things)) for need, things in self.cast)
        return [need._replace(number=number) for need, number in short if number]

    @property
    def is_spelt_out(self) -> bool:
        """Whether something was named for each ingredient, as it must be to stumble on a secret."""
        parts = [things for need, things in self.cast if need.part == "ingredient"]
        return bool(self._named) and all(any(thing in self._named for thing in things) for things in parts)

    def is_on_the_station(self, thing: Entity) -> bool:
        return bool(self._recipe[STATION]) and thing.parent is not None and thing.parent.matches(self._recipe[STATION])

    def _is_ready(self, thing: Entity) -> bool:
        return thing.is_within(self._actor) or self.is_on_the_station(thing)

    def _assign(self, thing: Entity, tried: set[int], may_unseat_target: bool) -> bool:
        for at, (need, things) in enumerate(self.cast):
            if at in tried or not need.suits(thing) or not self._may_use(need, thing):
                continue
            tried.add(at)
            if len(things) < need.number:
                things.append(thing)
                return True
            for other in things:
                is_settled = need.part == "target" and other in self._named and not may_unseat_target
                if not is_settled and self._assign(other, tried, may_unseat_target):
                    things[things.index(other)] = thing
                    return True
        return False

    def _may_use(self, need: Need, thing: Entity) -> bool:
        if thing in self._named or need.part not in ("ingredient", "tool"):
            return True
        # What lies about is picked up unasked only if the recipe names it, or it is worthless.
        is_meant = need.part == "ingredient" and (need.quality == thing.definition.key or not value_of(thing))
        is_ours = self._is_ready(thing) or (is_meant and thing.parent is self._actor.parent)
        return is_ours and (need.part == "tool" or is_raw_material(thing, need.quality))
