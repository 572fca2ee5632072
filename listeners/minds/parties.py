from ...engine.bus import Listener, Verdict, check
from ...engine.systems.minds.parties import can_take_part
from ...events.items.give import GiveEvent
from ...events.land.transfer import TransferEvent
from ...events.skills.learn import LearnEvent
from ...events.talk.address import Address


class Parties(Listener):
    @check(after="early")
    def hearer_can_take_part(self, event: Address) -> Verdict:
        return can_take_part(event.person)

    @check(after="usual")
    def other_party_can_take_part(self, event: GiveEvent | TransferEvent | LearnEvent) -> Verdict:
        return can_take_part(event.teacher if isinstance(event, LearnEvent) else event.recipient)
