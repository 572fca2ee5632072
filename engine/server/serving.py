"""Starts a server's parts, and stops them cleanly."""

import asyncio
import gc
import signal
import socket
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from ssl import SSLContext
from typing import NamedTuple

from ..game.shared import SharedSession
from .accounts import Accounts
from .desk import Desk
from .door import Door
from .host import Host
from .limits import Limits
from .telnet import TelnetPort
from .web import WebServer

_SECONDS_TO_SAY_GOODBYE = 0.2
# Left to itself, the system holds megabytes for each client that never reads.
_SEND_BUFFER = 65536
# With hundreds of players a full one takes a tenth of a second, so it comes every few minutes and not seconds.
_COLLECTIONS_TO_A_FULL_ONE = 1000


class Options(NamedTuple):
    host: str
    port: int
    telnet: int | None
    seconds_a_minute: float
    limits: Limits
    origins: list[str]
    is_behind_a_proxy: bool
    tls: SSLContext | None


async def serve(session: SharedSession, save: Path, options: Options, say: Callable[[str], None]) -> None:
    """Until SIGTERM or SIGINT. Raises `OSError` if a port cannot be had."""
    stopped = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stopped.set)
    with closing(Accounts(save)) as accounts:
        host = Host(session, accounts, options.limits, options.seconds_a_minute)
        with closing(Door(host)) as door:
            desk, where = Desk(door), f"[{options.host}]" if ":" in options.host else options.host
            web = WebServer(door, desk, options.origins, is_behind_a_proxy=options.is_behind_a_proxy)
            ports = {
                "https" if options.tls else "http": (await web.listen(options.host, options.port, options.tls)).server
            }
            if options.telnet is not None:
                telnet = await TelnetPort(door, desk).listen(options.host, options.telnet, options.tls)
                ports["telnets" if options.tls else "telnet"] = telnet
            for listening in (one for port in ports.values() for one in port.sockets):
                listening.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)
            # The world lasts as long as the process, and each full collection of it would stall every player.
            gc.freeze()
            gc.set_threshold(*gc.get_threshold()[:2], _COLLECTIONS_TO_A_FULL_ONE)
            say("\n".join(f"{scheme}://{where}:{port.sockets[0].getsockname()[1]}/" for scheme, port in ports.items()))
            running = asyncio.create_task(host.run())
            running.add_done_callback(lambda _: stopped.set())
            await stopped.wait()
            for port in ports.values():
                port.close()
            for player in host.players:
                host.send_away(player, "ended", "The server is stopping. Everything is saved.")
            if running.done():
                running.result()
            running.cancel()
            await asyncio.sleep(_SECONDS_TO_SAY_GOODBYE)
