from ...engine.world import Location
from .base import Authoring


class AuthorTeleportEvent(Authoring, frozen=True):
    place: Location
