from collections.abc import Iterable

from msgspec.structs import replace

from ...engine.bus import Listener, Message, Phrase, Report, Result, Verdict, check, effect, instead
from ...engine.narration.english import noun
from ...engine.systems.company.trades import TRADE, TradeOffer, offers_of, terms, would_be_partner
from ...engine.systems.items.gold import pay
from ...engine.systems.minds.awareness import is_alert
from ...engine.systems.story.players import MEMBER
from ...engine.world import Character, Entity
from ...engine.world.traits import GOLD
from ...events.company.swap import SwapEvent, SwappedEvent
from ...events.items.give import GiveEvent


class Swap(Listener):
    only_for = "shared"

    asked = Message("You ask {player:name} to trade")
    asking = Message('{actor:name} would like to trade. To begin, type "trade with {actor:name}"')
    begun = Message('The trade is open. Use "trade add THING" or "trade add 5 gold", and then type "trade accept"')
    offers = Message("{one} [offer] {goods}")
    nothing = Message("nothing")
    coins = Message("{gold} gold")
    holder = Message("{thing} holding {contents}")
    accepts = Message("{actor} [accept] the trade as it stands")
    changed = Message("What is on offer has changed, so both must accept again")
    cancelled = Message("{actor} [call] off the trade")
    short = Message("{one} no longer [have] all that was offered")
    swapped = Report(SwappedEvent, "The trade between {actor:name} and {player:name} is done")

    @check("A trade is with another player, who is awake")
    def partner_can_trade(self, event: SwapEvent) -> bool:
        player = event.player
        return event.step != "open" or (
            player not in (None, event.actor) and bool(player and player[MEMBER] and is_alert(player))
        )

    @instead
    def take_up_the_request(self, event: SwapEvent) -> Result | None:
        """One who has been asked to trade can begin by accepting, or by adding something."""
        actor = event.actor
        if event.step not in ("add", "accept") or offers_of(actor) or (asker := would_be_partner(actor)) is None:
            return None
        opened = self.attempt(SwapEvent(actor, "open", asker))
        return None if opened and event.step == "add" else opened

    @check('No trade is open. Each of you types "trade with NAME" to begin')
    def trade_is_open(self, event: SwapEvent) -> bool:
        return event.step == "open" or bool(event.actor[TRADE] if event.step == "cancel" else offers_of(event.actor))

    @check("{actor} [do] not have that to offer")
    def actor_has_it(self, event: SwapEvent) -> Verdict:
        actor, item, own = event.actor, event.item, event.actor[TRADE]
        if event.step != "add" or own is None:
            return True
        return item.parent is actor if item is not None else 0 < event.gold <= actor.gold - own.gold

    @effect
    def take_the_step(self, event: SwapEvent) -> Result | None:
        actor, own = event.actor, event.actor[TRADE]
        if event.player is not None:
            self._open(actor, event.player, event)
        elif own is not None and event.step == "cancel":
            self.audience.tell_all((actor, own.partner) if offers_of(actor) else (actor,), self.cancelled(), event)
            self._close(actor, own.partner)
        elif own is not None and event.step == "accept":
            return self._accept(event)
        elif own is not None:
            things = tuple(dict.fromkeys((*own.things, *filter(None, [event.item]))))
            actor[TRADE] = replace(own, things=things, gold=own.gold + event.gold)
            self._show(actor, own.partner, to_both=event.step == "add")
        return None

    def _open(self, actor: Character, player: Character, event: SwapEvent) -> None:
        actor[TRADE] = TradeOffer(player)
        if (offers := offers_of(actor)) is not None:
            player[TRADE] = replace(offers[1], accepted="")
            self.audience.tell_all((actor, player), self.begun())
        else:
            self.tell(actor, self.asked(), event)
            self.tell(player, self.asking(), event)

    def _accept(self, event: SwapEvent) -> Result | None:
        actor, offers = event.actor, offers_of(event.actor)
        assert offers is not None
        (own, theirs), partner, agreed = offers, offers[0].partner, terms(*offers)
        for one, offer in ((actor, own), (partner, theirs)):
            if one.gold < offer.gold or any(thing.parent is not one for thing in offer.things):
                return Result("refused", "goods_are_still_there", self.short(one=one), event)
        if own.shown != agreed:
            self.audience.tell_all((actor, partner), self.changed())
            self._show(actor, partner, to_both=True)
        elif theirs.accepted != agreed:
            actor[TRADE] = replace(own, accepted=agreed)
            self.audience.tell_all((actor, partner), self.accepts(), event)
        else:
            return self._exchange(actor, partner, own, theirs)
        return None

    def _exchange(self, actor: Character, partner: Character, own: TradeOffer, theirs: TradeOffer) -> Result | None:
        """Each thing is given, so every rule about giving holds; and one refusal takes back the whole."""
        gifts = [GiveEvent(actor, one, partner) for one in own.things]
        gifts += [GiveEvent(partner, one, actor) for one in theirs.things]
        while gifts:
            # Whoever has no room may have it once something has gone the other way.
            results = [(gift, self.attempt(gift)) for gift in gifts]
            refused = [(gift, result) for gift, result in results if result.refused]
            if len(refused) == len(gifts):
                return refused[0][1]
            gifts = [gift for gift, _ in refused]
        for giver, offer in ((actor, own), (partner, theirs)):
            if any(thing.parent is not offer.partner for thing in offer.things) or giver.gold < offer.gold:
                return Result("refused", "goods_are_still_there", self.short(one=giver))
            pay(offer.gold, giver, offer.partner)
        self._close(actor, partner)
        self.post(SwappedEvent(actor, partner))
        return None

    def _close(self, actor: Character, partner: Character) -> None:
        if offers_of(actor) is not None:
            partner[TRADE] = None
        actor[TRADE] = None

    def _show(self, actor: Character, partner: Character, *, to_both: bool) -> None:
        offers = offers_of(actor)
        assert offers is not None
        lines = [
            self.offers(one=one, goods=self._goods(offer)) for one, offer in zip((actor, partner), offers, strict=True)
        ]
        for viewer, offer in list(zip((actor, partner), offers, strict=True))[: 1 + to_both]:
            viewer[TRADE] = replace(offer, shown=terms(*offers))
            for line in lines:
                self.tell(viewer, line)

    def _goods(self, offer: TradeOffer) -> list[Phrase | str]:
        return self._worded(offer.things, offer.gold) or [self.nothing()]

    def _worded(self, things: Iterable[Entity], gold: int) -> list[Phrase | str]:
        return [*map(self._described, things), *[self.coins(gold=gold)] * bool(gold)]

    def _described(self, thing: Entity) -> Phrase | str:
        name, inside = noun(thing).indefinite, self._worded(thing.contents, thing[GOLD])
        return self.holder(thing=name, contents=inside) if inside else name
