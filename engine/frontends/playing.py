"""A game as a dialogue."""

from collections.abc import Iterator, Sequence

from ..game import Turn
from ..game.session import Session
from ..parsing.completion import Completion, complete
from ..world.perception import surroundings
from ..world.words import quote


class Playing:
    def __init__(self, session: Session) -> None:
        self.session = session

    def open(self) -> Turn:
        return self.session.begin()

    def send(self, line: str) -> Turn:
        return self.session.send(line)

    def complete(self, line: str) -> Sequence[Completion]:
        return complete(self.session.seat(self.session.player).parser.context, line)

    def status(self) -> str:
        question = self.session.seat(self.session.player).parser.question
        if question is not None and question.is_suggestion:
            return f"Press Enter for {quote(question.choices[0].label)}."
        return " | ".join(self._readings())

    @property
    def finished(self) -> bool:
        return self.session.bus.quitting

    def _readings(self) -> Iterator[str]:
        player = self.session.player
        yield surroundings(player).name
        yield f"Level {player.level}"
        yield f"Exp {player.exp:,}" + (f"/{player.exp_needed:,}" if player.exp_needed else "")
