"""Picks the screen that suits the streams, and holds a dialogue on it."""

import os
import sys
from typing import TextIO

from ..narration.scribe import Scribe
from ..packs.gc_pause import gc_paused
from .dialogue import Dialogue, Screen
from .fault_log import FaultLog
from .lines import JsonLines, PlainLines
from .painting import show_at_once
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
    if isinstance(dialogue, Playing) and is_interactive():
        from platformdirs import user_state_path

        dialogue.session.bus.services[Scribe] = Scribe(user_state_path("questbus", appauthor=False) / "transcripts")
    with FaultLog() as faults:
        screen = _open(dialogue, plain, json, history)
        faults.mention()
        while not dialogue.finished and (line := screen.read()) is not None:
            try:
                screen.show(dialogue.send(line))
            except KeyboardInterrupt:
                if json or not is_interactive():
                    raise
                print("\nInterrupted.", flush=True)
            faults.mention()


def _open(dialogue: Dialogue, plain: bool, json: bool, history: str) -> Screen:
    """The screen, with the opening on it."""
    opening = dialogue.open()
    if json or plain or is_dumb() or not (is_interactive() and is_terminal(sys.stdout)):
        lines = JsonLines() if json else PlainLines(is_typed=is_interactive(), draws=not plain)
        lines.show(opening)
        return lines
    # prompt_toolkit is slow to import, so it loads while the opening is being read.
    is_on_screen = show_at_once(opening)
    with gc_paused():
        from .prompt import Prompt

    prompt = Prompt(dialogue, history)
    prompt.show(opening, is_on_screen=is_on_screen)
    return prompt
