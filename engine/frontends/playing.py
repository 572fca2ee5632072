"""A game as a dialogue."""

from collections.abc import Callable, Iterator, Sequence

from ..game import Turn
from ..game.session import Session
from ..parsing.completion import Completion, complete
from ..world.perception import surroundings
from ..world.words import quote


class Playing:
    def __init__(self, session: Session, begin: Callable[[], Turn], send: Callable[[str], Turn]) -> None:
        self._session, self._begin, self._send = session, begin, send

    def open(self) -> Turn:
        return self._begin()

    def send(self, line: str) -> Turn:
        return self._send(line)

    def complete(self, line: str) -> Sequence[Completion]:
        return complete(self._session.seat(self._session.player).parser.context, line)

    def status(self) -> str:
        question = self._session.seat(self._session.player).parser.question
        if question is not None and question.is_suggestion:
            return f"Press Enter for {quote(question.choices[0].label)}."
        return " | ".join(self._readings())

    @property
    def finished(self) -> bool:
        return self._session.bus.quitting

    def _readings(self) -> Iterator[str]:
        player = self._session.player
        yield surroundings(player).name
        yield f"Level {player.level}"
        yield f"Exp {player.exp:,}"
