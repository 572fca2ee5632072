"""What is allowed in a pack, but is probably not what its author meant."""

import re
from collections.abc import Iterator
from typing import Any

from ..packs.faults import Fault
from ..packs.loading import Loaded
from ..script.rules import RULES, Rule
from ..script.verbs import DO, VERBS
from ..systems.story.surroundings import PRESENT
from ..world import Effects, Entity, Item, Location
from ..world.definition import Definition
from ..world.fields import VARIABLE
from ..world.location import OPPOSITES
from ..world.words import key_of, nearest, quote
from ..world.world import PLAYER

# Below this length, too many real words are one slip from each other: nail and pail, rope and robe.
_SHORT = 5
# Characters times names: beyond this, looking for unused things would take too long.
_MOST_SEARCHED = 10**8


def warnings_of(loaded: Loaded) -> list[Fault]:
    found = set(filter(None, (warning() for warning in loaded.warnings)))
    for finder in (_near_misses, _unreachable, _odd_exits, _odd_rules, _unused):
        found.update(finder(loaded))
    return [fault._replace(message=f"Warning: {fault.message}") for fault in sorted(found)]


def _about(loaded: Loaded, entity: Entity, message: str) -> Fault:
    source, trail, _ = loaded.entries.of[entity.definition][0]
    return source.fault(trail, message, at_key=True)


def _near_misses(loaded: Loaded) -> Iterator[Fault]:
    world, readings = loaded.world, loaded.entries.library.readings
    defined = {
        entity.definition.key: entity.definition
        for section in ("kinds", "characters", "things")
        for entity in world.section(section)
        if entity.definition not in loaded.implied
        and "/" not in entity.definition.key
        and not (section == "kinds" and entity.definition in readings)
    }
    own = [key for key, one in defined.items() if not loaded.entries.of[one][0].source.is_library]
    for definition, (source, trail, _) in loaded.implied.items():
        key = definition.key
        is_known = definition in readings and not readings[definition].how
        if key in defined or source.is_library or is_known:
            continue
        known = (
            defined if len(key) >= _SHORT else [one for one in own if one[0] == key[0] or not defined[one].instances]
        )
        if "," in key:
            yield source.fault(trail, f"{quote(key)} is taken for one thing. Several go in a list, in square brackets.")
        elif close := nearest(key, known):
            name, meant = quote(definition.values["name"]), quote(defined[close].values["name"])
            yield source.fault(trail, f"{name} is not defined, so it is a plain thing. The nearest is {meant}.")


def _unreachable(loaded: Loaded) -> Iterator[Fault]:
    world = loaded.world
    places = [one for one in world.section("locations") if isinstance(one, Location)]
    player, named = world[PLAYER], _named_by_effects(loaded)
    waiting: list[Entity | None] = [player and player.place, *(one for one in places if _is_named(one, named))]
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
            yield _about(loaded, place, f"No way leads from the start to {quote(place.name)}.")


def _is_named(place: Entity, named: set[str]) -> bool:
    """An effect may also name a place that it is in, to copy the whole, or choose among those of its kind."""
    choices = [f"random {of}{kind} " for kind in place.definition.kinds for of in ("", "kind of ")]
    is_chosen = any(f"{words.strip('{}')} ".startswith(tuple(choices)) for words in named if "random" in words)
    return is_chosen or any(one.definition.key in named for one in (place, *place.ancestors()))


def _odd_exits(loaded: Loaded) -> Iterator[Fault]:
    for place in loaded.world.section("locations"):
        for direction, way in place[Location.exits].items():
            if direction not in OPPOSITES and len(direction) > 3 and (close := nearest(direction, OPPOSITES)):
                message = f"The exit {quote(direction)} is no usual direction. The nearest is {quote(close)}."
                yield _about(loaded, place, message)
            if way.to and way.back is True and all(one.to is not place for one in way.to[Location.exits].values()):
                message = (
                    f"The exit {quote(direction)} has no way back, since {quote(way.to.name)} uses that direction."
                )
                yield _about(loaded, place, f'{message} Give it a "back", or false.')


def _odd_rules(loaded: Loaded) -> Iterator[Fault]:
    enter = loaded.world.vocabulary.events.get("enter")
    for place in loaded.world.section("locations"):
        if any(one.kind is enter and not one.name for rule in place[RULES] for one in rule.on):
            yield _about(loaded, place, 'The event "enter" is for things. Coming to a place is "arrived".')


def _unused(loaded: Loaded) -> Iterator[Fault]:
    """Gear is left alone, since a roster lists what nobody yet owns."""
    authored = (source for pack in loaded.packs for source in pack.sources if not source.is_library)
    text = "\n".join(key_of(str(source.data)) for source in authored)
    unplaced = [one for one in loaded.world.section("things") if not one.definition.instances]
    for thing in unplaced if len(unplaced) * len(text) < _MOST_SEARCHED else ():
        key, is_exempt = thing.definition.key, thing[Item.type] is not None or thing.has("buildable")
        # One that only an effect names is made by it.
        is_exempt |= thing[PRESENT] is not None or thing.definition in loaded.implied
        if "/" not in key and not is_exempt and len(re.findall(rf"(?<!\w){re.escape(key)}(?!\w)", text)) == 1:
            yield _about(loaded, thing, f"Nothing places or makes {quote(thing.name)}.")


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
