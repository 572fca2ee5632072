"""Play a game."""

import os
import sys
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from ..frontends import converse, is_interactive, progress
from ..frontends.extras import require
from ..frontends.playing import Playing
from ..game import Turn
from ..game.game import DEFAULT_PACK
from ..game.session import Session
from ..store import SaveError
from ..store.paths import default_save
from ..world.words import printable

if TYPE_CHECKING:
    from ..workbench.recording import Recorder


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("packs", nargs="*", metavar="PACK", help="a .json file, a folder or a bundled pack's name")
    parser.add_argument("--as", dest="player", metavar="NAME", help="the character to play")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="the seed of all chance in a new game")
    saving = parser.add_mutually_exclusive_group()
    saving.add_argument(
        "--save", type=Path, metavar="FILE", help="keep the game in this file, and resume it if it exists"
    )
    saving.add_argument("--no-save", action="store_true", help="play a new game and keep nothing")
    parser.add_argument("--plain", action="store_true", help="no colour, status bar or cursor movement")
    parser.add_argument("--json", action="store_true", help="print each turn as one line of JSON")
    parser.add_argument("--author", action="store_true", help="add the commands that inspect and change the world")
    parser.add_argument("--record", type=Path, metavar="FILE", help="play a new game and write it down as a transcript")
    parser.add_argument("--web", action="store_true", help="play in the browser, on this machine")
    parser.add_argument("--port", type=int, metavar="N", help="with --web: the port to listen on; 0 for any")
    parser.add_argument("--no-browser", action="store_true", help="with --web: print the address, and open nothing")


def run(arguments: Namespace) -> int:
    _check_web(arguments)
    if arguments.record and arguments.save and arguments.save.exists():
        arguments.usage_error("--record starts a new game, so --save cannot name a file that exists.")
    with ExitStack() as loading:
        loading.enter_context(progress("Loading", plain=arguments.plain))
        session = Session(arguments.packs or (DEFAULT_PACK,), seed=arguments.seed, author=arguments.author)
        with closing(session):
            play = _Play(session, arguments, loading)
            if arguments.web:
                _serve(play, arguments)
            else:
                converse(play, plain=arguments.plain, json=arguments.json)
    if session.keeper.trouble is not None:
        raise session.keeper.trouble
    return 0


def _check_web(arguments: Namespace) -> None:
    if not arguments.web:
        if arguments.port is not None or arguments.no_browser:
            arguments.usage_error("--port and --no-browser need --web.")
    elif arguments.json:
        arguments.usage_error("--web and --json cannot be used together.")
    elif not 0 <= (arguments.port or 0) < 2**16:
        arguments.usage_error("argument --port: a port is from 0 to 65535.")
    else:
        require("web", "websockets", "--web")


def _serve(play: "_Play", arguments: Namespace) -> None:
    import asyncio
    import threading
    import webbrowser

    from ..frontends.fault_log import FaultLog
    from ..frontends.web.local import LocalServer
    from ..frontends.web.solo import Solo

    def ready(address: str) -> None:
        print(f"{printable(play.session.loaded.name)} is at {address}\nPress Ctrl-C to stop.", flush=True)
        if not arguments.no_browser:
            # A browser that runs in the terminal is waited for.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    with FaultLog() as faults, suppress(KeyboardInterrupt):
        solo = Solo(play, author=arguments.author)
        try:
            asyncio.run(LocalServer(solo, author=arguments.author).run(arguments.port, ready))
        except OSError as error:
            sys.exit(f"questbus: cannot listen on port {arguments.port}: {os.strerror(error.errno or 0)}.")
    faults.mention()


class _Play(Playing):
    """A game as the command line asked for it."""

    def __init__(self, session: Session, arguments: Namespace, loading: ExitStack) -> None:
        super().__init__(session)
        self._arguments, self._loading = arguments, loading
        self._recorder: Recorder | None = None

    def open(self) -> Turn:
        arguments = self._arguments
        # Resuming a save is part of the wait.
        with self._loading:
            try:
                opening = self.session.begin(arguments.player, self._save())
            except SaveError as error:
                if arguments.save:
                    raise
                raise SaveError(
                    error.path, f"{error.cause}. To play without it, add --no-save or --save FILE"
                ) from error
            except ValueError as error:
                if arguments.player is None:
                    raise
                arguments.usage_error(f"argument --as: {error}")
        if arguments.record:
            from ..workbench.recording import Recorder

            self._recorder = Recorder(arguments.record, arguments.seed, arguments.player, author=arguments.author)
        return opening

    def send(self, line: str) -> Turn:
        turn = super().send(line)
        if self._recorder is not None:
            self._recorder.add(line, turn)
        return turn

    def _save(self) -> Path | None:
        arguments = self._arguments
        is_kept = (arguments.web or is_interactive()) and not (arguments.no_save or arguments.record)
        return arguments.save or (default_save(self.session.loaded) if is_kept else None)
