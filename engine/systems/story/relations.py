"""The relations that an author declares, between any two things."""

from collections.abc import Mapping

from ...world import PHYSICAL, Condition, Entity, Field, Roles, Section, Tag
from ...world.definition import Definition
from ...world.references import If, Ref
from ...world.shapes import Many, Table
from .groups import in_order, members
from .scopes import inner

RELATIONS = Section(
    "relations", 'Verbs of the pack\'s own for conditions, such as "admires" or "wired to".', short="if"
)
MUTUAL = Tag("mutual", "It always holds both ways.", on=RELATIONS.name)
SINGLE = Tag("single", "Each has it to one other at most, so a new tie ends the old.", on=RELATIONS.name)
TEST: Field[Condition | None] = Field(
    "if", None, If("other"), 'When "self" has it to "other", for one that is worked out.', on=RELATIONS.name
)
RELATED: Field[Mapping[Entity, tuple[Entity, ...]]] = Field(
    "related",
    {},
    Table(Many(Ref(*PHYSICAL, "kinds")), Ref(RELATIONS.name)),
    'What it starts out related to, as in {"admires": "Ann"}.',
    on=PHYSICAL,
)
# For each relation that play has changed: all of its partners, the oldest tie first.
TIES: Field[Mapping[Entity, tuple[Entity, ...]]] = Field("ties", {}, on=(*PHYSICAL, "guilds"))


def partners(one: Entity, relation: Entity, roles: Roles | None = None) -> tuple[Entity, ...]:
    """All that it has the relation to."""
    world = one.world
    if relation[TEST] is not None:
        everything = in_order(other for other in world.entities.values() if other.exists and other.section in PHYSICAL)
        scope = inner(roles or {"self": one})
        return tuple(other for other in everything if other is not one and is_related(one, relation, other, scope))
    if relation in one[TIES]:
        return tuple(other for other in one[TIES][relation] if other.exists)
    found = [other for like in one[RELATED].get(relation, ()) for other in members(world, like.definition.key)]
    if relation[MUTUAL]:
        found += (
            other for key in sorted(one.definition.kinds) for by in _naming(relation, key) for other in by.instances
        )
    return tuple(other for other in dict.fromkeys(found) if other is not one)


def _naming(relation: Entity, key: str) -> list[Definition]:
    """The definitions that start out with the relation to this name."""
    memo = relation.definition.memo
    if "naming" not in memo:
        memo["naming"] = {}
        for one in (one for section in PHYSICAL for one in relation.world.section(section)):
            for like in one[RELATED].get(relation, ()):
                memo["naming"].setdefault(like.definition.key, []).append(one.definition.base)
    found: list[Definition] = memo["naming"].get(key, [])
    return found


def is_related(one: Entity, relation: Entity, other: Entity | str, roles: Roles) -> bool:
    """`other` may be a name, a kind or a tag, for anything of that sort."""
    test = relation[TEST]
    if test is None or isinstance(other, str):
        return any(partner.is_a(other) for partner in partners(one, relation, roles))
    pairs = ((one, other), (other, one))[: 1 + relation[MUTUAL]]
    return any(test.holds(inner(roles, self=first, other=second)) for first, second in pairs)


def reached(one: Entity, relation: Entity, roles: Roles) -> list[Entity]:
    """All that any number of ties lead to, the nearest first."""
    found = list(partners(one, relation, roles))
    seen = set(found)
    for other in found:
        fresh = [further for further in partners(other, relation, roles) if further not in seen]
        seen.update(fresh)
        found += fresh
    return found
