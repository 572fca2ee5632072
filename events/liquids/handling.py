"""The only ways in which an amount of liquid or gas changes."""

from ...engine.bus import Chore
from ...engine.systems.matter.liquids import Mixture
from ...engine.world import Character, Entity


class DrawChore(Chore[Mixture], frozen=True):
    """Take some out. The caller must put it somewhere, or say that it is lost."""

    holder: Entity
    millilitres: int


class WellChore(Chore[None], frozen=True):
    """Say that this much has come into the world."""

    source: Entity
    mixture: Mixture


class LoseChore(Chore[None], frozen=True):
    """Say that this much has left the world."""

    source: Entity
    mixture: Mixture


class StoreChore(Chore[None], frozen=True):
    """Make this all that it holds."""

    holder: Entity
    mixture: Mixture


class AddChore(Chore[None], frozen=True):
    """Put liquid in a vessel. What there is no room for runs onto the ground."""

    vessel: Entity
    mixture: Mixture
    actor: Character | None


class PoolChore(Chore[Entity | None], frozen=True):
    """Let liquid fall to the ground where something is. Ground that is not the actor's to wet drinks it up."""

    at: Entity
    mixture: Mixture
    actor: Character | None


class ReleaseChore(Chore[None], frozen=True):
    """Let gas into the air where something is."""

    at: Entity
    mixture: Mixture
    actor: Character | None


class WetChore(Chore[None], frozen=True):
    """Expose a thing to whatever in a mixture is strong enough to act."""

    thing: Entity
    mixture: Mixture
    actor: Character | None
    through: Entity | None = None
