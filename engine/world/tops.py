"""A chest or a barrel has a top as well as an inside. What stands on it is not shut away with its contents."""

from .entity import Entity
from .fields import Field, Tag

TOPPED = Tag("topped", "Things can be put on it as well as in it.", implies=("container", "supporter"))
ATOP = Field("atop", False, until_moved=True)


def inside(holder: Entity) -> list[Entity]:
    return [thing for thing in holder._contents if not thing[ATOP]]


def on_top(holder: Entity) -> list[Entity]:
    return [thing for thing in holder._contents if thing[ATOP]]
