"""What conditions and templates can ask of any world, beyond its fields."""

from .entity import Entity
from .fields import Query, Relation
from .item import WORN
from .perception import is_lit, visible
from .traits import HELD

PARENT = Query("parent", lambda thing: thing.parent, "What it is directly in, on or carried by.")
PLACE = Query("place", lambda thing: thing.place, "The location that it is in.")
CONTENTS = Query("contents", lambda thing: thing.contents, "What it directly holds.")
COUNT = Query("count", lambda thing: len(thing.contents), "How many things it directly holds.")
EMPTY = Query("empty", lambda thing: not (thing.contents or thing.get("liquid")), "It holds nothing, and no liquid.")
GONE = Query("gone", lambda thing: not thing.exists, "It was destroyed, or has not been made.")
LIT = Query("lit", is_lit, "There is light where it is.")
DARK = Query("dark", lambda thing: not is_lit(thing), "There is no light where it is.")
IS_WORN = Query("worn", lambda thing: thing[WORN] is not None, "Someone wears it.")
LEADER = Query("leader", lambda guild: getattr(guild, "leader", None), "Who leads this guild.")


def _is_in(thing: Entity, holder: Entity | str) -> bool:
    return any(outer.is_a(holder) for outer in thing.ancestors())


def _has(holder: Entity, like: Entity | str) -> bool:
    return any(thing.is_a(like) for thing in holder.descendants())


def _wears(wearer: Entity, like: Entity | str) -> bool:
    return any(thing[WORN] is not None and thing.is_a(like) for thing in wearer.contents)


def _holds(holder: Entity, like: Entity | str) -> bool:
    return any(thing[HELD] and thing.is_a(like) for thing in holder.contents)


def _is_near(thing: Entity, like: Entity | str) -> bool:
    return thing.place is not None and _has(thing.place, like)


def _sees(viewer: Entity, like: Entity | str) -> bool:
    return any(thing.is_a(like) for thing in visible(viewer))


IN = Relation("in", _is_in, "It is inside the other, at any depth.")
ON = Relation("on", lambda thing, like: bool(thing.parent and thing.parent.is_a(like)), "It is directly on the other.")
HAS = Relation("has", _has, "It holds one of the other, at any depth.")
WEARS = Relation("wears", _wears, "It wears one of the other.")
HOLDS = Relation("holds", _holds, "It has one of the other in its hands.")
NEAR = Relation("near", _is_near, "One of the other is in the same location.")
SEES = Relation("sees", _sees, "It perceives one of the other.")
