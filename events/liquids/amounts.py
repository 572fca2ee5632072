from typing import Annotated

from ...engine.bus import Attempt, Outcome
from ...engine.systems.matter.liquids import GASES, LIQUIDS
from ...engine.world import Character, Entity
from ...engine.world.references import Ref


class DrainEvent(Attempt, frozen=True):
    """Use up some of what a vessel holds, as a recipe does."""

    vessel: Entity
    litres: float
    actor: Character | None = None


class SpillEvent(Attempt, frozen=True):
    """Make new liquid or gas: in a vessel as far as there is room, and otherwise loose in the place."""

    fluid: Annotated[Entity, Ref(LIQUIDS.name, GASES.name)]
    at: Entity
    litres: float = 1
    actor: Character | None = None


class WelledEvent(Outcome, frozen=True):
    """Liquid or gas has come into the world."""

    source: Entity
    fluid: Entity
    millilitres: int


class DrainedEvent(Outcome, frozen=True):
    """Liquid or gas has left the world: drunk, dried, burnt or used."""

    source: Entity
    fluid: Entity
    millilitres: int
