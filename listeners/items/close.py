from ...engine.bus import Listener, Report, check, effect
from ...engine.bus.hands_off import hands_off
from ...engine.world.traits import CLOSED, OPENABLE
from ...events.items.close import ClosedEvent, CloseEvent


class Close(Listener):
    @check("{item} [do] not close")
    def item_is_openable(self, event: CloseEvent) -> bool:
        return event.item[OPENABLE]

    @check("{item} [are] already closed")
    def item_is_open(self, event: CloseEvent) -> bool:
        return not event.item[CLOSED]

    item_is_not_carried_by_another = hands_off(CloseEvent)

    @effect
    def close(self, event: CloseEvent) -> None:
        event.item[CLOSED] = True
        self.post(ClosedEvent(event.actor, event.item))


class PlayerClose(Listener):
    closed = Report(ClosedEvent, "{actor} [close] {item}")
