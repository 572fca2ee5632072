"""The way in for telnet, MUD clients and raw sockets."""

import asyncio
import re
import time
from collections import deque
from collections.abc import Iterator
from functools import partial
from ssl import SSLContext
from typing import Any

from telnetlib3 import ECHO, EOR, GMCP, MSSP, NAWS, TTYPE, WILL, WONT, TelnetServer

from ... import __version__
from ..bus import SpokenEvent
from ..frontends.wrapping import wrap
from ..game.turn import Turn, styled
from ..narration.styles import plain, spans
from ..world.durations import write_minutes
from ..world.words import printable
from . import gmcp
from .desk import Desk
from .door import Door, RefusedError
from .greeting import HOW, credentials
from .host import Host
from .limits import Throttle
from .players import Parting, Player

_COLOURS = {"thing": "36", "exit": "32", "title": "1", "refusal": "33"}
_LINE_END = re.compile(rb"\r\n|\r\0|\n|\r")
_BYTES_FOR_A_CHARACTER, _NARROWEST = 4, 20
# A raw socket never answers the negotiation, and waits this long for its greeting.
_SECONDS_TO_NEGOTIATE = 0.2
_MINUTES_BETWEEN_REMINDERS = 10


class TelnetLink:
    def __init__(self, reader: Any, writer: Any, host: Host) -> None:
        self._reader, self._writer, self._host = reader, writer, host
        self._lines: deque[bytes] = deque()
        self._partial, self._after_return = b"", False
        self._prompt, self._is_hiding, self._is_at_prompt = "> ", False, False
        self._sent: dict[str, object] = {}

    async def next_line(self) -> str:
        """Raises `EOFError`. Of a line that is too long, only enough is kept for it to be refused."""
        longest = _BYTES_FOR_A_CHARACTER * self._host.limits.line_length + 1
        while not self._lines:
            if not (data := await self._reader.read(4096)):
                raise EOFError
            if self._after_return and data[:1] in b"\n\0":
                data = data[1:]
            self._after_return = data.endswith(b"\r")
            *lines, rest = _LINE_END.split(self._partial + data)
            self._lines += (line[:longest] for line in lines)
            self._partial = rest[:longest]
        self._is_at_prompt = False
        if self._writer.outbinary:
            # In binary mode telnet echoes Enter as a bare line feed.
            self._write("\r")
        if self._is_hiding:
            self._is_hiding, self._prompt = False, "> "
            self._writer.iac(WONT, ECHO)
            self._write("\n")
        return self._lines.popleft().decode(errors="replace")

    async def ask(self, prompt: str, is_secret: bool) -> str:
        self._prompt = prompt
        if is_secret:
            self.ask_secret(prompt)
        else:
            self._show("")
        line = await self.next_line()
        self._prompt = "> "
        return line

    def say(self, text: str) -> None:
        self._write(f"{self._dressed(text)}\n")

    def welcome(self, player: Player) -> None:
        """The opening, or a look around, follows at once."""

    def answer(self, player: Player, turn: Turn, said: str) -> None:
        self._show(self._dressed(styled(turn)))
        if not self._host.is_behind:
            self.refresh(player)

    def tell(self, player: Player, text: str, said: str = "") -> None:
        # With the rest of a long line set in, nobody's words can pass for a line of the game's.
        self._show("\n".join(self._dressed(line, "  " if '"' in line else "") for line in text.split("\n")))

    def refresh(self, player: Player) -> None:
        if self._writer.local_option.enabled(GMCP):
            for package, data in gmcp.about(self._host.character(player)).items():
                if self._sent.get(package) != data:
                    self._sent[package] = data
                    self._writer.send_gmcp(package, data)

    def progress(self, player: Player, minutes_left: int) -> None:
        is_under_way = player.busy_until is not None
        if is_under_way and minutes_left and minutes_left % _MINUTES_BETWEEN_REMINDERS == 0:
            self._show(f'There is {write_minutes(minutes_left)} to go, unless you type "stop".')

    def hear(self, speech: SpokenEvent) -> None:
        self._writer.send_gmcp(*gmcp.of_speech(speech))

    def ask_secret(self, prompt: str) -> None:
        """A client stops echoing once the server says that it will, and the server then does not."""
        self._prompt, self._is_hiding = f"{prompt.strip()} ", True
        self._writer.iac(WILL, ECHO)
        self._show("")

    def close(self, why: Parting, text: str) -> None:
        self._write(f"\n{text}\n" if text else "\n")
        self._writer.close()

    def _show(self, text: str) -> None:
        self._write("\n" * self._is_at_prompt + (f"{text}\n" if text else "") + self._prompt)
        self._is_at_prompt = True
        if self._negotiates and not self._writer.send_eor():
            self._writer.send_ga()

    @property
    def _negotiates(self) -> bool:
        return TTYPE in self._writer.remote_option and not self._writer.connection_closed

    def _dressed(self, text: str, indent: str = "") -> str:
        writer = self._writer
        if writer.connection_closed:
            return ""
        if writer.remote_option.enabled(NAWS) and (width := writer.get_extra_info("cols")) >= _NARROWEST:
            text = wrap(text, width - len(indent) - 1).replace("\n", f"\n{indent}")
        has_colour = writer.remote_option.enabled(TTYPE) and writer.get_extra_info("TERM", "").lower() != "dumb"
        return "".join(_coloured(text)) if has_colour else plain(text)

    def _write(self, text: str) -> None:
        if (transport := self._writer.transport) is not None:
            self._writer.write(text.replace("\n", "\r\n").encode(errors="replace"))
            if transport.get_write_buffer_size() > self._host.limits.unread_bytes:
                transport.abort()


