"""How a piece of gear compares with the one that it would replace."""

from collections import Counter

from ...engine.bus import Listener, Message, report
from ...engine.systems.combat.odds import usual_damage
from ...engine.systems.combat.weapons import GEAR_LEVELS, SHOOTS, armour_of, is_weapon, usual_style
from ...engine.systems.stats.modifiers import MODIFIES
from ...engine.world import WORN, Character, Entity, Item
from ...engine.world.traits import FIXED, HELD
from ...events.items.take import TakenEvent
from ...events.places.examine import ExaminedEvent


def _numbers(actor: Character, item: Entity) -> Counter[tuple[str, str]]:
    """By name and unit, in tenths."""
    main = ("damage", usual_damage(actor, item, usual_style(item))) if is_weapon(item) else ("armour", armour_of(item))
    numbers = [(*main, ""), ("primary", item[Item.primary], ""), ("stamina", item[Item.stamina], "")]
    for name, modifier in item[MODIFIES].items():
        numbers += [(name, modifier.points, ""), (name, modifier.percent, "%")]
    totals: Counter[tuple[str, str]] = Counter()
    for name, amount, unit in numbers:
        totals[name.replace("_", " "), unit] += round(10 * amount)
    return totals


def _rivals(actor: Character, item: Entity) -> list[Entity]:
    """What is worn in its slots; or of its sort of weapon, the one in hand or else the best."""
    if item[WORN] is not None or item[HELD]:
        return []
    if item[Item.type] is not None:
        return [one for one in actor.gear if one is not None and one.type is item[Item.type]]
    weapons = [one for one in actor.contents if is_weapon(one) and is_weapon(item) and one is not item]
    alike = [one for one in weapons if bool(one[SHOOTS]) == bool(item[SHOOTS])]
    return sorted(alike, key=lambda one: (one[HELD], usual_damage(actor, one, usual_style(one))))[-1:]


class PlayerComparison(Listener):
    against = Message("Against {actor:s} {other:name}: {changes}")
    alike = Message("It is no better or worse than {actor:s} {other:name}")

    @report(order="late")
    def compare(self, event: ExaminedEvent | TakenEvent) -> None:
        actor, item = event.actor, event.item
        if not self.world[GEAR_LEVELS] or item[FIXED] or (isinstance(event, TakenEvent) and not item[Item.ilvl]):
            return
        for other in _rivals(actor, item):
            gains = _numbers(actor, item)
            has_numbers = any(gains.values())
            gains.subtract(_numbers(actor, other))
            changes = [f"{name} {tenths / 10:+g}{unit}" for (name, unit), tenths in gains.items() if tenths]
            if has_numbers or changes:
                self.tell(actor, (self.against if changes else self.alike)(other=other, changes=changes), event)
