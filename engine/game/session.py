"""The running parts of a game, and the transaction around each turn. Front ends and tools work with this."""

import logging
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from threading import RLock

from ..bus import Bus, Event, Message
from ..bus.events import event_name
from ..discovery.catalogue import discover
from ..discovery.pack_commands import build_grammar
from ..packs.faults import PackError
from ..packs.finding import PackSpec
from ..packs.loading import load
from ..packs.workshop import Workshop
from ..parsing.grammar import Grammar
from ..parsing.parser import Parser
from ..planning.hints import Hints
from ..script.obeying import Interpreter
from ..seat import Reply, Seat
from ..store import SaveError
from ..store.record import Edit
from ..store.restoring import Restoration
from ..store.saving import Keeper
from ..systems.hints.advice import Adviser
from ..systems.story.scopes import TooMuchError
from ..turns.pace import Pace
from ..world import Character
from ..world.chance import SEED
from ..world.history import History
from ..world.world import PLAYER
from .members import Alone, Members
from .signals import Signals
from .turn import Turn

log = logging.getLogger("questbus")


class Session:
    """For one player at a time. `SharedSession` is for many."""

    play, _pace, _history = "solo", Pace, History
    _members: type[Members] = Alone
    _hint_seconds = 3.0

    rolled_back = Message("Something went wrong inside the game, so that turn was taken back")
    because = Message("{words}")

    def __init__(self, packs: Sequence[PackSpec], *, seed: int = 0, author: bool = False) -> None:
        """Loads the packs, or raises `PackError`. Nothing happens in the world until `begin`."""
        self._packs, self._seed, self._workshop = packs, seed, Workshop(is_open=author)
        self._closed_save: Path | None = None
        self.lock, self.signals = RLock(), Signals()
        self._assemble()

    def _assemble(self) -> None:
        catalogue = discover()
        loaded = load(self._packs, catalogue.vocabulary())
        self.loaded, self.world = loaded, loaded.world
        self._grammars: dict[bool, Grammar] = {}
        self.grammar = self._grammar(for_author=self._workshop.is_open)
        self.world.root.definition.values[SEED.key] = self._seed
        self.world.lock = self.lock
        self.bus, self.history = Bus(self.world, self._pace), self._history(self.world)
        self.pace, self.members = self.bus.pace, self._members(self.bus)
        self.keeper = Keeper(loaded, self.bus, self.history)
        self.bus.services.update({History: self.history, Keeper: self.keeper, Workshop: self._workshop})
        self.bus.services[Adviser] = Hints(loaded, self.grammar, self._hint_seconds)
        self.bus.services[Interpreter] = Interpreter(
            lambda actor, line: Parser(self._grammar(for_author=False), actor).read(line)
        )
        for listener in catalogue.listeners:
            if listener.only_for in (None, self.play):
                listener(self.bus)
        self.bus.routes.verify()
        self._seats: dict[Character, Seat] = {}

    def begin(self, player: str | Character | None = None, save: str | os.PathLike[str] | None = None) -> Turn:
        """Resume the game in `save`, or else start a new one, whose opening cannot be undone. Raises `SaveError`."""
        keeper = self.keeper
        chosen = keeper.first_player = None if player is None else self.character(player)
        try:
            saved = None if save is None else keeper.open(Path(save))
            if save is not None and saved is not None:
                return self._resume(saved, chosen, save)
        except BaseException:
            keeper.close()
            raise

        opener = self._opener(chosen)
        return self.transact(opener, lambda: keeper.start(greet=opener is not None))

    def _opener(self, chosen: Character | None) -> Character | None:
        """Who is told the opening."""
        return self.seat(chosen or self.player).character

    def reload(self) -> Turn:
        """Between turns: load the packs again, and carry the game over to them as a save would be.

        The world, bus, grammar and seats are new afterwards. Raises `PackError`, and then nothing has changed.
        """
        self.commit()
        before, keeper, bus = dict(vars(self)), self.keeper, self.bus
        try:
            self._assemble()
            self.keeper.take_over(keeper)
            self.bus.tracer = bus.tracer
            for kind, service in bus.services.items():
                self.bus.services.setdefault(kind, service)
            source = self.loaded.name if keeper.file is None else keeper.file.path
            turn = self._resume(self.keeper.read(keeper.record(), source), None, source)
            self.bus.audience.take_over(bus.audience)
            return turn
        except BaseException:
            vars(self).update(before)
            raise

    def _resume(self, saved: Restoration, chosen: Character | None, source: str | os.PathLike[str]) -> Turn:
        """Not an ordinary turn: one that was rolled back would go on to save an empty game over this one."""
        bus = self.bus
        bus.begin(self._opener(chosen or saved.player))
        try:
            self.keeper.restore(saved, chosen, greet=bus.actor is not None)
            edits = self.keeper.prepare()
        except Exception as error:
            raise SaveError(source, f"This save cannot be resumed ({type(error).__name__}: {error})") from error
        self._finish(edits)
        return Turn.of(bus, True, None)

    @property
    def player(self) -> Character:
        player = self.world[PLAYER]
        assert player is not None
        return player

    def character(self, who: str | Character | None) -> Character:
        """By name in any letter case; the present player for None. Raises `ValueError` if there is no such one."""
        return self.player if who is None else self.world.cast[who]

    def seat(self, character: Character) -> Seat:
        if character not in self._seats:
            grammar = self._grammar(for_author=self._workshop.admits(character))
            self._seats[character] = Seat(self.bus, self.history, grammar, character)
            self.bus.audience.seat(character)
        return self._seats[character]

    def make_author(self, character: Character, is_author: bool = True) -> None:
        """Give one character an author's commands, or take them away. This is not saved."""
        (self._workshop.authors.add if is_author else self._workshop.authors.discard)(character.uid)
        self._seats.pop(character, None)

    def _grammar(self, *, for_author: bool) -> Grammar:
        if for_author not in self._grammars:
            fitting = (one for one in discover().commands if one.only_for in (None, self.play))
            commands = (one for one in fitting if for_author or not one.for_authors)
            self._grammars[for_author] = build_grammar(self.loaded, commands)
        return self._grammars[for_author]

    def send(self, line: str, player: str | Character | None = None) -> Turn:
        return self.turn(self.character(player), lambda seat: seat.play(line))

    def post(self, event: Event) -> Turn:
        def perform(seat: Seat) -> Reply:
            self.history.label = event_name(type(event)).replace("_", " ")
            return seat.perform([event])

        actor = getattr(event, "actor", None)
        return self.turn(actor if isinstance(actor, Character) else self.player, perform)

    def turn(self, character: Character, play: Callable[[Seat], Reply]) -> Turn:
        seat = self.seat(character)
        turn = self.transact(character, lambda: play(seat))
        if self._workshop.wants_reload:
            return self._reload_as_asked(turn)
        return turn

    def transact(
        self, character: Character | None, work: Callable[[], Reply | None], faults: list[Exception] | None = None
    ) -> Turn:
        """Run `work` as one transaction and one step of undo. If it raises it is rolled back, and `faults` is told."""
        if self._closed_save is not None:
            raise SaveError(self._closed_save, "This game is closed, so a turn could not be saved")
        bus, history = self.bus, self.history
        bus.begin(character)
        if self.world.journal:
            self.commit()
        done, undone = history.done, history.undone
        try:
            reply = work() or Reply()
            edits = self.keeper.prepare()
        except BaseException as error:
            history.roll_back(done, undone)
            self.keeper.abandon()
            if not isinstance(error, Exception):
                raise
            log.exception("A turn was rolled back.")
            bus.begin(character)
            bus.errors.append(error)
            bus.tell(character, self.rolled_back())
            if character in self._seats:
                self._seats[character].parser.question = None
            if faults is not None:
                faults.append(error)
            reply, edits = Reply(ok=False), self.keeper.prepare()
        for fault in bus.errors:
            self._explain(fault, character)
        self._finish(edits)
        bus.audience.release(but_for=character)
        turn = Turn.of(bus, *reply)
        if self.signals:
            self.signals.publish(bus.happened)
        return turn

    def _explain(self, error: Exception, character: Character | None) -> None:
        """Anyone is told of a script that went past a stated limit, and an author of rules that ran away."""
        is_an_author = character is not None and self._workshop.admits(character)
        notes = getattr(error, "__notes__", ()) if is_an_author else ()
        for words in [str(error)] if isinstance(error, TooMuchError) else notes[:1]:
            self.bus.tell(character, self.because(words=words))

    def heard(self, who: str | Character) -> str:
        """Empties its outbox. The text has its marks of style."""
        return "\n".join(self.bus.audience.collect(self.world.cast[who]))

    def _reload_as_asked(self, asked: Turn) -> Turn:
        bus, workshop = self.bus, self._workshop
        workshop.wants_reload = False
        try:
            self.reload()
        except (PackError, SaveError) as error:
            bus.tell(bus.actor, workshop.broken(faults=str(error)))
            return Turn.of(bus, False, "packs_have_no_faults")
        twin = self.world.entities.get(bus.actor.uid) if bus.actor is not None else None
        asker = self.bus.audience.actor = self.bus.actor or (twin if isinstance(twin, Character) else self.player)
        self.bus.output[:0] = [(asker, text) for viewer, text in bus.output if viewer is bus.actor]
        self.bus.tell(asker, workshop.reloaded())
        return Turn.of(self.bus, asked.ok, asked.refusal)

    def commit(self) -> None:
        """Make a step of what a program has changed between turns, and save it. What cannot be saved is taken back."""
        history = self.history
        done, undone, history.label = history.done, history.undone, "a change made by a program"
        try:
            edits = self.keeper.prepare()
        except BaseException:
            history.roll_back(done, undone)
            raise
        self._finish(edits)

    def _finish(self, edits: list[Edit]) -> None:
        self.history.end_turn()
        self.keeper.commit(edits)

    def close(self) -> None:
        """Save what is left to save, and let go of the file."""
        keeper = self.keeper
        try:
            self.commit()
            if keeper.file is not None and keeper.trouble is not None:
                log.warning("The last turns were not saved: %s", keeper.trouble)
        finally:
            if keeper.file is not None:
                self._closed_save = keeper.file.path
            keeper.close()
