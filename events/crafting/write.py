from ...engine.bus import Action, Outcome
from ...engine.systems.crafting.tools import tool_for
from ...engine.systems.crafting.writing import (
    carves,
    marks,
)
from ...engine.world import Character, Entity


class WriteEvent(Action, frozen=True):
    text: str
    item: Entity
    # Left out, it is anything that the actor carries that marks, or else that carves.
    tool: Entity | None = None

    @property
    def pen(self) -> Entity | None:
        actor, item = self.actor, self.item
        marker = self.tool or tool_for(actor, lambda one: marks(one) and one is not item)
        return marker or tool_for(actor, lambda one: carves(one, item))


class WroteEvent(Outcome, frozen=True):
    actor: Character
    text: str
    item: Entity
    tool: Entity
    carved: bool
