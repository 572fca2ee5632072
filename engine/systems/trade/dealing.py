"""Whether a merchant will deal."""

from ...narration import Message, Phrase
from ...world import Character, Entity
from ...world.traits import DEAD, STOCKIST
from ..combat.fight import foe_of
from ..minds.awareness import ASLEEP
from ..minds.parties import can_take_part
from ..talk.regard import DEVOTION, regard


class Stock:
    nobody = Message("There is no merchant here")
    no_trader = Message("{merchant} [are] no merchant")
    asleep = Message("{merchant} [are] asleep")
    unwilling = Message("{merchant} will not deal with {actor}")


def will_deal(merchant: Entity | None, customer: Character) -> bool | Phrase:
    if merchant is None:
        return Stock.nobody()
    if not merchant[STOCKIST] or merchant[DEAD] or merchant is customer:
        return Stock.no_trader(merchant=merchant)
    if merchant[ASLEEP]:
        return Stock.asleep(merchant=merchant)
    if (able := can_take_part(merchant)) is not True:
        return able
    return (foe_of(merchant) is None and regard(merchant, customer) > -DEVOTION) or Stock.unwilling(merchant=merchant)
