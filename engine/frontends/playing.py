"""A game as a dialogue."""

from collections.abc import Iterator, Sequence
from functools import partial

from ..game import Turn
from ..game.session import Session
from ..narration.scribe import Scribe
from ..parsing.completion import Completion, complete
from ..parsing.parser import Parser
from ..systems.story.stats import stats_of
from ..world import Character
from ..world.durations import HOUR
from ..world.perception import surroundings
from ..world.words import quote
from ..world.world import OUTCOME


class Playing:
    def __init__(self, session: Session) -> None:
        self.session = session

    def open(self) -> Turn:
        return self.session.begin()

    def send(self, line: str) -> Turn:
        turn = self.session.send(line)
        if (scribe := self.session.bus.services.get(Scribe)) is not None:
            scribe.write(line, turn.text)
        return turn

    def complete(self, line: str) -> Sequence[Completion]:
        return complete(self._parser.context, line)

    def status(self) -> str:
        question = self._parser.question
        if question is not None and len(question.choices) == 1:
            return f"Press Enter for {quote(question.choices[0].label)}."
        return " | ".join(_readings(self.session.player))

    @property
    def finished(self) -> bool:
        return self.session.bus.quitting

    @property
    def _parser(self) -> Parser:
        return self.session.seat(self.session.player).parser


def _readings(player: Character) -> Iterator[str]:
    """The most needed first, since a narrow window loses the last. The engine knows health and hours only by name."""
    world = player.world
    ask = partial(world.vocabulary.look_up, player)
    yield surroundings(player).name
    if world[OUTCOME] is not None:
        yield f"Game {world[OUTCOME]}"
    if ask("health") is not None:
        yield f"Health {ask('health')}/{ask('max_health')}"
    for stat in stats_of(player):
        figures = f"{stat.value:g}" + ("" if stat.most is None else f"/{stat.most:g}")
        yield f"{stat.name[:1].upper()}{stat.name[1:]} {figures if stat.text is None else stat.text}"
    yield f"Level {player.level}"
    yield f"Exp {player.exp:,}" + (f"/{player.exp_needed:,}" if player.exp_needed else "")
    if ask("hour") is not None:
        yield f"Day {ask('date')}, {ask('hour'):02}:{world.now % HOUR:02}"
