from typing import ClassVar

from ...engine.bus import Action, Outcome
from ...engine.systems.combat.fight import TACTICS
from ...engine.systems.matter.liquids import LIQUID
from ...engine.systems.matter.properties import DIGS, SHARP, force_of
from ...engine.world import WORN, Character, Entity
from ...engine.world.traits import BURNING, HELD


class WorkEvent(Action, frozen=True):
    """With no `tool`, the best one carried is used: never a flame, and a full vessel only for want of better."""

    item: Entity
    tool: Entity | None = None

    element: ClassVar[str] = "blow"

    def changes(self) -> list[Entity]:
        return [self.item]

    def strength(self, tool: Entity | None) -> int:
        """0 if it is no tool for this."""
        return force_of(tool)

    def chosen_tool(self) -> Entity | None:
        carried = [one for one in self.actor.contents if one is not self.item and one[WORN] is None]
        carried = [one for one in carried if not one[BURNING]]
        plain = [one for one in carried if not one[LIQUID] and self.strength(one) > self.strength(None)]
        # Of equals, the one in hand.
        plain.sort(key=lambda one: not (one[HELD] and self.actor.world[TACTICS]))
        return self.tool or max((None, *(plain or carried)), key=self.strength)


class BreakEvent(WorkEvent, frozen=True):
    """Anything will do to strike with, the harder and heavier the better."""


class CutEvent(WorkEvent, frozen=True):
    element = "blade"

    def strength(self, tool: Entity | None) -> int:
        return force_of(tool) if tool is not None and tool[SHARP] else 0


class DigEvent(WorkEvent, frozen=True):
    element = "spade"

    def strength(self, tool: Entity | None) -> int:
        return force_of(tool) + 3 if tool is not None and tool[DIGS] else min(2, force_of(tool))


class WorkedEvent(Outcome, frozen=True):
    """The actor has struck, cut or dug at a thing. The reactions say what comes of it."""

    actor: Character
    item: Entity
    tool: Entity | None
    element: str
