from ...engine.bus import Listener, Report, check, effect, step
from ...engine.world import WORN
from ...events.gear.unequip import UnequipEvent
from ...events.items.drop import DropEvent, DroppedEvent


class Drop(Listener):
    @check("{actor} [do] not have {item}")
    def item_is_carried(self, event: DropEvent) -> bool:
        return event.item.is_within(event.actor) and event.actor.parent is not None

    @check("{item} [are] fixed in place")
    def item_is_loose(self, event: DropEvent) -> bool:
        return event.item.parent is event.actor or not event.item.has("fixed")

    @step
    def take_it_off(self, event: DropEvent) -> UnequipEvent | None:
        return UnequipEvent(event.actor, event.item) if event.item[WORN] is not None else None

    @effect
    def drop(self, event: DropEvent) -> None:
        self.move(event.item, event.actor.parent or event.actor)
        self.post(DroppedEvent(event.actor, event.item))


class PlayerDrop(Listener):
    dropped = Report(DroppedEvent, "{actor} [drop] {item}")
