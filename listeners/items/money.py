from ...engine.bus import Action, Listener, Message, Result, check, effect, instead, react, report, step
from ...engine.systems.items.gold import pay
from ...engine.systems.items.money import HEAP
from ...engine.world.traits import ALIASES, CLOSED, CONTAINER, GOLD, SUPPORTER
from ...events.combat.loot import LootedEvent, LootEvent
from ...events.items.money import GoldPlacedEvent, PutGoldEvent
from ...events.items.open import OpenEvent
from ...events.items.take import TakeEvent


class Money(Listener):
    @check("{actor} [have] only {actor.gold} gold")
    def actor_has_the_gold(self, event: PutGoldEvent) -> bool:
        return 0 < event.gold <= event.actor[GOLD]

    @check("No gold can be put in or on {holder}")
    def holder_takes_gold(self, event: PutGoldEvent) -> bool:
        return event.holder is None or event.holder[CONTAINER] or event.holder[SUPPORTER]

    @step
    def open_it(self, event: PutGoldEvent) -> Action | None:
        return OpenEvent(event.actor, event.holder) if event.holder is not None and event.holder[CLOSED] else None

    @effect
    def put(self, event: PutGoldEvent) -> None:
        actor, holder = event.actor, event.holder or event.actor.parent or event.actor
        heap = next((one for one in holder.contents if one[HEAP]), None)
        if heap is None:
            heap = self.spawn(self.world.blank("things"), holder)
            heap.name, heap[ALIASES], heap[HEAP] = "heap of gold", ("gold", "coins", "money"), True
        pay(event.gold, actor, heap)
        self.post(GoldPlacedEvent(actor, event.gold, event.holder))

    @instead(order="last")
    def pocket_a_heap(self, event: TakeEvent) -> Result | None:
        return self.attempt(LootEvent(event.actor, event.item)) if event.item[HEAP] else None

    @react
    def clear_away(self, event: LootedEvent) -> None:
        if event.target[HEAP] and event.target.exists:
            self.destroy(event.target)


class PlayerMoney(Listener):
    dropped = Message("{actor} [drop] {gold} gold")
    put_in = Message("{actor} [put] {gold} gold in {holder}")
    put_on = Message("{actor} [put] {gold} gold on {holder}")

    @report
    def confirm(self, event: GoldPlacedEvent) -> None:
        holder = event.holder
        self.announce(
            self.dropped() if holder is None else self.put_in() if holder[CONTAINER] else self.put_on(), event
        )
