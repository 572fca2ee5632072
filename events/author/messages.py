from .base import Authoring


class AuthorMessagesEvent(Authoring, frozen=True):
    text: str = ""
