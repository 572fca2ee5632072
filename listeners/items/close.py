from ...engine.bus import Listener, Report, check, effect
from ...engine.systems.items.carrying import carrier_of
from ...engine.world.traits import CLOSED, OPENABLE
from ...events.items.close import ClosedEvent, CloseEvent


class Close(Listener):
    @check("{item} [do] not close")
    def item_is_openable(self, event: CloseEvent) -> bool:
        return event.item[OPENABLE]

    @check("{item} [are] already closed")
    def item_is_open(self, event: CloseEvent) -> bool:
        return not event.item[CLOSED]

    @check("Someone else has {item}")
    def item_is_not_carried_by_another(self, event: CloseEvent) -> bool:
        return carrier_of(event.item) in (None, event.actor)

    @effect
    def close(self, event: CloseEvent) -> None:
        event.item[CLOSED] = True
        self.post(ClosedEvent(event.actor, event.item))


class PlayerClose(Listener):
    closed = Report(ClosedEvent, "{actor} [close] {item}")
