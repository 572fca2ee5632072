"""Keeps a second game off a save. SQLite's own locks would not: any `open(path).close()` in the owner drops them."""

import os
import sys
import tempfile
import weakref
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from .errors import SaveError

# Where the system has no locks, this at least keeps two games of one program apart.
_IN_THIS_PROCESS: "weakref.WeakValueDictionary[Path, Lock]" = weakref.WeakValueDictionary()


class Lock:
    """Holds a save by its name and by its file. The system frees both when the process dies, so neither is stale."""

    def __init__(self, save: Path) -> None:
        """Raises `SaveError` if another game has it, and `OSError` if it cannot be made."""
        self._save, self._path = save, save.with_name(save.name + "-lock")
        self._held: dict[Path, tuple[os.stat_result, Callable[[], object]]] = {}
        self.release = weakref.finalize(self, _release, self._held, os.getpid())
        try:
            self._take(self._path)
            self.cover_links()
        except SaveError:
            self.release()
            raise

    @property
    def is_held(self) -> bool:
        """False once the lock's file has been deleted, since another game could then make its own."""
        held = self._held.get(self._path)
        return self.release.alive and (held is None or _is_at(self._path, held[0]))

    def cover_links(self) -> None:
        """A hard link is another name in any folder, so all that two names share is the file's number."""
        with suppress(OSError):
            file = self._save.stat()
            path = Path(tempfile.gettempdir(), f"questbus-{file.st_dev}-{file.st_ino}.lock")
            if file.st_ino and path not in self._held:
                # The number of a file that has been replaced may go to another save.
                _release({old: self._held.pop(old) for old in list(self._held) if old != self._path}, os.getpid())
                self._take(path)

    def _take(self, path: Path) -> None:
        # A browser has no flock. There filelock would take the file's mere presence for the lock, and every visit has
        # the same process id, so a closed tab would lock its player out for good. The page keeps tabs apart itself.
        if sys.platform in ("emscripten", "wasi"):
            if _IN_THIS_PROCESS.setdefault(path, self).release.alive and _IN_THIS_PROCESS[path] is not self:
                raise SaveError(self._save, "This save is in use by another game")
            _IN_THIS_PROCESS[path] = self
            return
        from filelock import FileLock, Timeout

        lock = FileLock(path, blocking=False, thread_local=False, fallback_to_soft=False, on_acquired=_sign)
        try:
            lock.acquire()
        except Timeout:
            raise SaveError(self._save, f"This save is in use by another game{_holder(path)}") from None
        self._held[path] = path.stat(), lock.release


def _sign(handle: int) -> None:
    with suppress(OSError):
        os.write(handle, f" {os.getpid():<16}".encode())


def _holder(path: Path) -> str:
    with suppress(OSError, ValueError), path.open("rb", buffering=0) as file:
        # Windows lets nobody else read the first byte, which is the one that is locked.
        file.seek(sys.platform == "win32")
        return f", in process {int(file.read(16))}"
    return ""


def _is_at(path: Path, file: os.stat_result) -> bool:
    try:
        return os.path.samestat(path.stat(), file)
    except OSError:
        return False


def _release(held: dict[Path, tuple[os.stat_result, Callable[[], object]]], owner: int) -> None:
    # A forked child that exits must leave its parent's lock alone.
    for path, (file, release) in held.items() if os.getpid() == owner else ():
        # filelock leaves its file behind. Removing it while it is held is safe: filelock refuses one with no name.
        if _is_at(path, file):
            with suppress(OSError):
                path.unlink()
        release()
