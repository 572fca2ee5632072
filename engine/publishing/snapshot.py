"""A snapshot of Pyodide's memory with the game loaded, so that a page need not do that. Node.js makes it."""

import shutil
import subprocess
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from ..frontends.web.page import CLIENT
from .runtime import cache_folder, keep, run

_WITHOUT = "So the first visit will take some seconds longer, while the browser loads the engine from source."
_MOST_CACHED = 4


def snapshot(digest: str, archives: Sequence[bytes], say: Callable[[str], None]) -> bytes | None:
    """An archive to lay over the others. It is cached under their `digest`."""
    cached = cache_folder() / f"{digest}.snapshot"
    if cached.is_file():
        return cached.read_bytes()
    if (node := shutil.which("node")) is None:
        say(f"Node.js is not installed. {_WITHOUT}")
        return None
    say("Preparing the game for a quick start.")
    with TemporaryDirectory() as scratch:
        names = [Path(scratch, f"{at}.bin") for at in range(len(archives))]
        for name, data in zip(names, archives, strict=True):
            name.write_bytes(data)
        script = shutil.copy(Path(__file__).with_name("snapshot.mjs"), scratch)
        shutil.copy(CLIENT / "worker.js", Path(scratch, "worker.mjs"))
        try:
            run([node, script, *map(str, names)])
        except (OSError, subprocess.SubprocessError) as error:
            said = (getattr(error, "stderr", b"") or b"").decode(errors="replace").strip()
            say(f"Node.js could not run the engine: {said[-500:] or error}\n{_WITHOUT}")
            return None
        made = Path(scratch, "snapshot.bin").read_bytes()
    # A cache that cannot be written costs only time.
    with suppress(OSError):
        keep(cached, made)
        for old in sorted(cached.parent.glob("*.snapshot"), key=lambda path: path.stat().st_mtime)[:-_MOST_CACHED]:
            old.unlink()
    return made
