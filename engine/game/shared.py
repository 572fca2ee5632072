"""A session that many play at once."""

import os
import re
from collections.abc import Callable, Iterator
from functools import partial

from ..bus import Event
from ..seat import Reply, Seat
from ..turns.shared_pace import SharedPace, Task
from ..world import Character
from ..world.history import SharedHistory
from ..world.words import quote
from .members import Members
from .session import Session
from .turn import Turn

_TASKS_IN_A_STEP = 8
# As on a MUD, a colon begins an emote, and a quotation mark that is never closed begins speech.
_SHORTHAND = re.compile(r"""\s*([:'"])([^"]*[^"'\s])\s*""")


class SharedSession(Session):
    play, _pace, _history, _members = "shared", SharedPace, SharedHistory, Members
    pace: SharedPace
    # Everyone waits while a hint is worked out.
    _hint_seconds = 0.5

    def begin(self, player: str | Character | None = None, save: str | os.PathLike[str] | None = None) -> Turn:
        """Those who had not left a saved world are in it still. Nobody else is until they join."""
        opening = super().begin(None, save)
        if player is not None:
            self.join(player)
        return opening

    def join(self, who: str | Character) -> Character:
        """Its outbox gets the opening, or a look around. Raises `ValueError` for a name that no player may have."""
        name = who if isinstance(who, str) else who.name
        if (known := self.members.admissible(name)) is not None and known in self.bus.audience.viewers:
            return known
        admitted: list[Character] = []
        self._must(lambda: admitted.append(self.members.admit(name)), otherwise=self._unseat_strays)
        return admitted[0]

    def leave(self, who: str | Character) -> None:
        character = self.world.cast[who]
        if character in self.bus.audience.viewers:
            self.stop(character)
            self._must(lambda: self.members.dismiss(character))
            self.bus.audience.unseat(character)
            self._seats.pop(character, None)

    def tick(self) -> Turn:
        return self.transact(None, self.pace.tick)

    def tick_in_steps(self) -> Iterator[Turn]:
        """One tick as several transactions, between which players can be answered."""
        yield self.transact(None, self.pace.advance)
        tasks = list(self.pace.tasks.items())
        for at in range(0, len(tasks), _TASKS_IN_A_STEP):
            yield self.transact(None, partial(self.pace.finish, tasks[at : at + _TASKS_IN_A_STEP]))

    def stop(self, who: str | Character) -> Turn:
        """End what a player is busy with. The turn is not ok if there was nothing."""
        character = self.character(who)
        return self.transact(character, lambda: Reply(self.pace.stop(character)))

    def send(self, line: str, player: str | Character | None = None) -> Turn:
        if (shorthand := _SHORTHAND.fullmatch(line)) is not None:
            line = f"{'emote' if shorthand[1] == ':' else 'say'} {shorthand[2]}"
        is_stop = line.strip(" .!").lower() == "stop" and self.character(player) in self.pace.tasks
        return self.stop(self.character(player)) if is_stop else super().send(line, player)

    def task_of(self, character: Character) -> Task | None:
        return self.pace.tasks.get(character)

    def character(self, who: str | Character | None) -> Character:
        """Raises `ValueError` unless it has joined. None will do while only one has."""
        viewers = self.bus.audience.viewers
        if who is None and len(viewers) != 1:
            raise ValueError("In a shared game, say which player it is: one who has joined.")
        character = next(iter(viewers)) if who is None else self.world.cast[who]
        if character not in viewers:
            raise ValueError(f"{quote(character.name)} is not in the game. Call `join` first.")
        return character

    def post(self, event: Event) -> Turn:
        actor = getattr(event, "actor", None)
        if isinstance(actor, Character) and actor in self.bus.audience.viewers:
            return self.turn(actor, lambda seat: seat.perform([event]))

        def perform() -> Reply:
            result = self.bus.perform(event)
            return Reply(not result.refused, result.rule)

        return self.transact(None, perform)

    def turn(self, character: Character, play: Callable[[Seat], Reply]) -> Turn:
        turn = super().turn(character, play)
        if self.bus.errors:
            # What it began in that turn has been taken back.
            self.pace.tasks.pop(character, None)
        return turn

    def _opener(self, chosen: Character | None) -> None:
        return None

    def _must(self, work: Callable[[], None], otherwise: Callable[[], None] = lambda: None) -> None:
        """As nobody's turn, so that all of it goes to outboxes. A listener's fault is the caller's to see."""

        def run() -> None:
            work()
            self.bus.audience.actor = None

        errors: list[Exception] = []
        self.transact(None, run, errors)
        if errors:
            otherwise()
            raise errors[0]

    def _unseat_strays(self) -> None:
        audience = self.bus.audience
        for viewer in [one for one in audience.viewers if not self.members.is_in(one)]:
            audience.unseat(viewer)
