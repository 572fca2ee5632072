"""The screen for a terminal: a completion menu, history, a status bar, colour and wrapping."""

import logging
import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from platformdirs import user_state_path
from prompt_toolkit import PromptSession, print_formatted_text
from prompt_toolkit.buffer import CompletionState
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.styles import Style

from ..game.turn import Turn, styled
from ..narration.styles import spans
from ..world.words import fold, printable
from .dialogue import Dialogue
from .painting import LOOKS
from .recall import Recall
from .wrapping import wrap

T = TypeVar("T")

STYLE = Style.from_dict(LOOKS | {"prompt": "bold", "auto-suggestion": "ansibrightblack italic"})
_MENU_ROWS = 6
_MOST_IN_MENU = 200


_KEYS = KeyBindings()


@_KEYS.add("tab")
def _complete(event: KeyPressEvent) -> None:
    """At once: prompt_toolkit drops its own request while the menu for the last letter is still being worked out."""
    buffer = event.current_buffer
    if buffer.complete_state is None or not buffer.complete_state.completions:
        found = buffer.completer.get_completions(buffer.document, CompleteEvent(completion_requested=True))
        buffer.complete_state = CompletionState(buffer.document, offers) if (offers := list(found)) else None
    buffer.complete_next()


def _or_else(ask: Callable[[], T], otherwise: T) -> T:
    """A fault in a convenience, such as a plug-in's slot that raises, must not end the game."""
    try:
        return ask()
    except Exception:
        logging.getLogger("questbus").exception("The prompt could not complete a line or show the status.")
        return otherwise


class Menu(Completer):
    """The choices that are on offer, then whatever the dialogue would read."""

    def __init__(self, dialogue: Dialogue) -> None:
        self._dialogue = dialogue
        self.choices: Sequence[str] = ()

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        if not typed.strip() and not complete_event.completion_requested:
            return
        offers = [(0, label, "") for label in self.choices if fold(label).startswith(fold(typed.lstrip()))]
        offers += _or_else(lambda: list(self._dialogue.complete(typed)), [])
        seen = set()
        for start, label, about in offers[:_MOST_IN_MENU]:
            if (line := fold(typed[:start] + label)) not in seen:
                seen.add(line)
                yield Completion(printable(label), start - len(typed), display_meta=printable(about))


class Prompt:
    def __init__(self, dialogue: Dialogue, history: str) -> None:
        self._dialogue, self._menu = dialogue, Menu(dialogue)
        self._depth = ColorDepth.MONOCHROME if os.environ.get("NO_COLOR") else None
        self._recall = Recall(user_state_path("questbus", appauthor=False) / f"{history}.history")
        self._pasted: deque[str] = deque()
        self._line, self._reply_rows = "", 0
        self._session: PromptSession[str] = PromptSession(
            "> ",
            completer=self._menu,
            history=self._recall,
            auto_suggest=self._recall,
            style=STYLE,
            color_depth=self._depth,
            key_bindings=_KEYS,
            enable_suspend=True,
        )

    def read(self) -> str | None:
        """Several lines that were pasted at once are played one by one."""
        while not self._pasted:
            status = printable(_or_else(self._dialogue.status, "")).replace("\n", " ")
            self._session.bottom_toolbar = f" {status}" if status else None
            # Rows kept for the menu must not push the reply off a small screen. The line and the bar take two.
            spare = self._session.output.get_size().rows - self._reply_rows - 2
            self._session.reserve_space_for_menu = max(0, min(_MENU_ROWS, spare))
            try:
                self._pasted.extend(self._session.prompt().strip("\n").split("\n"))
            except KeyboardInterrupt:
                continue
            except EOFError:
                return None
        self._line = self._pasted.popleft()
        return self._line

    def show(self, turn: Turn, *, is_on_screen: bool = False) -> None:
        self._menu.choices = turn.choices
        if turn.ok or turn.refusal:
            self._recall.keep(self._line)
        if turn.text:
            text = wrap(styled(turn), self._session.output.get_size().columns)
            self._reply_rows = text.count("\n") + 2
            pieces = FormattedText([(f"class:{style}" if style else "", piece) for style, piece in spans(text)])
            if not is_on_screen:
                print_formatted_text(pieces, style=STYLE, color_depth=self._depth, end="\n\n")
