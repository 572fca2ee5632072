"""What a published page's worker calls, on Pyodide."""

import gc
import json
import sqlite3
import sys
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from ...game import Turn
from ...game.session import Session
from ...packs.gc_pause import gc_paused
from ...store import SaveError
from ...store.database import SaveFile, read
from ...store.paths import SUFFIX
from ..playing import Playing
from .protocol import VERSION, Line, ProtocolError, decode, encode
from .solo import Solo, as_a_copy

# In the game's folder: the packs to load, in order.
PACK_LIST = ".packs"
_LIVE = f"autosave{SUFFIX}"
# A game that was loaded before the snapshot was taken, by its folder.
_PREPARED: dict[str, Session] = {}


class InPage:
    """The folder of saves is in memory, so each answer comes with the files that the page must store."""

    protocol = VERSION

    def __init__(self, game: str, saves: str) -> None:
        self._saves = Path(saves)
        self._stored = self._files()
        with gc_paused():
            self._solo = _resume(
                _PREPARED.pop(game) if game in _PREPARED else Session(_packs(game)), self._saves / _LIVE
            )

    def receive(self, request: str) -> tuple[str, list[tuple[str, bytes | None]]]:
        """The replies, and each file that has changed, with None for one that is gone."""
        try:
            replies = self._solo.receive(decode(request))
        except ProtocolError as error:
            replies = [error.bye]
        self._fold_in_the_log()
        before, self._stored = self._stored, self._files()
        names = sorted({*before, *self._stored})
        return encode(replies), [
            (one, self._stored.get(one)) for one in names if before.get(one) != self._stored.get(one)
        ]

    def _fold_in_the_log(self) -> None:
        """SQLite would let it grow to a megabyte, all of which would be stored again with each turn."""
        with suppress(OSError, sqlite3.Error):
            if (self._saves / f"{_LIVE}-wal").stat().st_size:
                with closing(sqlite3.connect(self._saves / _LIVE)) as connection:
                    connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def _files(self) -> dict[str, bytes]:
        return {path.name: path.read_bytes() for path in self._saves.iterdir() if not path.name.endswith("-shm")}


class _Saved(Playing):
    def __init__(self, session: Session, save: Path) -> None:
        super().__init__(session)
        self._save = save

    def open(self) -> Turn:
        return self.session.begin(None, self._save)


def _resume(session: Session, save: Path) -> Solo:
    """A player has no other way to the file, so a save that cannot be resumed is set aside, and play goes on."""
    try:
        return Solo(_Saved(session, save))
    except SaveError as error:
        session.keeper.close()
        aside = next(path for number in count(1) if not (path := save.with_stem(f"set aside {number}")).exists())
        for path in list(save.parent.glob(f"{_LIVE}*")):
            path.rename(aside.with_name(path.name.replace(_LIVE, aside.name)))
        with suppress(SaveError), closing(SaveFile(aside)) as file:
            file.replace(as_a_copy(read(aside), "from another edition of the game"))
        solo = Solo(_Saved(Session([pack.path for pack in session.loaded.packs if pack.path]), save))
        solo.view.tell(f'{error.cause}. It is kept as "{aside.stem}", and this is a new game.')
        return solo


def prepare(game: str) -> str:
    """Before a snapshot: load the game, and import all that play could. Returns the imported files, one a line."""
    _PREPARED[game] = Session(_packs(game))
    with TemporaryDirectory() as saves:
        rehearsal = _resume(Session(_packs(game)), Path(saves, _LIVE))
        for line in ("look", "inventroy", "hint", "save one"):
            rehearsal.receive(Line(line))
        rehearsal.session.close()
    del rehearsal
    gc.collect()
    gc.freeze()
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    return "\n".join(file for file in files if file.endswith(".py"))


def _packs(game: str) -> list[Path]:
    return [Path(game, name) for name in json.loads(Path(game, PACK_LIST).read_bytes())]
