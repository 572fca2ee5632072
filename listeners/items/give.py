from ...engine.bus import Action, Listener, Report, check, effect, step
from ...engine.world import Character
from ...events.items.give import GiveEvent, GivenEvent
from ...events.items.take import TakeEvent


class Give(Listener):
    @check("{recipient} cannot accept anything")
    def recipient_is_a_character(self, event: GiveEvent) -> bool:
        return isinstance(event.recipient, Character)

    @check("{actor} cannot give anything to {actor}")
    def recipient_is_someone_else(self, event: GiveEvent) -> bool:
        return event.recipient is not event.actor

    @check("{item} cannot be given to {item:themselves}")
    def recipient_is_not_the_gift(self, event: GiveEvent) -> bool:
        return event.recipient is not event.item and not event.recipient.is_within(event.item)

    @step
    def get_it_ready(self, event: GiveEvent) -> Action | None:
        return TakeEvent.to_hand(event.actor, event.item)

    @check("{recipient} [have] no room for {item}")
    def recipient_has_room(self, event: GiveEvent) -> bool:
        return isinstance(event.recipient, Character) and event.recipient.has_room_for(event.item)

    @effect
    def give(self, event: GiveEvent) -> None:
        assert isinstance(event.recipient, Character)
        self.move(event.item, event.recipient)
        self.post(GivenEvent(event.actor, event.item, event.recipient))


class PlayerGive(Listener):
    given = Report(GivenEvent, "{actor} [give] {item} to {recipient}")
