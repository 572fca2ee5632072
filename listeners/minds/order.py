from ...engine.bus import Listener, Message, Meta, Result, check, effect, react
from ...engine.systems.matter.liquids import LIQUID
from ...engine.systems.matter.reactions import WEAR
from ...engine.systems.minds.followers import FOLLOWS, ORDERED
from ...engine.systems.trade.prices import ENTRUSTED, seller_of
from ...engine.world import WORN, Character, Entity
from ...engine.world.entity import PARENT
from ...engine.world.traits import GOLD, HELD, STOCKIST
from ...events.items.give import GivenEvent
from ...events.items.take import TakenEvent
from ...events.minds.order import OrderEvent
from ...events.talk.address import Address

_PARTINGS = (PARENT, WORN.key, HELD.key, GOLD.key, LIQUID.key, WEAR.key)


def _stock_of(merchant: Character) -> set[Entity]:
    """What it carries for sale, and what it owns round about."""
    if not merchant[STOCKIST] or merchant.place is None:
        return set()
    wares = (one for one in merchant.place.descendants() if seller_of(one) is merchant)
    return {one for one in wares if not any(held[ENTRUSTED] for held in (one, *one.ancestors()))}


class Order(Listener):
    """That the person is a follower is checked by `Dismiss`, for both."""

    obeyed = Message("{person} [do] as {actor} [ask]")
    stock = Message("{thing} [are] {person:s} stock, and not to be had but by buying")
    till = Message("{person:s} gold is for {person:their} trade, and not to be had for the asking")

    @check("That is nothing that {person} can do for {actor}", order="late")
    def order_is_a_deed(self, event: OrderEvent) -> bool:
        deed = event.deed
        return deed is not None and deed.actor is event.person and not isinstance(deed, Meta | Address)

    @effect
    def obey(self, event: OrderEvent) -> Result:
        assert event.deed is not None
        person, watch, start = event.hearer, self.watch(), len(self.world.journal)
        stock, gold = _stock_of(person), person.gold
        person[ORDERED] = event.actor, tuple(event.deed.entities()[1:]), self.world.now
        result = self.attempt(event.deed)
        touched = {thing for thing, key, _, _ in self.world.journal[start:] if thing in stock and key in _PARTINGS}
        if touched or (person.gold < gold and person.has(STOCKIST.name)):
            self.world.roll_back(start)
            refusal = self.stock(thing=min(touched, key=lambda one: one.serial)) if touched else self.till()
            return Result("refused", "stock_is_not_given_away", refusal, event)
        if not watch.has_told:
            self.tell(event.actor, self.obeyed(), event)
        return result

    @react
    def keep_it_apart_from_the_stock(self, event: GivenEvent | TakenEvent) -> None:
        keeper = event.recipient if isinstance(event, GivenEvent) else event.actor
        if keeper[STOCKIST] and keeper[FOLLOWS] is not None and event.item.parent is keeper:
            event.item[ENTRUSTED] = True
