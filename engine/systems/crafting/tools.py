"""Finding a tool for a job."""

from collections.abc import Callable

from ...world import Entity
from ...world.perception import barrier


def tool_for(actor: Entity, suits: Callable[[Entity], bool]) -> Entity | None:
    """Something that the actor carries, can get at, and that will do the job."""
    return next((thing for thing in actor.descendants() if suits(thing) and barrier(actor, thing) is None), None)
