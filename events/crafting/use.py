from ...engine.bus import Action
from ...engine.world import Entity


class UseEvent(Action, frozen=True):
    """What is left of "use" when no verb fits. Unless a pack's rule answers it, it is refused with the reason."""

    item: Entity
    target: Entity | None = None
