from ...engine.bus import Listener, Message, check, effect, report, step
from ...engine.systems.items.slots import TURNS, slot_name
from ...engine.world import WORN, Entity, Item
from ...events.gear.equip import EquipEvent, EquippedEvent
from ...events.items.take import TakeEvent


class Equip(Listener):
    @check("{item} [are] not gear")
    def item_is_gear(self, event: EquipEvent) -> bool:
        return isinstance(event.item, Item) and event.item.type is not None

    @check("{actor} already [wear] {item}")
    def item_is_not_already_worn(self, event: EquipEvent) -> bool:
        return event.item.parent is not event.actor or event.item[WORN] is None

    @check("{actor} [need] level {item.requirement} to equip {item}")
    def level_is_high_enough(self, event: EquipEvent) -> bool:
        return event.actor.level >= event.item[Item.requirement]

    @check("{item} [do] not fit that slot")
    def item_fits_the_slot(self, event: EquipEvent) -> bool:
        return event.slot is None or event.slot in _slots(event.item)

    @step
    def take_it(self, event: EquipEvent) -> TakeEvent | None:
        return (
            None if event.is_from_catalogue or event.item.parent is event.actor else TakeEvent(event.actor, event.item)
        )

    @check("{actor} [have] no room for what {item} would replace")
    def inventory_has_room(self, event: EquipEvent) -> bool:
        replaced = event.actor.gear[_slot(event)]
        return replaced is None or event.actor.has_room_for(replaced, instead_of=_carried(event))

    @effect
    def equip(self, event: EquipEvent) -> None:
        actor, slot = event.actor, _slot(event)
        item, replaced = _carried(event) or self.spawn(event.item, None), actor.gear[slot]
        assert isinstance(item, Item)
        if replaced is not None and event.slot is None and item.type in TURNS:
            actor[TURNS[item.type]] = not actor[TURNS[item.type]]
        actor.gear[slot] = item
        self.post(EquippedEvent(actor, item, slot, replaced))


def _slots(item: Entity) -> tuple[int, ...]:
    kind = item[Item.type]
    return () if kind is None else kind.slots


def _slot(event: EquipEvent) -> int:
    """The slot asked for, else the lower empty one, else the one whose turn it is."""
    if event.slot is not None:
        return event.slot
    gear, slots, kind = event.actor.gear, _slots(event.item), event.item[Item.type]
    in_turn = slots[event.actor[TURNS[kind]]] if kind in TURNS else slots[0]
    return next((slot for slot in slots if gear[slot] is None), in_turn)


def _carried(event: EquipEvent) -> Entity | None:
    if not event.is_from_catalogue:
        return event.item
    return next((thing for thing in event.actor.inventory if thing.definition.base is event.item.definition), None)


class PlayerEquip(Listener):
    equipped = Message("{actor} [equip] {item} in the {slot} slot")
    swapped = Message("{actor} [equip] {item} in the {slot} slot, replacing {replaced}")

    @report
    def confirm(self, event: EquippedEvent) -> None:
        self.announce((self.swapped if event.replaced else self.equipped)(slot=slot_name(event.slot)), event)
