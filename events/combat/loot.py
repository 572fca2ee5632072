from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity


class LootEvent(Action, frozen=True):
    """Take the gold, and all that there is room for, from a body or a container."""

    target: Entity
    only_gold: bool = False


class LootedEvent(Outcome, frozen=True):
    actor: Character
    target: Entity
    gold: int
    # What could not be taken.
    left: tuple[Entity, ...]
