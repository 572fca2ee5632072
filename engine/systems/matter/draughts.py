"""A draught does its work however it arrives, and an ingredient lends its essence to what is made of it."""

from collections.abc import Mapping

from ...world import Entity, Field, Item, ItemType, Query, Tag
from ...world.references import Ref
from ...world.shapes import Flag, Minutes
from ...world.traits import FIXED, HELD
from ..items.food import EDIBLE
from ..stats.modifiers import Modifier, Modifiers
from ..stats.totals import in_use
from .contact import elements_on
from .elements import ElementName
from .fire import WATER
from .flow import ACTS_AS
from .liquids import DRUNK, LIQUID, Blend, main_liquid, mixture_of
from .properties import WET, size_of

DELIVERY = Field("delivery", False, Flag(), "Whether draughts work by food, blade, splash and fume.", on="settings")
# What has soaked into it, or is smeared on it.
LACED: Field[Blend | None] = Field("laced", None)
KEEPS = Field("keeps", 0, Minutes(), "How long it stays good, from when a player first comes upon it.")
ESSENCE: Field[Entity | None] = Field("essence", None, Ref("liquids"), "What it gives to a brew or an enchantment.")
BREWS: Field[Entity | None] = Field(
    "brews", None, Ref("kinds", "things"), "What a brew that is made in it is bottled in."
)
IMBUES: Field[Mapping[str, Modifier]] = Field(
    "imbues", {}, Modifiers(), "What it adds to gear that is enchanted.", on="liquids"
)
EDGE = Field("edge", "", ElementName(), "The element that it gives to a weapon that is enchanted.", on="liquids")
ENCHANTMENT: Field[Entity | None] = Field("enchantment", None)
STEEPS = Tag("steeps", "It gives up its essence to a drink, or as fumes to a fire.")
VOLATILE = Tag(
    "volatile",
    "A thing that fire finds inside a holder, or a liquid that acts by its element alone.",
    on=("things", "liquids"),
)
FUMING = Tag("fuming", "Once it is spilt, all who are there breathe it.", on="liquids")
FILTERS = Field("filters", False, Flag(), "Worn, it keeps out fumes. Any scarf or hood does if it is wet.")


def is_potent(liquid: Entity) -> bool:
    """It does something when drunk, and is more than a drink."""
    return liquid[DRUNK] is not None and WATER not in liquid[ACTS_AS] and not liquid[VOLATILE]


def is_a_drink(thing: Entity) -> bool:
    liquid = main_liquid(thing)
    return liquid is not None and not thing[FIXED] and liquid[DRUNK] is not None and not liquid.matches(WET.name)


def is_doctored(thing: Entity) -> bool:
    if thing[EDIBLE]:
        return thing[LACED] is not None or bool(elements_on(thing))
    if thing[LIQUID] and thing[LACED] is not None:
        return True
    liquids = mixture_of(thing) if thing[LIQUID] else {}
    return len(liquids) > 1 and any(map(is_potent, liquids))


def _has_a_filter(one: Entity) -> bool:
    over_the_face = (
        thing for thing in in_use(one) if thing[HELD] or thing[Item.type] in (ItemType.HELMET, ItemType.NECK)
    )
    return any(thing[FILTERS] or (thing[WET] and thing.has("soft")) for thing in over_the_face)


def _is_swaddled(one: Entity) -> bool:
    return any(thing[WET] and thing.has("soft") and size_of(thing) >= 2 for thing in in_use(one))


FILTERED = Query("filtered", _has_a_filter, "It breathes through something that keeps out fumes.")
IS_LACED = Query("laced", lambda one: one[LACED] is not None, "A draught has soaked into it.")
SWADDLED = Query("swaddled", _is_swaddled, "It wears or holds enough wet cloth to keep off flames.")
