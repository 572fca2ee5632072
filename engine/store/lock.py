"""Keeps a second game off a save. SQLite's own locks would not: any `open(path).close()` in the owner drops them."""

import os
import sys
import weakref
from contextlib import suppress
from pathlib import Path

from .errors import SaveError


class Lock:
    """A lock on a file beside the save. The system frees it when the process dies, so it is never stale."""

    def __init__(self, save: Path) -> None:
        """Raises `SaveError` if another game has it, and `OSError` if it cannot be made."""
        self._path = path = save.with_name(save.name + "-lock")
        while True:
            self._handle = handle = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
            if not _take(handle):
                holder = b""
                with suppress(OSError):
                    holder = os.read(handle, 16)
                os.close(handle)
                where = f", in process {int(holder)}" if holder.strip().isdigit() else ""
                raise SaveError(save, f"This save is in use by another game{where}")
            # Its last holder may have removed it between the opening and the locking.
            if self.is_held:
                break
            os.close(handle)
        with suppress(OSError):
            os.write(handle, f"{os.getpid():<16}".encode())
        self.release = weakref.finalize(self, _release, path, handle, os.getpid())

    @property
    def is_held(self) -> bool:
        return _is_at(self._path, self._handle)


def _is_at(path: Path, handle: int) -> bool:
    try:
        return os.path.samestat(path.stat(), os.fstat(handle))
    except OSError:
        return False


def _take(handle: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


def _release(path: Path, handle: int, owner: int) -> None:
    # A forked child that exits must leave its parent's lock alone.
    if os.getpid() == owner and _is_at(path, handle):
        with suppress(OSError):
            path.unlink()
    os.close(handle)
