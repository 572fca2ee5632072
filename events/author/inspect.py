from ...engine.world import Entity
from .base import Authoring


class AuthorInspectEvent(Authoring, frozen=True):
    thing: Entity
