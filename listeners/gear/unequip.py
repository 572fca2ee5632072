from ...engine.bus import Listener, Message, Result, Verdict, check, effect, report
from ...engine.systems.items.slots import slot_name
from ...engine.world import SLOT_TYPES, WORN, Entity
from ...events.gear.unequip import UnequipEvent, UnequippedEvent


class Unequip(Listener):
    empty = Message("{actor:s} {slot} slot is empty")
    no_room = Message("{actor} [have] no room to carry {item}")

    @check("The slots are numbered from 0 to 13")
    def slot_exists(self, event: UnequipEvent) -> bool:
        return event.item is not None or event.slot in range(len(SLOT_TYPES))

    @check()
    def slot_is_filled(self, event: UnequipEvent) -> Verdict:
        return _item(event) is not None or self.empty(slot=slot_name(event.slot or 0))

    @check("{actor} [are] not wearing {item}")
    def item_is_worn(self, event: UnequipEvent) -> bool:
        return event.item is None or (event.item.parent is event.actor and event.item[WORN] is not None)

    @check()
    def inventory_has_room(self, event: UnequipEvent) -> Verdict:
        item = _item(event)
        return item is None or event.actor.has_room_for(item) or self.no_room(item=item)

    @effect
    def unequip(self, event: UnequipEvent) -> Result | None:
        if event.item is None:
            return self.attempt(UnequipEvent(event.actor, _item(event)))
        slot, event.item[WORN] = event.item[WORN], None
        self.post(UnequippedEvent(event.actor, event.item, slot or 0))
        return None


def _item(event: UnequipEvent) -> Entity | None:
    return event.item or event.actor.gear[event.slot or 0]


class PlayerUnequip(Listener):
    unequipped = Message("{actor} [unequip] {item} from the {slot} slot")

    @report
    def confirm(self, event: UnequippedEvent) -> None:
        self.announce(self.unequipped(slot=slot_name(event.slot)), event)
