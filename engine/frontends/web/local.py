"""`play --web`: serves the client and one solo game to this machine alone."""

import asyncio
import signal
from collections.abc import Callable, Mapping
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path

from websockets import ConnectionClosed, Headers, Request, Response
from websockets.asyncio.server import Server, ServerConnection, serve

from ...game.turn import styled
from ...packs.faults import PackError
from ...store import SaveError
from ...workbench.checking import warnings_of
from .page import HEADERS, Asset, served_files
from .protocol import LARGEST_SAVE, Bye, Faults, Hello, ProtocolError, Reply, decode, encode
from .solo import Solo

HOST, USUAL_PORT = "127.0.0.1", 8642
_ELSEWHERE = Bye("elsewhere", "This game is open in another tab.")
_SECONDS_BETWEEN_LOOKS = 0.25


def respond(files: Mapping[str, Asset], request: Request) -> Response | None:
    """For `process_request`: a file of the client, or None to let the WebSocket's handshake go on."""
    if (path := request.path.partition("?")[0]) == "/socket":
        return None
    return _response(HTTPStatus.OK, files[path]) if path in files else _refusal(HTTPStatus.NOT_FOUND)


def _response(status: HTTPStatus, asset: Asset) -> Response:
    about = {"Content-Type": asset.content_type, "Content-Length": str(len(asset.body)), "Connection": "close"}
    return Response(status.value, status.phrase, Headers(HEADERS | about), asset.body)


def _refusal(status: HTTPStatus) -> Response:
    return _response(status, Asset("text/plain; charset=utf-8", f"{status.phrase}.\n".encode()))


class LocalServer:
    def __init__(self, solo: Solo, *, author: bool = False) -> None:
        """Raises `PackError` for a bad cover."""
        self._solo, self._author = solo, author
        self._files = served_files(solo.session.loaded)
        self._tab: ServerConnection | None = None
        self._faults = Faults(self._warnings() if author else [])

    async def run(self, port: int | None, ready: Callable[[str], None]) -> None:
        """Until it is cancelled or terminated. Raises `OSError` if `port` is taken."""
        async with await self._listen(port) as server:
            with suppress(NotImplementedError, RuntimeError):
                asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, server.close)
            watching = asyncio.create_task(self._watch(self._stamps())) if self._author else None
            ready(f"http://{HOST}:{next(iter(server.sockets)).getsockname()[1]}/")
            await server.wait_closed()
            if watching is not None:
                watching.cancel()

    async def _listen(self, port: int | None) -> Server:
        """The usual port comes first, since a browser keeps its settings for each port apart."""
        try:
            wanted = USUAL_PORT if port is None else port
            return await serve(self._converse, HOST, wanted, process_request=self._admit, max_size=2 * LARGEST_SAVE)
        except OSError:
            if port is not None:
                raise
            return await self._listen(0)

    def _admit(self, connection: ServerConnection, request: Request) -> Response | None:
        """Another site can reach this port through the browser: as its own origin, or by a name that it rebinds."""
        hosts = [[f"{name}:{connection.local_address[1]}"] for name in (HOST, "localhost")]
        host = request.headers.get_all("Host")
        if host not in hosts or request.headers.get_all("Origin") not in ([], [f"http://{host[0]}"]):
            return _refusal(HTTPStatus.FORBIDDEN)
        return respond(self._files, request)

    async def _converse(self, tab: ServerConnection) -> None:
        try:
            with suppress(ConnectionClosed):
                async for data in tab:
                    replies = await self._answer(tab, data)
                    await tab.send(encode(replies))
                    if isinstance(replies[-1], Bye):
                        break
        finally:
            if self._tab is tab:
                self._tab = None

    async def _answer(self, tab: ServerConnection, data: str | bytes) -> list[Reply]:
        try:
            request = decode(data)
        except ProtocolError as error:
            return [error.bye]
        if not isinstance(request, Hello):
            return self._solo.receive(request) if tab is self._tab else [_ELSEWHERE]
        if self._tab not in (None, tab):
            if not request.take:
                return [_ELSEWHERE]
            await self._push([_ELSEWHERE])
        self._tab = tab
        return [*self._solo.receive(request), *[self._faults] * self._author]

    async def _push(self, replies: list[Reply]) -> None:
        if self._tab is not None:
            with suppress(ConnectionClosed):
                await self._tab.send(encode(replies))

    async def _watch(self, loaded: dict[Path, tuple[int, int]]) -> None:
        """An editor may save in several steps, so the files must stand still for one look before they are read."""
        last = loaded
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
            before, last = last, self._stamps()
            if last == before != loaded:
                loaded = last
                await self._push(self._reload())

    def _stamps(self) -> dict[Path, tuple[int, int]]:
        packs = (pack for pack in self._solo.session.loaded.packs if not any(one.is_library for one in pack.sources))
        found = {}
        for path in (one for pack in packs if pack.path for one in (pack.path, *pack.path.rglob("*"))):
            with suppress(OSError):
                if path.suffix.lower() in (".json", ".txt") and not path.name.startswith("."):
                    found[path] = (status := path.stat()).st_mtime_ns, status.st_size
        return found

    def _reload(self) -> list[Reply]:
        session, view = self._solo.session, self._solo.view
        try:
            turn = session.reload()
        except (PackError, SaveError) as error:
            self._faults = Faults(str(error).split("\n"), broken=True)
            return [self._faults]
        self._faults = Faults(self._warnings())
        try:
            self._files = served_files(session.loaded)
        except PackError as error:
            self._faults.faults.insert(0, str(error))
        return [view.tell(f"The packs are reloaded.\n{styled(turn)}"), *view.changes(), self._faults]

    def _warnings(self) -> list[str]:
        return list(map(str, warnings_of(self._solo.session.loaded)))
