from collections.abc import Iterable, Iterator

from ...engine.bus import Listener, Message, Phrase, Verdict, check, effect, report
from ...engine.systems.matter.fire import is_large
from ...engine.systems.notice.evidence import DEALS_IN
from ...engine.systems.trade.dealing import Stock, will_deal
from ...engine.systems.trade.prices import (
    coins_of,
    is_saleable,
    means_of,
    merchants_near,
    offer_for,
    price_of,
    seller_of,
    stallholder_of,
)
from ...engine.world import Entity
from ...engine.world.perception import visible
from ...engine.world.traits import FIXED, STOCKIST, SUPPORTER
from ...events.talk.talk import TalkedEvent
from ...events.trade.wares import WaresEvent, WaresShownEvent


class Wares(Listener):
    @check()
    def some_merchant_will_deal(self, event: WaresEvent) -> Verdict:
        verdicts = [will_deal(one, event.actor) for one in merchants_near(event.actor)] or [Stock.nobody()]
        return True in verdicts or verdicts[0]

    @effect
    def browse(self, event: WaresEvent) -> None:
        for merchant in merchants_near(event.actor):
            if will_deal(merchant, event.actor) is True:
                self.post(WaresShownEvent(event.actor, merchant, event.item))


class PlayerWares(Listener):
    heading = Message("{merchant} [sell] these, and {actor} [have] {actor.gold} gold")
    with_coins = Message("{merchant} [sell] these, and {actor} [have] {gold} gold, counting {coins}")
    sold_out = Message("{merchant} [have] nothing to sell")
    line = Message("- {things:a}: {price} gold")
    each = Message("- {things:a}: {price} gold each")
    offers = Message("{merchant} would pay {offers}")
    offer = Message("{price} for {thing:a}")
    no_offer = Message("{merchant} would pay nothing for {item}")
    invitation = Message('Type "wares" to see what {person} [buy] and [sell]')

    @report
    def show(self, event: WaresShownEvent) -> None:
        actor, merchant = event.actor, event.merchant
        if (item := event.item) is not None:
            price = offer_for(item, merchant, actor) if is_saleable(item) else 0
            self.tell(
                actor, self.offers(offers=self.offer(thing=item, price=price)) if price else self.no_offer(), event
            )
            return
        stock = [thing for thing in visible(actor) if seller_of(thing) is merchant and not _is_packed(thing, merchant)]
        stock += [
            thing for thing in visible(actor) if stallholder_of(thing) is merchant and _is_laid_out(thing, merchant)
        ]
        coins = coins_of(actor)
        heading = self.with_coins(gold=means_of(actor), coins=coins) if coins else self.heading()
        self.tell(actor, heading if stock else self.sold_out(), event)
        for line in self._lines((thing, price_of(thing, merchant, actor)) for thing in stock):
            self.tell(actor, line)
        goods = (one for one in actor.inventory if is_saleable(one) and one not in coins)
        offers = {one.name: (one, offer_for(one, merchant, actor)) for one in goods}
        if wanted := [self.offer(thing=thing, price=price) for thing, price in offers.values() if price]:
            self.tell(actor, self.offers(offers=wanted), event)

    @report(order="contents")
    def invite(self, event: TalkedEvent) -> None:
        if event.person[STOCKIST] and event.greeting:
            self.tell(event.actor, self.invitation(), event)

    def _lines(self, priced: Iterable[tuple[Entity, int]]) -> Iterator[Phrase]:
        groups: dict[tuple[str, int], list[Entity]] = {}
        for thing, price in priced:
            groups.setdefault((thing.name, price), []).append(thing)
        for (_, price), things in groups.items():
            yield (self.each if things[1:] else self.line)(things=things, price=price)


def _is_packed(thing: Entity, merchant: Entity) -> bool:
    """It is in something that is itself for sale, and whose price takes it in."""
    return thing.parent is not None and seller_of(thing.parent) is merchant


def _is_laid_out(thing: Entity, merchant: Entity) -> bool:
    is_on_show = thing.parent is not None and thing.parent[FIXED] and thing.parent[SUPPORTER]
    return is_on_show or (any(map(thing.matches, merchant[DEALS_IN])) and not is_large(thing))
