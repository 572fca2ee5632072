from ...engine.bus import Listener, Message, react, report
from ...engine.systems.combat.spoils import (
    DESPOILED,
    QUALITIES,
    SPOILS,
    SPOILS_CHANCE,
    SPOILS_LEVEL,
    follows_the_name,
    qualities_for,
)
from ...engine.systems.combat.weapons import ILVL_PER_LEVEL
from ...engine.systems.stats.modifiers import MODIFIES, Modifier
from ...engine.systems.trade.worth import VALUE, value_of
from ...engine.world import Chance, Character, Entity, Item
from ...engine.world.shapes import limit
from ...engine.world.traits import DEAD
from ...events.combat.health import DiedEvent
from ...events.combat.morale import YieldedEvent
from ...events.combat.spoils import SpoilsFoundEvent
from ...events.items.open import OpenedEvent

# The percent chance of a quality before the name, and of one after it, before the level is added.
_QUALITY_ODDS = ((False, 60), (True, 30))
# How many levels below its own a piece can be used.
_LEEWAY = 2


class Spoils(Listener):
    @react(order="late")
    def bring_to_light(self, event: DiedEvent | YieldedEvent | OpenedEvent) -> None:
        if isinstance(event, OpenedEvent):
            source, level = event.item, event.actor.level
        else:
            source = beaten = event.target if isinstance(event, DiedEvent) else event.actor
            level = beaten.level
        if not source[SPOILS] or source[DESPOILED] or not source.exists or self.audience.is_played(source):
            return
        source[DESPOILED], dice = True, Chance(source)
        if dice.percent(source[SPOILS_CHANCE]):
            is_dropped = isinstance(source, Character) and not source[DEAD]
            item = self.spawn(dice.pick(source[SPOILS]), source.parent if is_dropped else source)
            self.post(SpoilsFoundEvent(source, item, self._temper(item, max(1, source[SPOILS_LEVEL] or level), dice)))

    def _temper(self, item: Entity, level: int, dice: Chance) -> tuple[str, ...]:
        names = [
            dice.pick(fitting)
            for following, odds in _QUALITY_ODDS
            if (fitting := qualities_for(item, level, following=following)) and dice.percent(odds + level)
        ]
        qualities = [self.world[QUALITIES][name] for name in names]
        item[VALUE] = round(value_of(item) * (1 + level / 4) * (1 + len(names) / 2))
        for number, amount in (
            (Item.ilvl, ILVL_PER_LEVEL * level + dice.between(-3, 3)),
            (Item.primary, level * sum(one.primary for one in qualities)),
            (Item.stamina, level * sum(one.stamina for one in qualities)),
            (Item.requirement, max(0, level - _LEEWAY)),
        ):
            item[number] = min(item[number] + round(amount), limit(self.world, f"max_{number.name}"))
        for stat, added in (pair for one in qualities for pair in one.modifies.items()):
            had = item[MODIFIES].get(stat, Modifier())
            item[MODIFIES] = {**item[MODIFIES], stat: Modifier(had.points + added.points, had.percent + added.percent)}
        before = [name for name in names if not follows_the_name(name)]
        item.name = " ".join((*before, item.name, *filter(follows_the_name, names)))
        return tuple(names)


class PlayerSpoils(Listener):
    carried = Message("{source} had {item:a}")
    handed_over = Message("{source} [lay] down {item:a}")
    inside = Message("In {source} there is {item:a}")

    @report
    def tell_of_the_find(self, event: SpoilsFoundEvent) -> None:
        source = event.source
        message = self.inside if source.section == "things" else self.carried if source[DEAD] else self.handed_over
        self.announce(message(), event)
