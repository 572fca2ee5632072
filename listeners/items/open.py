from ...engine.bus import Listener, Message, check, effect, report, step
from ...engine.bus.hands_off import hands_off
from ...engine.narration.prose import PROSE
from ...engine.systems.items.food import is_told_by_name
from ...engine.systems.items.keys import key_for
from ...engine.world.perception import is_lit, shown
from ...engine.world.tops import ATOP
from ...engine.world.traits import CLOSED, LOCKED, OPENABLE, TRANSPARENT, UNLISTED
from ...events.items.open import OpenedEvent, OpenEvent
from ...events.items.unlock import UnlockEvent


class Open(Listener):
    @check("{item} [do] not open")
    def item_is_openable(self, event: OpenEvent) -> bool:
        return event.item[OPENABLE]

    @check("{item} [are] already open")
    def item_is_closed(self, event: OpenEvent) -> bool:
        return event.item[CLOSED]

    item_is_not_carried_by_another = hands_off(OpenEvent)

    @step
    def unlock_with_a_carried_key(self, event: OpenEvent) -> UnlockEvent | None:
        key = key_for(event.actor, event.item) if event.item[LOCKED] else None
        return None if key is None else UnlockEvent(event.actor, event.item, key)

    @check("{item} [are] locked")
    def item_is_unlocked(self, event: OpenEvent) -> bool:
        return not event.item[LOCKED]

    @effect
    def open(self, event: OpenEvent) -> None:
        event.item[CLOSED] = False
        self.post(OpenedEvent(event.actor, event.item))


class PlayerOpen(Listener):
    opened = Message("{actor} [open] {item}")
    revealed = Message("{actor} [open] {item} and [find] {contents:a}")

    @report
    def confirm(self, event: OpenedEvent) -> None:
        actor, item = event.actor, event.item
        inside = [
            thing for thing in shown(item, actor) if not (thing[UNLISTED] or thing[ATOP] or is_told_by_name(thing))
        ]
        reveals = (
            inside and not (item[TRANSPARENT] and self.world[PROSE]) and is_lit(actor) and not actor.is_within(item)
        )
        self.announce(self.revealed(contents=inside) if reveals else self.opened(), event)
