from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity
from ...engine.world.traits import DEAD


class TakeEvent(Action, frozen=True):
    item: Entity


class TakenEvent(Outcome, frozen=True):
    actor: Character
    item: Entity
    origin: Entity | None


def carrier_of(thing: Entity) -> Character | None:
    """Whoever has it, at any depth. The dead have nothing."""
    return next((holder for holder in thing.ancestors() if isinstance(holder, Character) and not holder[DEAD]), None)
