"""Puts everything where the packs say, once the definitions are whole."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from ..systems.matter.properties import size_of
from ..systems.physics.terrain import CONCEALS
from ..world import SLOT_TYPES, WORN, Character, Entity, Exit, Field, Item, Location, World
from ..world.character import WEARS
from ..world.definition import Definition
from ..world.entity import ID
from ..world.guild import GUILD, LEADER
from ..world.location import INSIDE, OPPOSITES
from ..world.shapes import limit
from ..world.traits import CONTAINS, FIXED, HIDDEN, SCENERY
from ..world.words import quote
from ..world.world import PLAYER, starting_contents
from .entries import Entries
from .faults import Fault
from .header import START

MOST_THINGS, _DEEPEST = 5_000_000, 64

# In litres: nothing larger goes unseen under a rug.
_SLIGHT = 1


class Populator:
    def __init__(self, world: World, entries: Entries, faults: list[Fault]) -> None:
        self._world, self._entries, self._faults = world, entries, faults
        self._sizes: dict[Definition, int] = {}
        # How many levels of things each holds, for those that hold any.
        self._depths: dict[Definition, int] = {}
        self._locations = [one for one in world.section("locations") if isinstance(one, Location)]

    def check(self) -> None:
        """Find what would go wrong in placing things, before any memory is spent on them."""
        world, total = self._world, 0
        for entity in (*self._locations, *world.section("characters"), *world.section("things")):
            size = self._size(entity.definition, ())
            before, total = total, total + size if entity.section != "things" else total
            if max(size, total) > MOST_THINGS >= before:
                self._fault(entity.definition, CONTAINS, f"This comes to more than {MOST_THINGS:,} things.")
                return
            if isinstance(entity, Character):
                self._check_gear(entity.definition)
        is_misspelt = any(fault.message.startswith("No location is called") for fault in self._faults)
        for place in self._locations:
            outer, seen = place[INSIDE], {place: None}
            while outer is not None and outer not in seen and len(seen) <= _DEEPEST:
                seen[outer], outer = None, outer[INSIDE]
            if outer is not None and len(seen) > _DEEPEST:
                self._fault(place.definition, INSIDE, f"This nests more than {_DEEPEST} deep.")
                return
            if outer is place:
                circle = " is in ".join(one.name for one in (*seen, place))
                self._fault(place.definition, INSIDE, f"This is inside itself: {circle}.")
            for direction, way in place.exits.items():
                # One whose "to" is misspelt has been told so.
                if way.to is None and way.refuse is None and not is_misspelt:
                    self._fault(
                        place.definition, Location.exits, f'The exit {quote(direction)} needs "to" or "refuse".'
                    )
        for section in ("things", "characters", "guilds"):
            holders: dict[int, Entity] = {}
            for entity in world.section(section):
                if entity[ID] and (first := holders.setdefault(entity[ID], entity)) is not entity:
                    self._fault(entity.definition, ID, f"{quote(first.name)} already has the id {entity[ID]}.")
        for guild in world.section("guilds"):
            leader = guild[LEADER]
            if leader is not None and leader.definition.values.setdefault(GUILD.key, guild) is not guild:
                self._fault(guild.definition, LEADER, f"{quote(leader.name)} belongs to another guild.")

    def populate(self) -> None:
        world = self._world
        for place in self._locations:
            world.establish(place, place[INSIDE])
        for section in ("guilds", *world.vocabulary.sections):
            for entity in world.section(section):
                world.establish(entity)
        for place in self._locations:
            self._fill(place)
        start = world[START] or self._locations[0]
        waiting = [one for one in world.section("characters") if not one.exists]
        # One that another carries is placed when its carrier is.
        carried = {placement.what for one in waiting for placement in one[CONTAINS]}
        for character in (one for one in waiting if one not in carried):
            self._fill(world.establish(character, start))
        stated = [(place, dict(place.exits)) for place in self._locations if place.exits]
        for place, exits in stated:
            for direction in exits:
                self._link(place, direction)
        world.items.update((item.id, item) for item in world.section("things") if isinstance(item, Item))
        for character in world.characters.values():
            if not character.has_room_for():
                message = f"That is more than the {limit(world, 'max_inventory')} things that a character can carry."
                self._fault(character.definition.base, CONTAINS, message)
        player = world[PLAYER]
        if player is not None and not player.exists:
            self._fault(world.root.definition, PLAYER, "The player is inside something that is placed nowhere.")

    def _fill(self, holder: Entity) -> None:
        counts: dict[Definition, int] = {}
        for like, slot in starting_contents(holder.definition):
            counts[like.definition] = count = counts.get(like.definition, 0) + 1
            thing = self._place(like, holder, count)
            if slot is not None:
                thing.definition = thing.definition.variant({WORN.key: slot})
            elif holder[CONCEALS] and thing.section == "things" and size_of(thing) < _SLIGHT:
                thing.definition = thing.definition.variant({HIDDEN.key: True})

    def _place(self, like: Entity, holder: Entity, count: int | str) -> Entity:
        definition = like.definition.base
        if like.exists or not (definition.section == "characters" or definition in self._entries.individuals):
            uid = f"{holder.uid}/{definition.key}" if count == 1 else f"{holder.uid}/{definition.key}#{count}"
            like = type(like).of(self._world, definition, uid, 0)
        self._world.establish(like, holder)
        if self._sizes[definition] > 1:
            self._fill(like)
        return like

    def _link(self, place: Location, direction: str) -> None:
        """Hang the exit's door, and make the way back unless the other side has its own."""
        way = place.exits[direction]
        far = way.to
        known = next((name for name, back in far.exits.items() if back.to is place), None) if far else None
        if way.door is not None and not way.door.exists:
            sides = (thing for side in (place, far) if side is not None for thing in side.contents)
            hung = {
                one.door for side in (place, far) if side for one in side.exits.values() if one.to not in (place, far)
            }
            door = next((thing for thing in sides if thing.is_a(way.door) and thing not in hung), None)
            way.door.definition.values.setdefault(FIXED.key, True)
            way = self._set_exit(place, direction, replace(way, door=door or self._place(way.door, place, direction)))
        if far is None or way.back is False:
            return
        back = way.back if isinstance(way.back, str) else OPPOSITES.get(direction, place.name.lower())
        if back not in far.exits and (known is None or isinstance(way.back, str)):
            self._set_exit(far, back, Exit(place, way.door, direction, minutes=way.minutes, tags=way.tags))
        elif known is not None and way.door is not None:
            known = back if back in far.exits and far.exits[back].to is place else known
            if far.exits[known].door is None:
                self._set_exit(far, known, replace(far.exits[known], door=way.door))

    def _set_exit(self, place: Location, direction: str, way: Exit) -> Exit:
        place.definition.values[Location.exits.key] = {**place.exits, direction: way}
        return way

    def _size(self, definition: Definition, chain: tuple[Definition, ...]) -> int:
        if definition in self._sizes:
            return self._sizes[definition]
        if definition in chain or len(chain) > _DEEPEST:
            circle = " holds ".join(one.values["name"] for one in (*chain, definition)[-8:])
            trouble = "would hold itself for ever" if definition in chain else f"nests more than {_DEEPEST} deep"
            self._fault(chain[-1], CONTAINS, f"This {trouble}: {circle}.")
            return 1
        sizes, depths, size, depth = self._sizes, self._depths, 1, 0
        for like, count in _held(definition):
            size += count * (sizes.get(like) or self._size(like, (*chain, definition)))
            # The chain stops at what was measured before, so it does not show the whole depth.
            if depths.get(like, 0) >= depth:
                depth = depths[definition] = depths.get(like, 0) + 1
        if depth == _DEEPEST + 1:
            self._fault(definition, CONTAINS, f"This nests more than {_DEEPEST} deep.")
        sizes[definition] = size
        return size

    def _check_gear(self, definition: Definition) -> None:
        taken = set()
        for _, (item, slot) in zip(definition.values.get(WEARS.key, ()), starting_contents(definition), strict=False):
            kind = item[Item.type]
            if kind is None:
                self._fault(definition, WEARS, f'{quote(item.name)} is not gear: give it a "slot".')
            elif slot is None or slot in taken:
                self._fault(definition, WEARS, f"No {kind.name.lower()} slot is free for {quote(item.name)}.")
            elif SLOT_TYPES[slot] is not kind:
                self._fault(
                    definition, WEARS, f"{quote(item.name)} is a {kind}, and slot {slot} takes a {SLOT_TYPES[slot]}."
                )
            taken.add(slot)

    def _fault(self, definition: Definition, field: Field[Any], message: str) -> None:
        edits = [edit for one in definition.lineage for edit in one.edits if edit.key == field.key]
        source, trail = (edits[-1].source, edits[-1].trail) if edits else self._entries.of[definition][0][:2]
        self._faults.append(source.fault(trail, message))


def _held(definition: Definition) -> Iterator[tuple[Definition, int]]:
    values = definition.values
    yield from ((wearing.what.definition, 1) for wearing in values.get(WEARS.key, ()))
    for placement in (*values.get(CONTAINS.key, ()), *values.get(SCENERY.key, ())):
        yield placement.what.definition, placement.count
