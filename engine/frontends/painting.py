"""A turn's text as a terminal shows it. It needs no prompt_toolkit, so the opening need not wait for that."""

import os

from ..game.turn import Turn, styled
from ..narration.styles import spans
from .wrapping import wrap

# The terminal's own colours, so that its theme decides what is readable.
LOOKS = {"thing": "ansicyan", "exit": "ansigreen", "title": "bold", "refusal": "ansiyellow"}
_CODES = {"bold": 1, "ansigreen": 32, "ansiyellow": 33, "ansicyan": 36}


def show_at_once(turn: Turn) -> bool:
    """False on Windows, whose console may need prompt_toolkit to read the codes for it."""
    if os.name != "posix":
        return False
    if turn.text:
        shown = ("bold",) if os.environ.get("NO_COLOR") else _CODES
        for style, piece in spans(wrap(styled(turn), os.get_terminal_size().columns or 80)):
            print(f"\x1b[0;{_CODES[LOOKS[style]]}m{piece}\x1b[0m" if LOOKS.get(style) in shown else piece, end="")
        print("\n", flush=True)
    return True
