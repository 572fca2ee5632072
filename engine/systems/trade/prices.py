"""What a merchant asks and offers. The lowest price is above the highest offer, so no round of trades makes money."""

from ...world import WORN, Character, Entity, Field, Tag
from ...world.perception import visible
from ...world.shapes import Minutes
from ...world.traits import DEAD, FIXED, GOLD, HELD, HIDDEN, STOCKIST
from ..items.carrying import carrier_of
from ..items.ownership import THIEF, owner_of
from ..minds.awareness import people_in
from ..stats.skills import skill
from ..talk.influence import SPEECH
from ..talk.regard import regard
from ..talk.small_talk import SMALL_TALK
from .contents import goods_value

UNSOLD = Tag("unsold", "No merchant buys or sells it.")
UNIQUE = Tag("unique", "A merchant who sells it never gets another.")
RESTOCK = Field("restock", 0, Minutes(), "How long after a trade its goods and gold are made up.", on="characters")
# A merchant was handed it, or picked it up, as a follower: it is no part of the stock.
ENTRUSTED = Field("entrusted", False, until_moved=True)

# In thousandths of a thing's value: at the least favour, with none, and at the most.
_ASKS, _OFFERS = (1500, 1000, 800), (300, 500, 700)


def _share(rates: tuple[int, int, int], merchant: Entity, customer: Entity) -> int:
    favour = max(-100, min(100, regard(merchant, customer) + skill(customer, SPEECH)))
    return rates[1] + (rates[2 if favour > 0 else 0] - rates[1]) * abs(favour) // 100


def _goods(thing: Entity) -> int:
    return sum(goods_value(part) for part in (thing, *thing.descendants()) if not part[FIXED])


def _coin(thing: Entity) -> int:
    """Gold that is in it goes at its face value, whatever the favour."""
    return sum(part[GOLD] for part in (thing, *thing.descendants()))


def price_of(thing: Entity, merchant: Entity, customer: Entity) -> int:
    return -(-_goods(thing) * _share(_ASKS, merchant, customer) // 1000) + _coin(thing)


def offer_for(thing: Entity, merchant: Entity, customer: Entity) -> int:
    return _goods(thing) * _share(_OFFERS, merchant, customer) // 1000 + _coin(thing)


def merchants_near(customer: Entity) -> list[Character]:
    people = (one for one in visible(customer) if isinstance(one, Character))
    return [one for one in people if one[STOCKIST] and one is not customer and not one[DEAD]]


def seller_of(thing: Entity) -> Character | None:
    """The merchant who carries it as stock, or who owns it and stands by it."""
    if thing.section != "things" or thing[WORN] is not None or thing[HELD] or thing[FIXED] or thing[HIDDEN]:
        return None
    seller = carrier_of(thing) or owner_of(thing)
    is_trading = isinstance(seller, Character) and seller[STOCKIST] and seller.place is thing.place
    return seller if isinstance(seller, Character) and is_trading and is_saleable(thing) else None


def stallholder_of(thing: Entity) -> Character | None:
    """The merchant who would sell it if asked: it is nobody's, and has always lain where they live."""
    is_loose = (
        thing.section == "things" and not thing[FIXED] and thing.parent is thing.home and carrier_of(thing) is None
    )
    if not (is_loose and thing.world[SMALL_TALK] and owner_of(thing) is None and is_saleable(thing) and _goods(thing)):
        return None
    return next((one for one in people_in(thing.place or thing) if one[STOCKIST] and one.home is thing.place), None)


def is_saleable(thing: Entity) -> bool:
    return not any(part[UNSOLD] for part in (thing, *thing.descendants()))


def coins_of(customer: Entity) -> list[Entity]:
    """The things that it carries and can pay with."""
    carried = customer.descendants() if customer.world[SMALL_TALK] else ()
    return [one for one in carried if one.matches("coin") and one[THIEF] is None and not one.get("rules")]


def means_of(customer: Entity) -> int:
    """Its gold, and the worth of its coins."""
    return customer[GOLD] + sum(map(goods_value, coins_of(customer)))
