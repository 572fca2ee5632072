"""What stands beside the story. Each has only what the character knows, and is empty if a game has no use for it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...narration import Narrator, Phrase
from ...narration.english import noun
from ...narration.styles import plain
from ...parsing import Context
from ...systems.combat.fight import foe_of
from ...systems.combat.health import FULL_HEALTH, HEALTH, MANA, health, max_health, max_mana
from ...systems.items.slots import slot_name
from ...systems.magic.spells import spells_of
from ...systems.minds.schedule import SCHEDULE
from ...systems.places.ways import open_exits
from ...systems.quests.quests import FINISHED, PROGRESS, in_hand, stage_of
from ...systems.story.players import tally
from ...systems.story.stats import stats_of
from ...systems.time.calendar import OUTDOORS, day_number, minute_of_day
from ...world import WORN, Character, Entity, Item, World
from ...world.durations import HOUR
from ...world.perception import is_lit, shown, surroundings
from ...world.traits import DEAD, HELD
from ...world.world import SCORE
from .protocol import Action, Here, Quest, Stat, Thing

_MOST_HERE = 40


class Uses(NamedTuple):
    """Which systems a game's packs make something of."""

    gear: bool
    health: bool
    time: bool

    @classmethod
    def of(cls, world: World) -> "Uses":
        placed = (one for one in world.entities.values() if one.section == "things" and one.parent is not None)
        gear = [one for one in placed if one[Item.type] is not None]
        characters = world.section("characters")
        return cls(
            gear=len({one[Item.type] for one in gear}) > 2
            or any(isinstance(one, Item) and _has_numbers(one) for one in gear),
            health=any(one[FULL_HEALTH] or one[Character.level] > 1 for one in characters),
            time=any(one[SCHEDULE] for one in characters) or any(one[OUTDOORS] for one in world.section("locations")),
        )


def _has_numbers(item: Item) -> bool:
    return bool(item.ilvl or item.primary or item.stamina)


def here(context: Context) -> Here:
    actor = context.actor
    own = {actor, *actor.descendants()}
    around = [one for one in context.scope if one not in own]
    people = [one for one in around if one.section == "characters"]
    things = [one for one in around if one.section == "things" and one[WORN] is None and not one[HELD]]
    exits = [Action(direction, f"go {direction}") for direction in open_exits(actor)]
    place = surroundings(actor).name if is_lit(actor) else "Darkness"
    return Here(place, exits, _counted(people[:_MOST_HERE]), _counted(things[:_MOST_HERE]))


def _counted(things: Iterable[Entity]) -> list[Thing]:
    return [Thing(name, count) for name, count in Counter(noun(thing).bare for thing in things).items()]


def stats(actor: Character, uses: Uses) -> list[Stat]:
    """The bars come first. A pack's own stat replaces one of the engine's that has its name."""
    own = [
        Stat(label, one.value, one.most, one.least) if one.text is None else Stat(label, one.text)
        for one in stats_of(actor)
        for label in [one.name[:1].upper() + one.name[1:]]
    ]
    found = {stat.label: stat for stat in (*_vitals(actor, uses), *own, *_fortunes(actor, uses))}
    found |= {stat.label: stat for stat in own}
    return sorted(found.values(), key=lambda stat: stat.most is None)


def _vitals(actor: Character, uses: Uses) -> Iterator[Stat]:
    if uses.health or actor[DEAD] or HEALTH.shortfall(actor) or foe_of(actor) is not None:
        yield Stat("Health", health(actor), max_health(actor))
    if spells_of(actor):
        yield Stat("Mana", MANA.left(actor), max_mana(actor))


def _fortunes(actor: Character, uses: Uses) -> Iterator[Stat]:
    if actor.exp or actor.level > 1:
        needed = actor.exp_needed
        yield Stat(f"Level {actor.level}", actor.exp, needed) if needed else Stat("Level", actor.level)
    if actor.gold:
        yield Stat("Gold", actor.gold)
    if score := tally(actor)[SCORE]:
        yield Stat("Score", score)
    if uses.time:
        hour, minute = divmod(minute_of_day(actor.world), HOUR)
        yield Stat(f"Day {day_number(actor.world)}", f"{hour:02}:{minute:02}")


def gear(actor: Character, uses: Uses) -> list[tuple[str, Thing | None]]:
    return [
        (slot_name(slot).capitalize(), None if item is None else Thing(noun(item).bare))
        for slot, item in enumerate(actor.gear if uses.gear else ())
    ]


def pack(actor: Character, uses: Uses) -> list[Thing] | None:
    """What is worn is listed here too, in a game that shows no slots or if it holds anything."""
    carried = [one for one in shown(actor, actor) if one[WORN] is None or not uses.gear or one.contents]
    return list(_listed(carried, actor, 0)) or ([] if uses.gear else None)


def _listed(things: list[Entity], actor: Character, depth: int) -> Iterator[Thing]:
    alike: dict[object, list[Entity]] = {}
    for thing in things:
        alike.setdefault(thing if thing.contents else (noun(thing).bare, _note(thing)), []).append(thing)
    for first, *rest in alike.values():
        yield Thing(noun(first).bare, 1 + len(rest), _note(first), depth)
        if first.contents:
            yield from _listed(shown(first, actor), actor, depth + 1)


def _note(thing: Entity) -> str:
    return "worn" if thing[WORN] is not None else "in hand" if thing[HELD] else ""


def journal(actor: Character) -> Iterator[Quest]:
    for quest in in_hand(actor):
        if (stage := stage_of(actor, quest)) is not None:
            roles = {"self": quest, "actor": actor}
            task = Narrator(actor.world).tell(Phrase(stage.task.template(roles), roles), actor)
            yield Quest(quest.name, "open", plain(task))
    for quest, at in actor[PROGRESS].items():
        if at < 0:
            yield Quest(quest.name, "finished" if at == FINISHED else "failed", "")
