from ...engine.world import Entity
from .base import Authoring


class AuthorSpawnEvent(Authoring, frozen=True):
    like: Entity
