from ...engine.bus import Action, Listener, Message, Result, check, effect, report, step
from ...engine.bus.hands_off import hands_off
from ...engine.systems.items.gold import pay
from ...engine.world import Entity
from ...engine.world.perception import shown
from ...engine.world.traits import CLOSED, DEAD, FIXED, GOLD
from ...events.combat.loot import LootedEvent, LootEvent
from ...events.items.open import OpenEvent
from ...events.items.take import TakeEvent


class Loot(Listener):
    @check("{target} [are] still alive")
    def target_is_not_alive(self, event: LootEvent) -> bool:
        return event.target.section != "characters" or event.target[DEAD]

    target_is_not_carried_by_another = hands_off(LootEvent, "target")

    @step
    def open_it(self, event: LootEvent) -> Action | None:
        return OpenEvent(event.actor, event.target) if event.target[CLOSED] else None

    @check("There is no gold to take from {target}")
    def there_is_gold_to_take(self, event: LootEvent) -> bool:
        return bool(event.target[GOLD]) or not event.only_gold

    @check("There is nothing to loot from {target}")
    def there_is_something_to_take(self, event: LootEvent) -> bool:
        return bool(event.target[GOLD] or _spoils(event))

    @effect
    def loot(self, event: LootEvent) -> Result | None:
        actor, target, gold = event.actor, event.target, event.target[GOLD]
        results = {thing: self.attempt(TakeEvent(actor, thing)) for thing in _spoils(event)}
        left = tuple(thing for thing, result in results.items() if result.refused)
        if not gold and left and len(left) == len(results):
            return results[left[0]]
        pay(gold, target, actor)
        self.post(LootedEvent(actor, target, gold, left))
        return None


def _spoils(event: LootEvent) -> list[Entity]:
    if event.only_gold:
        return []
    return [thing for thing in shown(event.target, event.actor) if thing.section == "things" and not thing[FIXED]]


class PlayerLoot(Listener):
    gold = Message("{actor} [take] {gold} gold from {target}")
    left = Message("{actor} [have] to leave {left}")

    @report
    def confirm(self, event: LootedEvent) -> None:
        if event.gold:
            self.announce(self.gold(), event)
        if event.left:
            self.tell(event.actor, self.left(), event)
