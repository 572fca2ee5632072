"""Who has a thing on them."""

from ...world import Character, Entity
from ...world.traits import DEAD


def carrier_of(thing: Entity) -> Character | None:
    """Whoever has it, at any depth. The dead have nothing."""
    return next((holder for holder in thing.ancestors() if isinstance(holder, Character) and not holder[DEAD]), None)
