"""Play on a served world, at the terminal's prompt."""

import sys
from argparse import ArgumentParser, Namespace
from urllib.parse import urlsplit

from ..frontends.extras import require
from ..frontends.running import is_dumb, is_interactive, is_terminal
from ..world.words import printable

_SCHEMES = {"http": "ws", "https": "wss", "ws": "ws", "wss": "wss"}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("url", metavar="URL", help="the address of the world's page, such as http://localhost:8643")
    parser.add_argument("--plain", action="store_true", help="no colour, status bar or cursor movement")


def run(arguments: Namespace) -> int:
    require("web", "websockets", "connect")
    import asyncio

    from msgspec import DecodeError
    from websockets import WebSocketException

    from ..server.terminal import Remote

    is_rich = is_interactive() and is_terminal(sys.stdout) and not (arguments.plain or is_dumb())
    try:
        parts = urlsplit(arguments.url if "://" in arguments.url else f"http://{arguments.url}")
        if parts.scheme not in _SCHEMES:
            arguments.usage_error("the URL is that of the world's page, and begins with http:// or https://.")
        path = parts.path.removesuffix("/socket").rstrip("/")
        asyncio.run(Remote(f"{_SCHEMES[parts.scheme]}://{parts.netloc}{path}/socket", is_rich=is_rich).run())
    except (OSError, ValueError, DecodeError, WebSocketException) as error:
        sys.exit(f"questbus: cannot play at {arguments.url}: {printable(str(error)).rstrip('.')}.")
    return 0
