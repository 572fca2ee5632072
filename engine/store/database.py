"""A record as an SQLite file. Only a game that is saved imports this."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from typing import Any
from urllib.parse import quote

from .errors import SaveError, UnwritableError, damaged
from .lock import Lock
from .record import Edit, Origin, Record

FORMAT = 1
# For each older format, the SQL that brings it to the next. It runs on a copy in memory.
MIGRATIONS: dict[int, str] = {}

_MAGIC, _APPLICATION = b"SQLite format 3\0", int.from_bytes(b"Qbus")
# A turn rewrites a few rows, and each costs a whole page.
_PAGE_SIZE = 1024
_NOT_A_FILE = "This is not a questbus save: it is not a file"
# Each table's key columns, then its others.
_TABLES = {
    "header": (("key TEXT",), ("value TEXT",)),
    "facts": (("uid TEXT", "key TEXT"), ("value TEXT",)),
    "origins": (("uid TEXT",), Origin._fields),
    "plots": (("name TEXT",), ("owner_character_id INTEGER", "owner_guild_id INTEGER")),
    "steps": (("slot INTEGER",), ("number INTEGER", "undone INTEGER", "step TEXT")),
    "lines": (("slot INTEGER",), ("number INTEGER", "line TEXT")),
}
_KEYS = {table: [column.split()[0] for column in keys] for table, (keys, _) in _TABLES.items()}
_PUT = {name: f"REPLACE INTO {name} VALUES ({','.join('?' * len(a + b))})" for name, (a, b) in _TABLES.items()}
_DELETE = {name: f"DELETE FROM {name} WHERE {' AND '.join(f'{key}=?' for key in _KEYS[name])}" for name in _TABLES}


def read(path: Path) -> Record:
    """The whole of a save, which is left untouched. Raises `SaveError`."""
    with _reading(path) as connection:
        if (verdict := connection.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
            raise damaged(path, verdict.splitlines()[-1])
        record = Record(**{table: _rows(connection, table) for table in _TABLES})
        record.origins = {uid: Origin(*row) for uid, row in record.origins.items()}
        return record


def read_header(path: Path) -> Record:
    """Just enough of a save to list it."""
    with _reading(path) as connection:
        return Record(header=_rows(connection, "header"))


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        if not path.is_file():
            raise SaveError(path, _NOT_A_FILE)
        # A connection that may write would fold a crashed game's log into the file, whoever's it is.
        mode = "mode=ro" if _beside(path, "-wal").exists() else "immutable=1"
        with closing(sqlite3.connect(f"{_uri(path.resolve())}?{mode}", uri=True)) as connection:
            version = _format_of(connection, path)
            if version == FORMAT:
                yield connection
                return
            with closing(sqlite3.connect(":memory:")) as copy:
                connection.backup(copy)
                for older in range(version, FORMAT):
                    copy.executescript(MIGRATIONS[older])
                yield copy
    except OSError as error:
        raise SaveError(path, f"This save cannot be read: {error.strerror}") from error
    except UnicodeDecodeError as error:
        # SQLite's own message quotes the damaged bytes.
        raise _diagnosed(path, ValueError("its tables cannot be read")) from error
    except (sqlite3.Error, TypeError) as error:
        raise _diagnosed(path, error) from error


def _uri(path: PurePath) -> str:
    """`as_uri` makes a host of a Windows share's server, and SQLite takes no host."""
    text = path.as_posix()
    return f"file://{'' if text.startswith('/') else '/'}{quote(os.fsencode(text), safe='/:')}"


def _connect(path: Path, *pragmas: str) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=0.2, isolation_level=None, check_same_thread=False)
    try:
        # On macOS a plain fsync stops at the drive's cache.
        for pragma in ("fullfsync=ON", *pragmas):
            connection.execute(f"PRAGMA {pragma}")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def _format_of(connection: sqlite3.Connection, path: Path) -> int:
    application, version, page_size = (
        int(connection.execute(f"PRAGMA {name}").fetchone()[0])
        for name in ("application_id", "user_version", "page_size")
    )
    if application != _APPLICATION:
        raise _diagnosed(path, None)
    if version > FORMAT:
        raise SaveError(path, f"This save has the newer format {version}, and this questbus reads up to {FORMAT}")
    if version < 1 or (path.stat().st_size % page_size and not _beside(path, "-wal").exists()):
        raise damaged(path, "it ends in the middle of a page" if version > 0 else "it has no format")
    return version


def _diagnosed(path: Path, error: Exception | None) -> SaveError:
    try:
        with path.open("rb") as file:
            start = file.read(72)
    except OSError as failure:
        return SaveError(path, f"This save cannot be read: {failure.strerror}")
    if _MAGIC.startswith(start[:16]) and (len(start) < 72 or int.from_bytes(start[68:]) == _APPLICATION):
        return damaged(path, error or "it ends in its header")
    return SaveError(path, "This is not a questbus save")


def _rows(connection: sqlite3.Connection, table: str) -> dict[Any, Any]:
    keys, others = _TABLES[table]
    columns = ",".join(column.split()[0] for column in (*keys, *others))
    split = len(keys)
    return {
        row[0] if split == 1 else row[:split]: row[-1] if len(others) == 1 else row[split:]
        for row in connection.execute(f"SELECT {columns} FROM {table}")
    }


