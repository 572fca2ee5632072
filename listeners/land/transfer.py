from ...engine.bus import Listener, Message, Report, Verdict, check, effect
from ...engine.systems.land.rights import owner_for
from ...engine.systems.land.title import housing_allows
from ...engine.world import Character, Guild
from ...events.land.deed import HandOverChore
from ...events.land.transfer import TransferEvent, TransferredEvent


class Transfer(Listener):
    same_owner = Message("{plot} already belongs to {recipient}")

    @check("Only a character or a guild can own land")
    def recipient_can_own_land(self, event: TransferEvent) -> bool:
        return isinstance(event.recipient, Character | Guild) and event.recipient.exists

    @check()
    def recipient_is_not_the_owner(self, event: TransferEvent) -> Verdict:
        return owner_for(event.recipient) != event.plot.owner or self.same_owner(plot=event.plot)

    @check()
    def housing_mode_allows_it(self, event: TransferEvent) -> Verdict:
        return housing_allows(event.recipient)

    @effect
    def transfer(self, event: TransferEvent) -> None:
        self.delegate(HandOverChore(event.plot, event.recipient))
        self.post(TransferredEvent(event.actor, event.plot, event.recipient))


class PlayerTransfer(Listener):
    transferred = Report(TransferredEvent, "{actor} [transfer] {plot} to {recipient}")
