from .base import Authoring


class AuthorTraceEvent(Authoring, frozen=True):
    on: bool
