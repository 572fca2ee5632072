"""`questbus connect`: the terminal's prompt, speaking the web client's protocol."""

import asyncio
import os
import sys
from collections.abc import AsyncGenerator, Iterable
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from getpass import getpass
from itertools import count
from threading import Thread

import msgspec
from platformdirs import user_state_path
from prompt_toolkit import PromptSession, print_formatted_text
from prompt_toolkit.buffer import CompletionState
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.history import DummyHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.patch_stdout import patch_stdout
from websockets import ConnectionClosed, InvalidHandshake
from websockets.asyncio.client import ClientConnection, connect

from ..frontends.prompt import STYLE
from ..frontends.recall import Recall
from ..frontends.web import protocol
from ..frontends.wrapping import wrap
from ..narration import styles
from ..world.words import printable
from .greeting import HOW, credentials

_MARKS = {"thing": styles.THING, "exit": styles.EXIT, "title": styles.TITLE, "refusal": styles.REFUSAL}
_REPLIES = msgspec.json.Decoder(list[protocol.Reply])
_SECONDS_FOR_AN_ANSWER, _TRIES_TO_RECONNECT = 5, 10


class Remote(Completer):
    """The server's side, as the prompt sees it. A server is not trusted with the terminal: its text is cleaned."""

    def __init__(self, url: str, *, is_rich: bool) -> None:
        self._url, self._is_rich = url, is_rich
        self._socket: ClientConnection | None = None
        self._token, self._seen, self._ids = "", 0, count(1)
        self._offers: dict[int, asyncio.Future[protocol.Completions]] = {}
        self._answered, self._is_signed_in, self._secret = asyncio.Event(), False, ""
        self._place, self._stats, self._busy = "", "", ""
        self._depth = ColorDepth.MONOCHROME if os.environ.get("NO_COLOR") else None
        self._recall = Recall(user_state_path("questbus", appauthor=False) / "connect.history")

    async def run(self) -> None:
        """Raises `OSError` or `InvalidHandshake` if the server cannot be reached."""
        self._socket = await connect(self._url, proxy=None)
        with ExitStack() as stack:
            if self._is_rich:
                stack.enter_context(patch_stdout())
            tasks = [asyncio.create_task(self._listen()), asyncio.create_task(self._type())]
            done, waiting = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for task in waiting:
                task.cancel()
            await asyncio.wait(tasks)
        await self._socket.close()
        done.pop().result()

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterable[Completion]:
        return ()

    async def get_completions_async(
        self, document: Document, complete_event: CompleteEvent
    ) -> AsyncGenerator[Completion, None]:
        typed = document.text_before_cursor
        if (typed.strip() or complete_event.completion_requested) and not _may_hold_a_password(typed):
            for line, label, about in await self._completions(typed):
                yield Completion(printable(line), -len(typed), printable(label), printable(about))

    async def _completions(self, typed: str) -> list[tuple[str, str, str]]:
        number = next(self._ids)
        answer = self._offers[number] = asyncio.Future[protocol.Completions]()
        await self._send(protocol.Complete(number, typed))
        try:
            return (await asyncio.wait_for(answer, _SECONDS_FOR_AN_ANSWER)).offers
        except TimeoutError:
            return []
        finally:
            del self._offers[number]

    async def _type(self) -> None:
        prompt = self._prompt() if self._is_rich else None
        with suppress(EOFError):
            while await self._answered.wait():
                request: protocol.Request
                if not self._is_signed_in:
                    request = await credentials(self._ask, print)
                elif self._secret or prompt is None:
                    request, self._secret = protocol.Line(await self._ask(self._secret, bool(self._secret))), ""
                else:
                    try:
                        request = protocol.Line(await prompt.prompt_async())
                    except KeyboardInterrupt:
                        continue
                    if not _may_hold_a_password(request.text):
                        self._recall.keep(request.text)
                self._answered.clear()
                await self._send(request)

    def _prompt(self) -> PromptSession[str]:
        keys = KeyBindings()

        @keys.add("tab")
        async def complete(event: KeyPressEvent) -> None:
            """prompt_toolkit drops its own request while the menu for the last letter is still on its way."""
            buffer, document = event.current_buffer, event.current_buffer.document
            if buffer.complete_state is None or not buffer.complete_state.completions:
                asked = CompleteEvent(completion_requested=True)
                offers = [one async for one in self.get_completions_async(document, asked)]
                if buffer.document != document:
                    return
                buffer.complete_state = CompletionState(document, offers) if offers else None
            buffer.complete_next()

        def status() -> str:
            return " " + printable(" | ".join(filter(None, (self._place, self._stats, self._busy))))

        recall = self._recall
        options = {"style": STYLE, "color_depth": self._depth, "key_bindings": keys, "bottom_toolbar": status}
        return PromptSession("> ", completer=self, history=recall, auto_suggest=recall, refresh_interval=0.5, **options)  # type: ignore[arg-type]

    async def _ask(self, prompt: str, is_secret: bool) -> str:
        if self._is_rich:
            return await PromptSession[str](prompt, is_password=is_secret, history=DummyHistory()).prompt_async()
        return await _typed_line(prompt, is_secret)

    async def _send(self, request: protocol.Request) -> None:
        assert self._socket is not None
        try:
            await self._socket.send(msgspec.json.encode(request), text=True)
        except ConnectionClosed:
            print("That was not sent, since the line is down.")

    async def _listen(self) -> None:
        while self._socket is not None:
            await self._send(protocol.Hello(protocol.VERSION, self._token, self._seen))
            with suppress(ConnectionClosed):
                async for data in self._socket:
                    for reply in _REPLIES.decode(data):
                        self._take(reply)
                        if isinstance(reply, protocol.Bye):
                            return
            print("The line has dropped. Trying again.")
            await self._reconnect()

    async def _reconnect(self) -> None:
        for _ in range(_TRIES_TO_RECONNECT - 1):
            await asyncio.sleep(1)
            with suppress(OSError, InvalidHandshake):
                self._socket = await connect(self._url, proxy=None)
                return
        self._socket = await connect(self._url, proxy=None)

    def _take(self, reply: protocol.Reply) -> None:
        match reply:
            case protocol.Told():
                self._seen = reply.number
                self._print(reply.rows)
            case protocol.Welcome():
                self._seen = self._seen if reply.token == self._token else 0
                self._token, self._is_signed_in = reply.token, True
            case protocol.SignInWanted():
                self._is_signed_in = False
                print(printable(reply.reason) or HOW, flush=True)
            case protocol.Secret():
                self._secret = f"{printable(reply.prompt)} "
            case protocol.Bye():
                print(printable(reply.text), flush=True)
            case protocol.Completions() if (answer := self._offers.get(reply.id)) and not answer.done():
                answer.set_result(reply)
            case protocol.Busy():
                self._busy = 'Busy: "stop" ends it' if reply.seconds else ""
            case protocol.State():
                self._place = reply.here.place if reply.here else self._place
                self._stats = " | ".join(map(_reading, reply.stats)) if reply.stats else self._stats
        if isinstance(reply, protocol.Told | protocol.Welcome | protocol.SignInWanted | protocol.Secret):
            self._answered.set()

    def _print(self, rows: list[protocol.Row]) -> None:
        text = "\n".join("".join(map(_marked, row.spans)) for row in rows)
        if self._is_rich:
            pieces = styles.spans(wrap(text, os.get_terminal_size().columns or 80))
            formatted = FormattedText([(f"class:{style}" if style else "", piece) for style, piece in pieces])
            print_formatted_text(formatted, style=STYLE, color_depth=self._depth, end="\n\n")
        elif text:
            print(styles.plain(text), flush=True)


def _reading(stat: protocol.Stat) -> str:
    shown = (one if isinstance(one, str) else f"{one:,.10g}" for one in (stat.value, stat.most) if one is not None)
    return f"{stat.label} {'/'.join(shown)}"


def _marked(span: protocol.Span) -> str:
    text = printable(span.text)
    return f"{_MARKS[span.style]}{text}{styles.END}" if span.style in _MARKS else text


def _may_hold_a_password(line: str) -> bool:
    return line.lower().lstrip(" @").startswith(("password ", "connect ", "create "))


async def _typed_line(prompt: str, is_secret: bool) -> str:
    """In a thread that cannot keep the program from ending, since reading blocks."""
    line: Future[str] = Future()

    def read() -> None:
        try:
            line.set_result(getpass(prompt) if is_secret and sys.stdin.isatty() else input())
        except EOFError as end:
            line.set_exception(end)

    line.set_running_or_notify_cancel()
    Thread(target=read, daemon=True).start()
    return await asyncio.wrap_future(line)
