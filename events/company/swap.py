from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity


class SwapEvent(Action, frozen=True):
    # "open", with a player; "add", with an item or gold; "show", "accept" or "cancel".
    step: str
    player: Character | None = None
    item: Entity | None = None
    gold: int = 0

    minutes = 0
    reach = "see"
    right = None


class SwappedEvent(Outcome, frozen=True):
    actor: Character
    player: Character
