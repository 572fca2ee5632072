"""What a thing is worth with what is in it."""

from ...world import Entity
from ...world.traits import FIXED, GOLD
from ..matter.liquids import ENDLESS, LIQUID, brim_of, mixture_of
from .worth import VALUE, value_of

# The most that is paid for a vessel once its liquid has gone.
_EMPTY_VALUE = 2


def goods_value(thing: Entity) -> int:
    """The value of a vessel that starts full is mostly that of its liquid, and goes with it."""
    value, stated = value_of(thing), thing.definition.values.get(LIQUID.key)
    if stated is None or LIQUID.key not in thing.own or thing[ENDLESS] or VALUE.key in thing.own:
        return value
    full, now = (
        {liquid: min(amount, brim_of(thing)) if amount > 0 else brim_of(thing) for liquid, amount in stated.parts},
        mixture_of(thing),
    )
    left, empty = sum(min(amount, now.get(liquid, 0)) for liquid, amount in full.items()), min(value, _EMPTY_VALUE)
    return empty + (value - empty) * left // max(1, sum(full.values()))


def own_worth(thing: Entity) -> int:
    """With its gold and its liquid, but without the things that it holds."""
    return goods_value(thing) + thing[GOLD]


def worth_of(thing: Entity) -> int:
    return sum(own_worth(part) for part in (thing, *thing.descendants()) if not part[FIXED])
