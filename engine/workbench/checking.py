"""What is allowed in a pack, but is probably not what its author meant."""

from collections.abc import Iterator
from typing import Any

from ..packs.faults import Fault
from ..packs.loading import Loaded
from ..script.rules import Rule
from ..script.verbs import DO, VERBS
from ..world import Effects, Entity, Location
from ..world.definition import Definition
from ..world.fields import VARIABLE
from ..world.words import key_of, nearest, quote
from ..world.world import PLAYER

# Below this length, too many real words are one slip from each other: nail and pail, rope and robe.
_SHORT = 5


def warnings_of(loaded: Loaded) -> list[Fault]:
    found = {*filter(None, (warning() for warning in loaded.warnings)), *_near_misses(loaded), *_unreachable(loaded)}
    return [fault._replace(message=f"Warning: {fault.message}") for fault in sorted(found)]


def _near_misses(loaded: Loaded) -> Iterator[Fault]:
    world, core = loaded.world, {source.name for source in loaded.packs[0].sources}
    defined = {
        entity.definition.key: entity.definition
        for section in ("kinds", "characters", "things")
        for entity in world.section(section)
        if entity.definition not in loaded.implied and "/" not in entity.definition.key
    }
    own = [key for key, one in defined.items() if loaded.entries.of[one][0].source.name not in core]
    for definition, (source, trail, _) in loaded.implied.items():
        key = definition.key
        if key in defined or source.name in core:
            continue
        known = (
            defined if len(key) >= _SHORT else [one for one in own if one[0] == key[0] or not defined[one].instances]
        )
        if close := nearest(key, known):
            name, meant = quote(definition.values["name"]), quote(defined[close].values["name"])
            yield source.fault(trail, f"{name} is not defined, so it is a plain thing. The nearest is {meant}.")


def _unreachable(loaded: Loaded) -> Iterator[Fault]:
    world = loaded.world
    places = [one for one in world.section("locations") if isinstance(one, Location)]
    player, named = world[PLAYER], _named_by_effects(loaded)
    waiting: list[Entity | None] = [player and player.place, *(one for one in places if one.definition.key in named)]
    # A place that a thing or a setting names, such as the top of a cliff or the jail, may be reached that way.
    namers = (world.root, *world.section("things"))
    waiting += (value for one in namers for value in one.definition.values.values() if isinstance(value, Location))
    reached: set[Entity] = set()
    while waiting:
        if isinstance(place := waiting.pop(), Location) and place not in reached:
            reached.add(place)
            waiting += (way.to for way in place.exits.values() if way.refuse is None or way.if_ is not None)
    # A region, or a place that others inherit from, need not be somewhere to stand.
    general: set[Definition] = {one.parent.definition for one in places if one.parent is not None}
    general.update(ancestor for one in places for ancestor in one.definition.lineage[:-1])
    for place in places:
        if place not in reached and place.definition not in general:
            source, trail, _ = loaded.entries.of[place.definition][0]
            yield source.fault(trail, f"No way leads from the start to {quote(place.name)}.", at_key=True)


def _named_by_effects(loaded: Loaded) -> set[str]:
    """Whatever an effect names, or a variable holds, may be where someone is moved to."""
    world = loaded.world
    scripts = [*world.scripts.values(), *(verb[DO] for verb in world.section(VERBS.name))]
    sources = [script.source for script in scripts if isinstance(script, Rule | Effects)]
    definitions = (world.root.definition, *loaded.entries.of)
    sources += (value for one in definitions for key, value in one.values.items() if key[0] == VARIABLE)
    return set(_strings(sources))


def _strings(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield key_of(data)
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _strings(part)
