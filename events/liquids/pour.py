from ...engine.bus import Action, Outcome
from ...engine.systems.matter.liquids import LIQUID, Blend, is_vessel
from ...engine.world import Character, Entity
from ...engine.world.traits import BURNING


class PourEvent(Action, frozen=True):
    """Into a vessel, over anything else, or with no `target` onto the ground. With no `litres`, all that will go."""

    vessel: Entity
    target: Entity | None = None
    litres: float | None = None

    @property
    def fills(self) -> bool:
        """Whether the target catches it. A vessel that is itself on fire is doused instead."""
        target = self.target
        return target is not None and is_vessel(target) and (not target[BURNING] or bool(target[LIQUID]))

    def changes(self) -> list[Entity]:
        return self.things() if self.fills else [*self.things(), self.actor.place or self.actor]


class MixEvent(PourEvent, frozen=True):
    """Pour one liquid into another."""


class PouredEvent(Outcome, frozen=True):
    actor: Character
    vessel: Entity
    target: Entity | None
    poured: Blend
    caught: bool
