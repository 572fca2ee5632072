"""The way in for browsers and `questbus connect`: the web client's files, and its protocol over a WebSocket."""

import asyncio
from contextlib import suppress
from http import HTTPStatus
from ssl import SSLContext
from time import thread_time
from urllib.parse import urlsplit

from websockets import ConnectionClosed, Request, Response
from websockets.asyncio.server import Server, ServerConnection, broadcast, serve

from ..bus import SpokenEvent
from ..frontends.web import protocol
from ..frontends.web.local import respond
from ..frontends.web.page import served_files
from ..frontends.web.protocol import Busy, Bye, Hello, ProtocolError, Reply, SignIn, SignInWanted
from ..game.turn import Turn
from ..packs.faults import PackError
from .desk import Desk
from .door import Door, RefusedError
from .host import Host
from .limits import Throttle, source_of
from .players import Parting, Player

# A character can take twelve bytes in JSON.
_BYTES_FOR_A_CHARACTER, _OTHER_BYTES = 12, 30_000
# A completion is asked for at each key, so it counts as a part of a command.
_WEIGHT_OF_A_LOOKUP = 0.25


class WebLink:
    def __init__(self, socket: ServerConnection, host: Host) -> None:
        self._socket, self._host = socket, host
        # The last text that the client has.
        self.seen = 0
        self._closing: asyncio.Task[None] | None = None

    def send(self, *replies: Reply) -> None:
        if replies:
            # Unlike `send`, this never waits for a slow client.
            broadcast([self._socket], protocol.encode(replies))
        if self._socket.transport.get_write_buffer_size() > self._host.limits.unread_bytes:
            self._socket.transport.abort()

    def welcome(self, player: Player) -> None:
        title = self._host.session.loaded.name
        self.send(
            protocol.Welcome(protocol.VERSION, player.token, title, shared=True), *player.view.catch_up(self.seen)
        )

    def answer(self, player: Player, turn: Turn, said: str) -> None:
        self.send(*player.view.answer(turn, said, in_haste=self._host.is_behind))

    def tell(self, player: Player, text: str, said: str = "") -> None:
        self.send(player.view.tell(text, said))

    def refresh(self, player: Player) -> None:
        self.send(*player.view.changes())

    def progress(self, player: Player, minutes_left: int) -> None:
        self.send(Busy(minutes_left * self._host.seconds_a_minute, "Busy", "stop") if minutes_left else Busy())

    def hear(self, speech: SpokenEvent) -> None:
        """The story has it already."""

    def ask_secret(self, prompt: str) -> None:
        self.send(protocol.Secret(prompt))

    def close(self, why: Parting, text: str) -> None:
        self.send(Bye(why, text or "You have left the world."))
        self._closing = asyncio.create_task(self._socket.close())


class WebServer:
    def __init__(self, door: Door, desk: Desk, origins: list[str], *, is_behind_a_proxy: bool) -> None:
        """Raises `PackError` for a bad cover."""
        self._door, self._desk, self._host, self._is_behind_a_proxy = door, desk, door.host, is_behind_a_proxy
        self._origins = {origin.lower().rstrip("/") for origin in origins}
        self._loaded = door.host.session.loaded
        self._files = served_files(self._loaded)

    async def listen(self, address: str, port: int, tls: SSLContext | None) -> Server:
        largest = _BYTES_FOR_A_CHARACTER * self._host.limits.line_length + _OTHER_BYTES
        # Compression would take four times the memory for each connection.
        options = {"process_request": self._admit, "max_size": largest, "compression": None, "backlog": 1024}
        return await serve(self._converse, address, port, ssl=tls, server_header=None, **options)  # type: ignore[arg-type]

    def _admit(self, socket: ServerConnection, request: Request) -> Response | None:
        """Another site can reach this port through a browser: as its own origin, or by a name that it rebinds."""
        hosts, origins = request.headers.get_all("Host"), [one.lower() for one in request.headers.get_all("Origin")]
        host = hosts[0].lower() if len(hosts) == 1 else ""
        is_local = source_of(socket.local_address[0]) is None
        name = host.rpartition(":")[0] if not host.endswith("]") and ":" in host else host
        is_named = not is_local or name == "localhost" or source_of(name.strip("[]")) is None
        own = {f"http://{host}", f"https://{host}"} if is_named else set()
        is_known = is_named or any(urlsplit(origin).netloc == host for origin in self._origins)
        if not (host and is_known and set(origins) <= own | self._origins):
            return socket.respond(HTTPStatus.FORBIDDEN, "This origin is not allowed. The operator can add --origin.\n")
        if self._loaded is not self._host.session.loaded:
            self._loaded = self._host.session.loaded
            with suppress(PackError):
                self._files = served_files(self._loaded)
        return respond(self._files, request)

    async def _converse(self, socket: ServerConnection) -> None:
        link, address, player = WebLink(socket, self._host), self._address(socket), None
        throttle = Throttle(self._host.limits.commands_per_second)
        try:
            with self._door.connection(address):
                async with asyncio.timeout(self._host.limits.login_seconds):
                    player = await self._sign_in(socket, link, address, throttle)
                async for data in socket:
                    if player.link is not link:
                        break
                    await throttle.pay(*await self._answer(player, link, protocol.decode(data), address))
        except (RefusedError, ProtocolError) as refusal:
            link.send(Bye("refused", str(refusal)))
        except TimeoutError:
            link.send(Bye("refused", "It took too long to sign in."))
        except ConnectionClosed:
            pass
        finally:
            if player is not None:
                self._host.detach(player, link)

    async def _sign_in(self, socket: ServerConnection, link: WebLink, address: str, throttle: Throttle) -> Player:
        while True:
            request, reason = protocol.decode(await socket.recv()), ""
            if isinstance(request, Hello) and (player := self._host.holding(request.token)) is not None:
                link.seen = request.seen
                self._host.attach(player, link)
                return player
            if isinstance(request, SignIn):
                try:
                    return self._host.enter(await self._door.admit(request, address), link)
                except RefusedError as refusal:
                    reason = str(refusal)
            link.send(SignInWanted(reason))
            await throttle.pay(0)

    async def _answer(
        self, player: Player, link: WebLink, request: protocol.Request, address: str
    ) -> tuple[float, float]:
        """Returns the seconds that it took, and how much of a command it was."""
        if isinstance(request, protocol.Line):
            return await self._desk.read(player, request.text, address), 1
        start = thread_time()
        if isinstance(request, protocol.Complete | protocol.AskVerbs):
            link.send(player.view.look_up(request))
        elif not isinstance(request, Hello | SignIn):
            link.send(protocol.Failed(request.id, "A shared world has no saves of a player's own."))
        return thread_time() - start, _WEIGHT_OF_A_LOOKUP

    def _address(self, socket: ServerConnection) -> str:
        """Only the last that a proxy names is its own word; a client can send any before it."""
        forwarded = socket.request.headers.get_all("X-Forwarded-For") if socket.request else []
        if self._is_behind_a_proxy and forwarded:
            return forwarded[-1].rpartition(",")[2].strip()
        return str(socket.remote_address[0])