def _coloured(text: str) -> Iterator[str]:
    for style, piece in spans(text):
        yield f"\x1b[{_COLOURS[style]}m{piece}\x1b[0m" if style in _COLOURS else piece


class _Protocol(TelnetServer):
    writer: Any

    def __init__(self, server: "TelnetPort") -> None:
        options = {"encoding": False, "line_mode": True, "compression": True, "timeout": 0, "limit": 8192}
        super().__init__(shell=server.converse, connect_maxwait=_SECONDS_TO_NEGOTIATE, **options)  # type: ignore[arg-type]
        self._server, self._has_told_of_itself = server, False

    def begin_negotiation(self) -> None:
        super().begin_negotiation()
        for option in (GMCP, MSSP, EOR):
            self.writer.iac(WILL, option)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if not self._has_told_of_itself and self.writer.local_option.enabled(MSSP):
            self._has_told_of_itself = True
            self.writer.send_mssp(self._server.facts())


class TelnetPort:
    def __init__(self, door: Door, desk: Desk) -> None:
        self._door, self._desk, self._host, self._started = door, desk, door.host, int(time.time())

    async def listen(self, address: str, port: int, tls: SSLContext | None) -> asyncio.Server:
        loop = asyncio.get_running_loop()
        return await loop.create_server(partial(_Protocol, self), address, port, ssl=tls, backlog=1024)

    def facts(self) -> dict[str, str | list[str]]:
        """For MSSP, which lists of MUDs read."""
        about = {"NAME": printable(self._host.session.loaded.name), "CODEBASE": f"questbus {__version__}"}
        counts = {"PLAYERS": str(len(self._host.players)), "UPTIME": str(self._started)}
        return {**about, **counts, **dict.fromkeys(("ANSI", "GMCP", "MCCP", "UTF-8"), "1")}

    async def converse(self, reader: Any, writer: Any) -> None:
        host, player = self._host, None
        link, throttle = TelnetLink(reader, writer, host), Throttle(host.limits.commands_per_second)
        address = str(writer.get_extra_info("peername", ("",))[0])
        try:
            with self._door.connection(address):
                link.say(f"{printable(host.session.loaded.name)}\n{HOW}")
                async with asyncio.timeout(host.limits.login_seconds):
                    player = await self._sign_in(link, address, throttle)
                while (line := await link.next_line()) is not None and player.link is link:
                    await throttle.pay(await self._desk.read(player, line, address))
        except RefusedError as refusal:
            link.say(str(refusal))
        except TimeoutError:
            link.say("\nIt took too long to sign in.")
        except (EOFError, OSError):
            pass
        finally:
            if player is not None:
                host.detach(player, link)
            writer.close()

    async def _sign_in(self, link: TelnetLink, address: str, throttle: Throttle) -> Player:
        async def ask(prompt: str, is_secret: bool) -> str:
            await throttle.pay(0)
            return await link.ask(prompt, is_secret)

        while True:
            try:
                return self._host.enter(await self._door.admit(await credentials(ask, link.say), address), link)
            except RefusedError as refusal:
                link.say(str(refusal))
