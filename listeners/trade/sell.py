from ...engine.bus import Action, Listener, Message, Report, Verdict, check, effect, step
from ...engine.systems.items.gold import pay
from ...engine.systems.trade.dealing import will_deal
from ...engine.systems.trade.prices import is_saleable, offer_for
from ...engine.world import Character
from ...events.items.take import TakeEvent
from ...events.trade.sell import SellEvent, SoldEvent


def _deal(event: SellEvent) -> tuple[Character, int]:
    merchant = event.buyer
    assert isinstance(merchant, Character)
    return merchant, offer_for(event.item, merchant, event.actor)


class Sell(Listener):
    unwanted = Message("{buyer} will give nothing for {item}")
    too_poor = Message("{buyer} would pay {price} gold for {item}, but [have] only {buyer.gold}")

    @check("{actor} [do] not have {item}")
    def item_is_carried(self, event: SellEvent) -> bool:
        return event.item.is_within(event.actor) and event.item.section == "things"

    @check()
    def merchant_will_deal(self, event: SellEvent) -> Verdict:
        return will_deal(event.buyer, event.actor)

    @check()
    def merchant_wants_it(self, event: SellEvent) -> Verdict:
        merchant, price = _deal(event)
        return (price > 0 and is_saleable(event.item)) or self.unwanted(buyer=merchant)

    @check()
    def merchant_can_pay(self, event: SellEvent) -> Verdict:
        merchant, price = _deal(event)
        return merchant.gold >= price or self.too_poor(buyer=merchant, price=price)

    @step
    def get_it_ready(self, event: SellEvent) -> Action | None:
        return TakeEvent.to_hand(event.actor, event.item)

    @effect
    def sell(self, event: SellEvent) -> None:
        actor, (merchant, price) = event.actor, _deal(event)
        pay(price, merchant, actor)
        self.move(event.item, merchant)
        self.post(SoldEvent(actor, event.item, merchant, price))


class PlayerSell(Listener):
    sold = Report(SoldEvent, "{actor} [sell] {item} to {merchant} for {price} gold")
