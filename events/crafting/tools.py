from collections.abc import Callable

from ...engine.world import Character, Entity
from ...engine.world.perception import barrier
from ..items.take import TakeEvent


def tool_for(actor: Entity, suits: Callable[[Entity], bool]) -> Entity | None:
    """Something that the actor carries, can get at, and that will do the job."""
    return next((thing for thing in actor.descendants() if suits(thing) and barrier(actor, thing) is None), None)


def fetch(actor: Character, tool: Entity | None) -> TakeEvent | None:
    """The step that picks up a tool that was named where it lay."""
    return TakeEvent(actor, tool) if tool is not None and not tool.is_within(actor) else None
