"""A mode, such as the roster menu, as a dialogue. It speaks of every character in the third person."""

from collections.abc import Callable, Sequence
from typing import Any

from ..bus import Event, Message, Phrase
from ..discovery.catalogue import discover
from ..game import Turn
from ..game.session import Session
from ..narration.styles import plain
from ..parsing.completion import Completion
from ..parsing.mode import Ask, Mode
from ..parsing.parser import Parser, unreadable
from ..parsing.slots import Doubt, Miss
from ..parsing.tokens import Line
from ..world.words import nearest, quote


class Console:
    unanswered = Message("Nothing was chosen")
    suggestion = Message("{reason}. The nearest is {name}")
    several = Message("{words} could be {names:or}")
    goodbye = Message("Goodbye")

    def __init__(self, session: Session, mode: str, begin: Callable[[], object]) -> None:
        self._session, self._begin = session, begin
        self._mode = next(kind for kind in discover().subclasses(Mode) if kind.name == mode)()
        self._ask: Ask | None = None

    def open(self) -> Turn:
        session = self._session
        self._begin()
        session.bus.audience.impersonal = True
        self._context = Parser(session.grammar, session.player).context
        self._dialogue = self._mode.dialogue(self._context)
        return self._go_on(None, session.keeper.notices)

    def send(self, line: str) -> Turn:
        answer = unreadable(line) or self._read(Line(line))
        return self._go_on(None, [answer]) if isinstance(answer, Phrase) else self._go_on(answer, [])

    def complete(self, line: str) -> Sequence[Completion]:
        typed = Line(line)
        ended = not typed.words or typed.bounds[-1][1] < len(line)
        offers = self._ask.slot.complete(self._context, typed.span(), ended) if self._ask else []
        return [Completion(0, label) for _, label in offers]

    def status(self) -> str:
        return self._session.loaded.name

    @property
    def finished(self) -> bool:
        return self._ask is None

    def _read(self, line: Line) -> Any:
        """The value that a line gives the open question, or a phrase that says why it gives none."""
        if self._ask is None or not line.words:
            return self.unanswered()
        slot = self._ask.slot
        found = slot.match(self._context, line.span())
        if isinstance(found, Miss):
            name = nearest(line.text.strip(), (choice.label for choice in slot.choices(self._context)))
            return self.suggestion(reason=found.reason, name=quote(name)) if name else found.reason
        value = found.values[0]
        if isinstance(value, Doubt):
            return self.several(words=quote(value.words), names=[choice.label for choice in value.choices()])
        return value

    def _go_on(self, answer: Any, troubles: list[Phrase]) -> Turn:
        """Post events until the mode asks its next question."""
        session, turns = self._session, []
        try:
            wanted = self._dialogue.send(answer)
            while isinstance(wanted, Event):
                turns.append(session.post(wanted))
                wanted = next(self._dialogue)
            self._ask, closing = wanted, wanted.lines
        except StopIteration:
            self._ask, closing = None, [self.goodbye()]

        def worded(phrases: Sequence[Phrase]) -> list[str]:
            return [plain(session.bus.narrator.tell(phrase, None)) for phrase in phrases]

        said = [*worded(troubles), *(turn.text for turn in turns)]
        text = "\n".join([*said, *[""] * bool(said), *worded(closing)])
        ok, refusal = not troubles and all(turn.ok for turn in turns), next((one.refusal for one in turns), None)
        return Turn(
            ok,
            text,
            [event for turn in turns for event in turn.events],
            refusal,
            [],
            [(session.player, text)],
            session.player,
        )
