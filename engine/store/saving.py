"""A running game's dealings with its saves. Listeners reach it through `bus.services`."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

from ..bus import BeganEvent, Bus, LoadedEvent, Message, Outcome, Phrase
from ..packs.loading import Loaded
from ..world import Character
from ..world.chance import SEED
from ..world.durations import write_minutes
from ..world.history import History
from ..world.world import PLAYER
from .changes import Ledger
from .errors import SaveError, damaged
from .named_saves import Shelf
from .pack_identity import Edition
from .record import Edit, Record, dumps
from .restoring import MALFORMED, Restoration

if TYPE_CHECKING:
    from .database import SaveFile


class ResumedEvent(Outcome, frozen=True):
    """A saved game goes on. Whatever this changes is taken back, so that stopping and resuming leaves no trace."""

    actor: Character


class Keeper:
    empty = Message("{path} was empty, so this is a new game")
    edited = Message("The packs have changed, so earlier turns cannot be undone")
    gone = Message("No longer part of this game, and kept aside in the save: {names}")
    back = Message("Part of this game again: {names}")
    damaged_plot = Message(
        "The saved owner of {place:name} is damaged. Nobody can claim, change or sell that plot until its row is mended"
    )
    failed = Message(
        'The game could not be saved to {path}: {cause}. You can play on, and "save NAME" will try another folder'
    )
    still_failing = Message("That was not saved: {cause}")
    not_saving = Message("Nothing is being saved to {path}: {cause}")
    recovered = Message("The game is being saved again, and nothing was lost")

    def __init__(self, loaded: Loaded, bus: Bus, history: History) -> None:
        self.edition, self._world, self._bus, self._history = Edition(loaded), loaded.world, bus, history
        self.shelf = Shelf(None)
        self.file: SaveFile | None = None
        # Who a new game is played as, if not the packs' choice.
        self.first_player: Character | None = None
        # Why the last write failed, if it did.
        self.trouble: SaveError | None = None
        # A game that has no file keeps no ledger until it needs one, and so pays nothing.
        self._ledger: Ledger | None = None
        # A ledger that takes over if the turn in hand is committed, and how much of the journal it knows of.
        self._next: tuple[Ledger, int] | None = None
        self._safe_version = -1
        self._was_empty = False
        self._notices: list[Phrase] = []

    @property
    def notices(self) -> list[Phrase]:
        """What there is to say about the save as it was opened, for a front end that does not show the opening."""
        trouble = self.trouble
        return [*self._notices, *([self.not_saving(path=trouble.path, cause=trouble.cause)] if trouble else [])]

    @property
    def has_progress(self) -> bool:
        """Whether anything has changed since the game was begun, loaded or saved under a name."""
        return self._world.version != self._safe_version

    def open(self, path: Path) -> Restoration | None:
        """Hold this file for the game, and read it if there is one. Raises `SaveError`, and leaves it untouched."""
        from .database import SaveFile, read

        self.file, self.shelf = SaveFile(path), Shelf(path.absolute())
        if self.file.is_new:
            self._was_empty = os.path.exists(path)  # noqa: PTH110
            return None
        record = read(path)
        self.edition.check(record, path)
        return self.read(record, path)

    def take_over(self, old: Keeper) -> None:
        self.file, self.shelf, self.trouble = old.file, old.shelf, old.trouble
        first = old.first_player and self._world.entities.get(old.first_player.uid)
        self.first_player = first if isinstance(first, Character) else None

    def read(self, record: Record, source: Path | str) -> Restoration:
        try:
            return Restoration(record, self.edition)
        except MALFORMED as error:
            raise damaged(source, f"a row cannot be read: {error}") from error

    def start(self, *, greet: bool = True) -> None:
        """Within a turn, become a new game."""
        world, seed = self._world, self._world[SEED]
        world.become({})
        world[SEED] = seed
        if self.first_player is not None and self.first_player.exists:
            world[PLAYER] = self.first_player
        self._bus.perform(LoadedEvent())
        if greet:
            with self._bus.audience.through_the_eyes_of(self._player):
                self._bus.perform(BeganEvent(self._player))
        world.sweep()
        self._history.clear()
        if self.file is not None or self._ledger is not None:
            self._next = Ledger.of_world(self.edition, self._history), len(world.journal)
        self._safe_version = world.version
        if self._was_empty and self.file is not None:
            self._was_empty, self._notices = False, [self.empty(path=self.file.path)]
            self._bus.tell(self._bus.actor, self._notices[0])

    def restore(self, saved: Restoration, player: Character | None = None, *, greet: bool = True) -> None:
        """Within a turn, become a saved game."""
        world, bus, history = self._world, self._bus, self._history
        world.become(saved.snapshot)
        restored = len(world.journal)
        saved.mend()
        if player is not None and player.exists:
            world[PLAYER] = player
        bus.perform(LoadedEvent(is_as_left=not saved.is_edited and player in (None, saved.player)))
        world.sweep()
        mark = len(world.journal)
        if greet:
            with bus.audience.through_the_eyes_of(self._player):
                bus.perform(ResumedEvent(self._player))
        world.roll_back(mark)
        history.clear()
        history.done, history.undone, history.lines = saved.done, saved.undone, saved.lines
        ledger = Ledger(self.edition, history, saved.record)
        ledger.catch_up(change[:2] for change in world.journal[restored:])
        self._next = ledger, mark
        self._notices = [
            *([self.edited()] if saved.lost_steps else []),
            *([self.gone(names=saved.gone)] if saved.gone else []),
            *([self.back(names=saved.back)] if saved.back else []),
            *saved.notices,
            *(self.damaged_plot(place=place) for place in saved.damaged_plots),
        ]
        for notice in self._notices:
            bus.tell(bus.actor, notice)

    def save(self, name: str) -> Path | None:
        """Returns the file if it had to go to another folder. Raises `SaveError`."""
        record, player = self.record(), self._player
        where = f" in {player.place.name}" if player.place else ""
        when = f"after {write_minutes(self._world.now)}" if self._world.now else "at the start"
        record.header["summary"] = dumps(f"{player.name}{where}, {when}")
        elsewhere = self.shelf.put(name, record, self.edition)
        self._safe_version = self._world.version
        return elsewhere

    def load(self, name: str) -> None:
        """Raises `SaveError`, before anything has changed."""
        self.restore(self.read(self.shelf.get(name, self.edition), self.shelf.path(name) or name))
        self._safe_version = self._world.version

    def record(self) -> Record:
        """The game as it stands, even in the middle of a turn."""
        self._history.record()
        ledger, known = self._next or (self._ledger, 0)
        if ledger is None:
            return Ledger.of_world(self.edition, self._history).record
        twin = ledger.fork()
        twin.catch_up(change[:2] for change in self._world.journal[known:])
        return twin.record

    def prepare(self) -> list[Edit]:
        """The half of committing that can raise, and so comes while the turn can still be rolled back."""
        ledger, known = self._next or (self._ledger, 0)
        if ledger is None:
            return []
        self._history.record()
        return ledger.edits([change[:2] for change in self._world.journal[known:]])

    def abandon(self) -> None:
        self._next = None

    def commit(self, edits: list[Edit]) -> None:
        """Write the turn in one transaction. If that fails the player is told, and the game goes on."""
        is_replaced = self._next is not None
        if self._next is not None:
            self._ledger, self._next = self._next[0], None
        if self._ledger is None:
            if self.file is None:
                return
            self._ledger = Ledger.of_world(self.edition, self._history)
        self._ledger.apply(edits)
        if self.file is None or not (edits or is_replaced or self.file.is_behind):
            return
        bus, trouble = self._bus, self.trouble
        try:
            self.file.write(self._ledger.record, None if is_replaced else edits)
        except SaveError as error:
            self.trouble = error
            bus.tell(bus.actor, (self.still_failing if trouble else self.failed)(path=error.path, cause=error.cause))
        else:
            self.trouble = None
            if trouble is not None:
                bus.tell(bus.actor, self.recovered())

    def close(self) -> None:
        if self.file is not None:
            self.file.close()
        self.file, self.shelf = None, Shelf(None)

    @property
    def _player(self) -> Character:
        player = self._world[PLAYER]
        assert player is not None
        return player
