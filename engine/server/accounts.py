"""Accounts, and the log of what operators do. Their tables stand beside the world's in its save."""

import sqlite3
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from ..world.words import key_of, quote

ROLES = ("player", "builder", "operator")
# Argon2id with 19 MiB and two passes, which is OWASP's least. The library's default takes eight times as long.
_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
_TABLES = """
CREATE TABLE IF NOT EXISTS accounts (
    key TEXT PRIMARY KEY, name TEXT NOT NULL, hash TEXT NOT NULL, role TEXT NOT NULL, is_banned INTEGER NOT NULL
);
CREATE TABLE IF NOT EXISTS operations (at TEXT NOT NULL, who TEXT NOT NULL, what TEXT NOT NULL);
"""


def hashed(password: str) -> str:
    """Slow by design, as `matches` is: a server calls both in a thread."""
    return _HASHER.hash(password.encode(errors="replace"))


def matches(hash_: str, password: str) -> bool:
    try:
        return _HASHER.verify(hash_, password.encode(errors="replace"))
    except (VerificationError, InvalidHashError):
        return False


class Account(NamedTuple):
    name: str
    hash: str
    role: str = "player"
    is_banned: bool = False


class Accounts:
    """The command line can change them while a server runs, so nothing is kept in memory."""

    def __init__(self, save: Path) -> None:
        self._database = sqlite3.connect(save, isolation_level=None)
        self._database.executescript(f"PRAGMA synchronous=NORMAL; {_TABLES}")

    def find(self, name: str) -> Account | None:
        query = "SELECT name, hash, role, is_banned FROM accounts WHERE key = ?"
        row = self._database.execute(query, [key_of(name)]).fetchone()
        return row and Account(*row)

    def __getitem__(self, name: str) -> Account:
        """Raises `LookupError`, in words."""
        if (account := self.find(name)) is None:
            raise LookupError(f"There is no account called {quote(name)}.")
        return account

    def unusual(self) -> dict[str, Account]:
        """Those with a role or a ban, by name."""
        query = "SELECT name, hash, role, is_banned FROM accounts WHERE role != 'player' OR is_banned"
        return {row[0]: Account(*row) for row in self._database.execute(query)}

    def everyone(self) -> list[Account]:
        return [Account(*row) for row in self._database.execute("SELECT name, hash, role, is_banned FROM accounts")]

    def put(self, account: Account) -> None:
        self._database.execute("REPLACE INTO accounts VALUES (?, ?, ?, ?, ?)", [key_of(account.name), *account])

    def note(self, who: str, what: str) -> None:
        now = datetime.now(UTC).strftime("%Y-%m-%d %H:%M:%S UTC")
        self._database.execute("INSERT INTO operations VALUES (?, ?, ?)", [now, who, what])

    def operations(self) -> list[tuple[str, str, str]]:
        return self._database.execute("SELECT at, who, what FROM operations ORDER BY rowid").fetchall()

    def back_up(self, to: Path) -> None:
        """The world and its accounts at one moment, even while they are served. Raises `OSError`."""
        to.touch(mode=0o600, exist_ok=False)
        try:
            self._database.execute("VACUUM INTO ?", [str(to)])
        except sqlite3.Error as error:
            to.unlink()
            raise OSError(0, str(error)) from error

    def close(self) -> None:
        self._database.close()
