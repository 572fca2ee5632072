from ...engine.bus import Listener, Message, Report, Result, Verdict, check, effect, instead, report
from ...engine.systems.crime.stealth import STEALING
from ...engine.systems.items.gold import pay
from ...engine.systems.items.ownership import OWNER, THIEF
from ...engine.systems.trade.contents import goods_value
from ...engine.systems.trade.dealing import will_deal
from ...engine.systems.trade.prices import coins_of, means_of, price_of, seller_of, stallholder_of
from ...engine.world import Character
from ...engine.world.traits import GOLD
from ...events.items.take import TakeEvent
from ...events.places.examine import ExaminedEvent
from ...events.trade.buy import BoughtEvent, BuyEvent


def _deal(event: BuyEvent) -> tuple[Character, int]:
    merchant = seller_of(event.item)
    assert merchant is not None
    return merchant, price_of(event.item, merchant, event.actor)


class Buy(Listener):
    short_of_coins = Message("{item} [cost] {price} gold, and {actor} [have] {gold} in all")
    too_dear = Message("{item} [cost] {price} gold, and {actor} [have] {actor.gold}")
    unpaid = Message('{item} [are] for sale at {price} gold: type "buy {item:name}"')

    @instead(order="last")
    def put_it_on_sale(self, event: BuyEvent) -> Result | None:
        if (merchant := stallholder_of(event.item)) is None:
            return None
        event.item[OWNER] = merchant
        result = self.attempt(event)
        event.item[OWNER] = None
        return result

    @instead(order="later")
    def count_out_coins(self, event: BuyEvent) -> None:
        """Coins that a pack only names are things, until the purse falls short."""
        actor, merchant = event.actor, seller_of(event.item) or stallholder_of(event.item)
        if merchant is None or will_deal(merchant, actor) is not True:
            return
        coins = coins_of(actor)
        short = price_of(event.item, merchant, actor) - actor.gold
        for coin in sorted(coins, key=goods_value) if sum(map(goods_value, coins)) >= short else ():
            if short > 0:
                short -= goods_value(coin)
                actor[GOLD] += goods_value(coin)
                self.tell(actor, self.counts_out(coin=coin), event)
                self.destroy(coin)

    counts_out = Message("{actor} [put] {coin} towards it")

    @check("{item} [are] not for sale")
    def item_is_for_sale(self, event: BuyEvent) -> bool:
        return seller_of(event.item) not in (None, event.actor)

    @check()
    def merchant_will_deal(self, event: BuyEvent) -> Verdict:
        return will_deal(seller_of(event.item), event.actor)

    @check()
    def actor_can_pay(self, event: BuyEvent) -> Verdict:
        _, price = _deal(event)
        too_dear = self.short_of_coins if coins_of(event.actor) else self.too_dear
        return event.actor.gold >= price or too_dear(price=price, gold=means_of(event.actor))

    @check("{actor} [have] no room for {item}")
    def inventory_has_room(self, event: BuyEvent) -> bool:
        return event.actor.has_room_for(event.item)

    @effect
    def buy(self, event: BuyEvent) -> None:
        actor, item, (merchant, price) = event.actor, event.item, _deal(event)
        pay(price, actor, merchant)
        for part in (item, *item.descendants()):
            if part[THIEF] is None:
                part[OWNER] = None
        self.move(item, actor)
        self.post(BoughtEvent(actor, item, merchant, price))

    @check(before="usual")
    def item_is_paid_for(self, event: TakeEvent) -> Verdict:
        item, actor = event.item, event.actor
        merchant = None if item.parent is actor.parent and item[OWNER] is None else seller_of(item)
        if merchant is None or merchant is actor or actor[STEALING] or item[THIEF] is actor:
            return True
        return self.unpaid(price=price_of(item, merchant, actor))


class PlayerBuy(Listener):
    bought = Report(BoughtEvent, "{actor} [buy] {item} from {merchant} for {price} gold")
    price = Message("{merchant} [ask] {price} gold for {item:them}")

    @report(after="bearings")
    def show_the_price(self, event: ExaminedEvent) -> None:
        if (merchant := seller_of(event.item)) is not None and merchant is not event.actor:
            self.tell(
                event.actor, self.price(merchant=merchant, price=price_of(event.item, merchant, event.actor)), event
            )
