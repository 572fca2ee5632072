"""Serve a world that many share, to browsers, terminals and MUD clients."""

import os
import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from ..frontends.extras import require
from ..game.game import DEFAULT_PACK
from ..world.words import printable

if TYPE_CHECKING:
    from ..server.serving import Options

USUAL_PORT = 8643


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("packs", nargs="*", metavar="PACK", help="a .json file, a folder or a bundled pack's name")
    add("--save", type=Path, required=True, metavar="FILE", help="the file that keeps the world and its accounts")
    add("--host", default="127.0.0.1", metavar="H", help="the address to listen on; the default is this machine alone")
    add("--port", type=int, default=USUAL_PORT, metavar="N", help="the port for browsers and `connect`; 0 for any")
    add("--telnet", type=int, metavar="N", help="a port for telnet and MUD clients; 0 for any")
    add("--tick", type=float, default=2, metavar="SECONDS", help="how long a minute of the game lasts (2)")
    add("--seed", type=int, default=0, metavar="N", help="the seed of all chance in a new world")
    add("--cert", type=Path, metavar="FILE", help="use TLS on both ports, with this PEM certificate chain")
    add("--key", type=Path, metavar="FILE", help="the certificate's private key, if it is in a file of its own")
    add("--origin", action="append", default=[], metavar="URL", help="an address by which browsers reach the page")
    add("--proxy", action="store_true", help="take a web client's address from X-Forwarded-For")
    add("--limit", action="append", default=[], metavar="NAME=N", help="change a limit, such as connections=500")


def run(arguments: Namespace) -> int:
    for module in ("websockets", "telnetlib3", "argon2"):
        require("server", module, "serve")
    import asyncio
    import logging

    from ..game.shared import SharedSession
    from ..server.serving import serve

    options = _options(arguments)
    _allow_many_sockets()
    logging.getLogger("questbus").addHandler(logging.StreamHandler())
    # At their lower levels these log what is typed, and at the higher only what a stranger got wrong.
    for library in ("websockets", "telnetlib3"):
        logging.getLogger(library).setLevel(logging.CRITICAL)
    logging.getLogger("websockets.server").setLevel(logging.ERROR)
    # The save holds the hashes of passwords.
    os.umask(0o077)
    with closing(SharedSession(arguments.packs or (DEFAULT_PACK,), seed=arguments.seed)) as session:
        session.begin(None, arguments.save)
        session.commit()
        if session.keeper.trouble is not None:
            raise session.keeper.trouble
        for notice in session.keeper.notices:
            print(session.bus.narrator.tell(notice, None), file=sys.stderr)

        def say(addresses: str) -> None:
            print(f"{printable(session.loaded.name)} is at:\n{addresses}\nPress Ctrl-C to stop.", flush=True)

        try:
            asyncio.run(serve(session, arguments.save, options, say))
        except OSError as error:
            sys.exit(f"questbus: cannot listen on {arguments.host}: {error.strerror}.")
    return 0


def _options(arguments: Namespace) -> "Options":
    import ssl

    from ..server.limits import Limits
    from ..server.serving import Options

    limits, tls = Limits(), None
    try:
        for setting in arguments.limit:
            limits.change(setting)
    except ValueError as error:
        arguments.usage_error(f"argument --limit: {error}")
    if not all(0 <= (port or 0) < 2**16 for port in (arguments.port, arguments.telnet)):
        arguments.usage_error("a port is from 0 to 65535.")
    if not 0.01 <= arguments.tick <= 3600:
        arguments.usage_error("argument --tick: it is from 0.01 to 3600 seconds.")
    if not all(origin.lower().startswith(("http://", "https://")) for origin in arguments.origin):
        arguments.usage_error("argument --origin: it is an address such as https://play.example.org")
    if arguments.key and not arguments.cert:
        arguments.usage_error("--key needs --cert.")
    if arguments.cert:
        tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        try:
            tls.load_cert_chain(arguments.cert, arguments.key)
        except OSError as error:
            arguments.usage_error(f"argument --cert: the certificate and its key cannot be read: {error.strerror}.")
    where = arguments.host, arguments.port, arguments.telnet
    return Options(*where, arguments.tick, limits, arguments.origin, arguments.proxy, tls)


def _allow_many_sockets() -> None:
    """Most systems start a process with room for 1,024 files, and let it ask for more."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
