from ...engine.bus import Action
from ...engine.world import Entity


class TrailEvent(Action, frozen=True):
    target: Entity

    # The going itself is checked.
    reach = None
    right = None
