"""A trade between two players. Nothing leaves either until both have accepted."""

from hashlib import blake2b

from msgspec import Struct

from ...world import Character, Entity, Field, those_with
from ...world.codec import encode


class TradeOffer(Struct, frozen=True):
    partner: Character
    things: tuple[Entity, ...] = ()
    gold: int = 0
    # The `terms` that it was last shown, and those that it has accepted.
    shown: str = ""
    accepted: str = ""


# It ends as either walks away.
TRADE: Field[TradeOffer | None] = Field("trade_offer", None, on="characters", until_moved=True)


def offers_of(player: Character) -> tuple[TradeOffer, TradeOffer] | None:
    """Its own and its partner's, if each is trading with the other."""
    own = player[TRADE]
    theirs = None if own is None else own.partner[TRADE]
    return (own, theirs) if own is not None and theirs is not None and theirs.partner is player else None


def terms(*offers: TradeOffer) -> str:
    """It differs once anything on offer has changed, so that nobody accepts a full purse and gets an empty one."""
    things = sorted((one for offer in offers for it in offer.things for one in (it, *it.descendants())), key=_uid)
    gold = sorted((offer.partner.uid, offer.gold) for offer in offers)
    states = [
        (one.uid, sorted((key, repr(encode(value))) for key, value in one.differences().items())) for one in things
    ]
    return blake2b(repr((gold, states)).encode(), digest_size=8).hexdigest()


def _uid(thing: Entity) -> str:
    return thing.uid


def would_be_partner(actor: Character) -> Character | None:
    """Whom it is trading with, or else someone here who has asked to."""
    if (offers := offers_of(actor)) is not None:
        return offers[0].partner
    beside = those_with(TRADE, actor.parent.contents if actor.parent else ())
    asking = (one for one in beside if (offer := one[TRADE]) is not None and offer.partner is actor)
    return next((one for one in asking if isinstance(one, Character)), None)