def _columns(value: Any) -> tuple[Any, ...]:
    return value if isinstance(value, tuple) else (value,)


def _beside(path: Path, suffix: str) -> Path:
    path = path.resolve()
    return path.with_name(path.name + suffix)


def _sync_folder(folder: Path) -> None:
    """So that a renaming outlasts a power cut. Windows cannot open a folder, and some file systems cannot sync one."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
            if sys.platform == "darwin":
                import fcntl

                fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
        finally:
            os.close(handle)


def _fill(connection: sqlite3.Connection, record: Record) -> None:
    connection.execute("BEGIN IMMEDIATE")
    for table, (keys, others) in _TABLES.items():
        connection.execute(f"DROP TABLE IF EXISTS {table}")
        layout = f"({', '.join((*keys, *others))}, PRIMARY KEY ({', '.join(_KEYS[table])}))"
        connection.execute(f"CREATE TABLE {table} {layout}{'' if _KEYS[table] == ['slot'] else ' WITHOUT ROWID'}")
        connection.executemany(_PUT[table], (_columns(key) + _columns(row) for key, row in vars(record)[table].items()))
    connection.execute(f"PRAGMA application_id={_APPLICATION}")
    connection.execute(f"PRAGMA user_version={FORMAT}")
    connection.execute("COMMIT")


class SaveFile:
    """One game's hold on a file. After a write fails, the next one writes the whole record."""

    def __init__(self, path: Path) -> None:
        """Raises `SaveError` if another game has it. If it cannot be written at all, the first write says so."""
        self.path, self._real = path, Path(os.path.realpath(path))
        self._lock: Lock | None = None
        self._connection: sqlite3.Connection | None = None
        self._is_behind = True
        if os.path.exists(path) and not os.path.isfile(path):  # noqa: PTH110, PTH113
            raise SaveError(path, _NOT_A_FILE)
        with suppress(OSError):
            self._real.parent.mkdir(parents=True, exist_ok=True)
            self._lock = Lock(self._real)
        self._found = self._stamp()

    @property
    def is_new(self) -> bool:
        return self._stamp() is None

    @property
    def is_behind(self) -> bool:
        return self._is_behind

    def write(self, record: Record, edits: list[Edit] | None = None) -> None:
        """Commit the edits that led to this record, or all of it. Raises `UnwritableError`."""
        was_behind, self._is_behind = self._is_behind, True
        try:
            # SQLite would go on writing to a file that has been deleted.
            if edits is None or was_behind or self._connection is None or not os.access(self._real, os.F_OK):
                self._write_all(record)
            else:
                execute = self._connection.execute
                execute("BEGIN IMMEDIATE")
                for table, key, row in edits:
                    if row is None:
                        execute(_DELETE[table], _columns(key))
                    else:
                        execute(_PUT[table], _columns(key) + _columns(row))
                execute("COMMIT")
        except (OSError, sqlite3.Error) as error:
            self._disconnect()
            raise UnwritableError.of(self.path, error) from error
        self._is_behind = False

    def replace(self, record: Record) -> None:
        """Put a whole new file in place at one stroke. Raises `UnwritableError`."""
        fresh = _beside(self._real, "-new")
        try:
            self._hold()
            fresh.unlink(missing_ok=True)
            with closing(_connect(fresh, f"page_size={_PAGE_SIZE}", "journal_mode=OFF")) as connection:
                _fill(connection, record)
            for stale in ("-wal", "-shm", "-journal"):
                _beside(self._real, stale).unlink(missing_ok=True)
            fresh.replace(self._real)
            _sync_folder(self._real.parent)
        except (OSError, sqlite3.Error) as error:
            with suppress(OSError):
                fresh.unlink()
            raise UnwritableError.of(self.path, error) from error

    def close(self) -> None:
        self._disconnect()
        if self._lock is not None:
            self._lock.release()
            self._lock = None

    def _write_all(self, record: Record) -> None:
        self._disconnect()
        lock = self._hold()
        is_new = self.is_new
        if is_new:
            self.replace(record)
        lock.cover_links()
        self._connection = _connect(self._real, "journal_mode=WAL", "synchronous=NORMAL")
        if not is_new:
            _fill(self._connection, record)

    def _hold(self) -> Lock:
        if self._lock is not None and self._lock.is_held:
            return self._lock
        was_held = self._lock is not None
        if self._lock is not None:
            self._lock.release()
        self._real.parent.mkdir(parents=True, exist_ok=True)
        lock = Lock(self._real)
        if self._stamp() not in (None, self._found) and not was_held:
            lock.release()
            raise SaveError(self.path, "Another game has written to this save")
        self._lock = lock
        return lock

    def _stamp(self) -> tuple[int, int] | None:
        """None if there is nothing in the file to lose."""
        try:
            status = self._real.stat()
        except OSError:
            return None
        return (status.st_size, status.st_mtime_ns) if status.st_size else None

    def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            with suppress(sqlite3.Error):
                connection.close()
