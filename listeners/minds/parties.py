from ...engine.bus import Listener, Message, Verdict, check
from ...engine.systems.minds.parties import can_take_part
from ...engine.systems.physics.ties import BOND
from ...engine.systems.trade.prices import seller_of
from ...engine.world import Entity
from ...events.items.give import GiveEvent
from ...events.land.transfer import TransferEvent
from ...events.skills.learn import LearnEvent
from ...events.talk.address import Address
from ...events.talk.bribe import BribeEvent
from ...events.trade.buy import BuyEvent
from ...events.trade.sell import SellEvent


def _other_hands(event: GiveEvent | BribeEvent | BuyEvent | SellEvent) -> Entity | None:
    if isinstance(event, GiveEvent | BribeEvent):
        return event.recipient if isinstance(event, GiveEvent) else event.person
    return event.buyer if isinstance(event, SellEvent) else seller_of(event.item)


class Parties(Listener):
    bound = Message("{party} [are] tied up")

    @check(after="early")
    def hearer_can_take_part(self, event: Address) -> Verdict:
        return can_take_part(event.person)

    @check(after="usual")
    def other_party_can_take_part(self, event: GiveEvent | TransferEvent | LearnEvent) -> Verdict:
        return can_take_part(event.teacher if isinstance(event, LearnEvent) else event.recipient)

    @check(after="usual")
    def other_party_has_free_hands(self, event: GiveEvent | BribeEvent | BuyEvent | SellEvent) -> Verdict:
        party = _other_hands(event)
        return party is None or party[BOND] is None or self.bound(party=party)
