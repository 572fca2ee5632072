from .base import Authoring


class AuthorTraceEvent(Authoring, frozen=True):
    # None turns it the other way.
    on: bool | None = None
