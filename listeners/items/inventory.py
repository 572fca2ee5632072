from ...engine.bus import Listener, Message, effect, report
from ...engine.systems.places.listing import Listing
from ...engine.world import WORN
from ...engine.world.shapes import limit
from ...events.items.inventory import InventoryEvent, InventoryShownEvent


class Inventory(Listener):
    @effect
    def count(self, event: InventoryEvent) -> None:
        self.post(InventoryShownEvent(event.actor))


class PlayerInventory(Listener):
    carrying = Message("{actor} [carry] {things:a} ({used} of {places} places)")
    empty = Message("{actor} [carry] nothing")
    wearing = Message("{actor} [wear] {things:a}")
    gold = Message("{actor} [have] {actor.gold} gold")

    @report
    def show(self, event: InventoryShownEvent) -> None:
        actor = event.actor
        things, places = actor.inventory, limit(self.world, "max_inventory")
        self.tell(
            actor,
            self.carrying(things=things, used=actor.places_used, places=places) if things else self.empty(),
            event,
        )
        if worn := [thing for thing in actor.contents if thing[WORN] is not None]:
            self.tell(actor, self.wearing(things=worn), event)
        for phrase in Listing(actor).within(actor.contents):
            self.tell(actor, phrase)
        if actor.gold:
            self.tell(actor, self.gold(), event)
