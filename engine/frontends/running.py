"""Picks the screen that suits the streams, and holds a dialogue on it."""

import os
import sys
from typing import TextIO

from platformdirs import user_state_path

from ..narration.scribe import Scribe
from ..packs.gc_pause import gc_paused
from .dialogue import Dialogue, Screen
from .fault_log import FaultLog
from .lines import JsonLines, PlainLines
from .playing import Playing


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def is_interactive() -> bool:
    """Whether a person is typing, rather than a pipe or a file."""
    return is_terminal(sys.stdin)


def is_dumb() -> bool:
    """Whether the terminal can do nothing but print lines."""
    return os.environ.get("TERM", "").lower() in ("dumb", "unknown")


def converse(dialogue: Dialogue, *, plain: bool = False, json: bool = False, history: str = "play") -> None:
    """Go on until the dialogue is finished or the input ends. Prompts of one `history` recall each other's lines."""
    screen = _screen(dialogue, plain, json, history)
    if isinstance(dialogue, Playing) and is_interactive():
        dialogue.session.bus.services[Scribe] = Scribe(user_state_path("questbus", appauthor=False) / "transcripts")
    with FaultLog() as faults:
        screen.show(dialogue.open())
        faults.mention()
        while not dialogue.finished and (line := screen.read()) is not None:
            try:
                screen.show(dialogue.send(line))
            except KeyboardInterrupt:
                if json or not is_interactive():
                    raise
                print("\nInterrupted.", flush=True)
            faults.mention()


def _screen(dialogue: Dialogue, plain: bool, json: bool, history: str) -> Screen:
    if json:
        return JsonLines()
    if plain or is_dumb() or not (is_interactive() and is_terminal(sys.stdout)):
        return PlainLines(is_typed=is_interactive(), draws=not plain)
    # prompt_toolkit is slow to import, and only a terminal needs it.
    with gc_paused():
        from .prompt import Prompt

    return Prompt(dialogue, history)
