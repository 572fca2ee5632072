"""What has been done, for the events that some condition asks about."""

from collections.abc import Mapping

from ...world import Entity, Field

# In the world's memo: each of those events as a pack writes it, compiled.
COUNTED = "events counted"
# For each: how often it has happened, and at which minute last. The world keeps those that have no actor.
DEEDS: Field[Mapping[str, tuple[int, int]]] = Field("deeds_done", {}, on=("world", "characters"))
# There too, by participle: those of them that are asked about as in "actor has opened it".
RECALLED = "events recalled"
# For each of those: all that it has been done to.
DONE_TO: Field[Mapping[str, tuple[Entity, ...]]] = Field("deeds_done_to", {}, on=("world", "characters"))


def times_done(root: Entity, actor: Entity | None, event: str) -> int:
    return sum(one[DEEDS].get(event, (0, 0))[0] for one in (root, actor) if one is not None)


def minutes_since(root: Entity, actor: Entity | None, event: str) -> int:
    """Since the game began, if it has never happened."""
    return root.world.now - max(one[DEEDS].get(event, (0, 0))[1] for one in (root, actor) if one is not None)


def has_done(event: str, doer: Entity, like: Entity | str) -> bool:
    """The world answers for anyone at all."""
    return any(one.is_a(like) for one in doer[DONE_TO].get(event, ()))
