from collections.abc import Collection
from typing import Any

from ...engine.bus import (
    Action,
    BeganEvent,
    Event,
    Listener,
    Message,
    Meta,
    Result,
    check,
    effect,
    instead,
    react,
    report,
)
from ...engine.systems.story.frame import ENDING, INTRO
from ...engine.systems.story.players import tally
from ...engine.world import Character, Entity
from ...engine.world.perception import is_lit
from ...engine.world.world import OUTCOME, SCORE
from ...events.places.go import ArrivedEvent
from ...events.places.look import LookedEvent
from ...events.story.ending import EndedEvent, LoseEvent, ScoredEvent, ScoreEvent, WinEvent


class Ending(Listener):
    over = Message('The story is over. Type "undo", "new" or "quit"')

    def wants(self, kind: type[Any]) -> bool:
        return not issubclass(kind, Meta)

    # Not a check, since it must come before the packs' "instead" rules.
    @instead(order="first")
    def game_is_not_over(self, event: Action) -> Result | None:
        is_over = self.world.root[OUTCOME] is not None and (event.minutes or event.right or event.interruptible)
        return Result("refused", "game_is_not_over", self.over(), event) if is_over else None

    @effect
    def score(self, event: ScoreEvent) -> None:
        for keeper in self._tallies(event):
            keeper[SCORE] += event.points
            self.post(ScoredEvent(event.points, keeper[SCORE], _player_of(keeper)))

    @check("The story has already ended")
    def there_is_no_ending_yet(self, event: WinEvent | LoseEvent) -> bool:
        return any(keeper[OUTCOME] is None for keeper in self._tallies(event))

    @effect
    def end(self, event: WinEvent | LoseEvent) -> None:
        for keeper in self._tallies(event):
            if keeper[OUTCOME] is None:
                keeper[OUTCOME] = outcome = "won" if isinstance(event, WinEvent) else "lost"
                self.post(EndedEvent(outcome, event.text, _player_of(keeper)))
                for viewer in _concerned(self, _player_of(keeper)):
                    self.pace.interrupt(viewer)

    @react
    def arrive_at_an_ending(self, event: ArrivedEvent) -> None:
        ending = event.place[ENDING]
        if ending is not None and self.audience.is_played(event.actor):
            with self.for_the_credit_of(event.actor):
                self.attempt(WinEvent(self.prose(ending, event.place, actor=event.actor)))

    def _tallies(self, event: Event) -> list[Entity]:
        """A party shares score and a win, but each loses alone."""
        players = self.credited(event)
        is_own = isinstance(event, LoseEvent) and self.world.cause is not None
        return list(dict.fromkeys(map(tally, players[:1] if is_own else players)))


def _player_of(keeper: Entity) -> Character | None:
    return keeper if isinstance(keeper, Character) else None


def _concerned(listener: Listener, player: Character | None) -> Collection[Character]:
    return listener.audience.viewers if player is None else [player]


class PlayerEnding(Listener):
    title = Message("{name:title}")
    score_up = Message("Your score rises by {points}")
    score_down = Message("Your score falls by {points}")
    won = Message("You have won")
    lost = Message("You have lost")
    final_score = Message("Your score is {score}")

    @report
    def open_the_story(self, event: BeganEvent) -> None:
        root, actor = self.world.root, event.actor
        if root.name:
            self.tell(actor, self.title(name=root.name))
        if (intro := root[INTRO]) is not None:
            self.tell(actor, self.prose(intro, root, actor=actor))
        self.post(LookedEvent(actor, is_lit(actor)))

    @report
    def tell_the_score(self, event: ScoredEvent) -> None:
        for viewer in _concerned(self, event.actor) if event.points else ():
            self.tell(viewer, (self.score_up if event.points > 0 else self.score_down)(points=abs(event.points)))

    @report
    def close_the_story(self, event: EndedEvent) -> None:
        score = (event.actor or self.world.root)[SCORE]
        lines = [
            event.text,
            self.won() if event.outcome == "won" else self.lost(),
            self.final_score(score=score) if score else None,
        ]
        for viewer in _concerned(self, event.actor):
            for line in filter(None, lines):
                self.tell(viewer, line)
