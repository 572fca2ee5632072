"""Everything of one sort, at a cost that follows the answer and not the world."""

from collections.abc import Iterable
from operator import attrgetter
from typing import Any

from ...world import PHYSICAL, Character, Entity, Field, World
from ...world.definition import Definition
from ...world.fields import TAG
from ...world.traits import NPC
from ...world.world import PLAYER


def in_order(entities: Iterable[Entity]) -> list[Entity]:
    return sorted(entities, key=attrgetter("serial"))


def sorts_of(world: World, quality: str) -> list[Definition]:
    """The definitions that have this name, kind, material or tag. Kinds are among them, since one can be built."""
    tables = [world.definitions.get(section, {}) for section in (*PHYSICAL, "kinds")]
    known = world.root.definition.memo.setdefault("sorts", {})
    size = sum(map(len, tables))
    if known.get(None) != size:
        known.clear()
        known[None] = size
        for one in (one for table in tables for one in table.values() if one.key):
            for name in (*one.kinds, *(one.tags - one.kinds)):
                known.setdefault(name, []).append(one)
    found: list[Definition] = known.get(quality, [])
    return found


def members(world: World, quality: str, *, is_tag: bool = False) -> list[Entity]:
    """All that exist and match. A tag may have been given in play, to anything that has changed."""
    found = {one for definition in sorts_of(world, quality) for one in definition.instances}
    if is_tag:
        found.update(one for one in world.changed if one.exists and TAG + quality in one.own)
    return in_order(one for one in found if one.section in PHYSICAL and one.matches(quality))


def sorts_with(world: World, field: Field[Any]) -> list[Entity]:
    """The definitions that give this key."""
    memo: dict[Any, list[Entity]] = world.root.definition.memo
    if field not in memo:
        memo[field] = [one for section in PHYSICAL for one in world.section(section) if one[field] is not None]
    return memo[field]


def made_with(world: World, field: Field[Any]) -> list[Entity]:
    return [one for like in sorts_with(world, field) for one in like.definition.instances]


def players(world: World) -> list[Character]:
    """Those who are being played, and are in the world."""
    seated = (one for one in world.viewers if one.parent is not None and (one is world[PLAYER] or not one[NPC]))
    return sorted(seated, key=attrgetter("serial"))
