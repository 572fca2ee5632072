from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity


class UnlockEvent(Action, frozen=True):
    item: Entity
    # Left out, it is whichever fitting key the actor carries.
    key: Entity | None = None


class UnlockedEvent(Outcome, frozen=True):
    actor: Character
    item: Entity
    key: Entity
