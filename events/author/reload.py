from .base import Authoring


class AuthorReloadEvent(Authoring, frozen=True):
    pass
