"""Signing in by typing, on telnet and at the terminal's prompt."""

from collections.abc import Awaitable, Callable

from ..frontends.web.protocol import SignIn

HOW = 'Type "connect NAME PASSWORD" to play, or "create NAME PASSWORD" if you are new.'
# Given a prompt, and whether to hide what is typed. Raises `EOFError` once there is no more.
Ask = Callable[[str, bool], Awaitable[str]]


async def credentials(ask: Ask, say: Callable[[str], None]) -> SignIn:
    """Whatever is left off the line is asked for. Nothing typed here is ever repeated."""
    while True:
        word, name, password = (*(await ask("> ", False)).split(maxsplit=2), "", "", "")[:3]
        word = word.lower()
        if word == "quit":
            raise EOFError
        if word not in ("connect", "create"):
            say(HOW)
            continue
        name = name or await ask("Name: ", False)
        return SignIn(name.strip(), (password or await ask("Password: ", True)).strip(), word == "create")
