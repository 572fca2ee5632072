from ...engine.bus import (
    Action,
    Listener,
    Message,
    Report,
    Result,
    Verdict,
    check,
    effect,
    instead,
    react,
    report,
    step,
)
from ...engine.systems.combat.weapons import GRIP, crowded_out, held_by, is_weapon, is_weapon_or_shield
from ...engine.systems.stats.body import hands_of
from ...engine.world import Item
from ...engine.world.traits import HELD
from ...events.combat.hold import GrippedEvent, HoldEvent
from ...events.combat.sheathe import SheathedEvent, SheatheEvent
from ...events.gear.equip import EquipEvent, EquippedEvent
from ...events.gear.unequip import UnequipEvent
from ...events.items.inventory import InventoryShownEvent
from ...events.items.take import TakeEvent


class Hold(Listener):
    no_hands = Message("{actor} [have] no hand to hold {item} with")
    too_few_hands = Message("{item} [take] {item.hands} sound hands to hold")

    @check("{actor} already [hold] {item}")
    def item_is_not_already_held(self, event: HoldEvent) -> bool:
        return not (event.item[HELD] and event.item.parent is event.actor)

    @check("{actor} [need] level {item.requirement} to wield {item}")
    def level_is_high_enough(self, event: HoldEvent) -> bool:
        return event.item[Item.type] is not None or event.actor.level >= event.item[Item.requirement]

    @check()
    def actor_has_the_hands(self, event: HoldEvent) -> Verdict:
        hands = hands_of(event.actor)
        return event.item[GRIP] <= hands or (self.too_few_hands() if hands else self.no_hands())

    @step
    def get_it_ready(self, event: HoldEvent) -> Action | None:
        return TakeEvent.to_hand(event.actor, event.item)

    @effect
    def hold(self, event: HoldEvent) -> None:
        actor, item = event.actor, event.item
        # One weapon takes the place of another, and so leaves a shield or a torch where it is.
        others = held_by(actor)
        rivals = [one for one in others if is_weapon(one) and is_weapon(item)]
        for thing in (*rivals, *crowded_out([item, *(one for one in others if one not in rivals)], hands_of(actor))):
            thing[HELD] = False
            self.post(SheathedEvent(actor, thing))
        item[HELD] = True
        self.post(GrippedEvent(actor, item))

    @instead(order="last")
    def equip_a_weapon(self, event: EquipEvent) -> Result | None:
        item = event.item
        is_for_the_hand = item[Item.type] is None and is_weapon_or_shield(item) and event.slot is None
        return self.attempt(HoldEvent(event.actor, item)) if is_for_the_hand else None

    @instead(order="last")
    def unequip_a_weapon(self, event: UnequipEvent) -> Result | None:
        item = event.item
        return self.attempt(SheatheEvent(event.actor, item)) if item is not None and item[HELD] else None

    @react
    def what_is_worn_is_not_held(self, event: EquippedEvent) -> None:
        event.item[HELD] = False


class PlayerHold(Listener):
    gripped = Report(GrippedEvent, "{actor} [take] hold of {item}")
    in_hand = Message("In hand: {things:a}")

    @report(order="contents")
    def list_what_is_held(self, event: InventoryShownEvent) -> None:
        if things := held_by(event.actor):
            self.tell(event.actor, self.in_hand(things=things))
