"""Writes a published game: one page, with the engine inside it or in files beside it."""

import gzip
import json
import re
from base64 import b64encode
from collections.abc import Callable
from hashlib import blake2b
from pathlib import Path

from ..frontends.web.page import CLIENT, PUBLISHED_POLICY, as_script, page
from ..frontends.web.protocol import Reply
from ..packs.loading import Loaded
from .contents import Files, engine_files, game_files, licences, plugins, pyodide_files
from .runtime import PublishError, Runtime, keep
from .snapshot import snapshot

_MARK = '<meta name="generator" content="questbus">'
_INDEX, _LICENCES = "index.html", "licences.txt"
_ARCHIVE = re.compile(r"(pyodide|engine|packs|snapshot)-[0-9a-f]{16}\.bin")


def is_one_file(path: Path) -> bool:
    return path.suffix.lower() in (".html", ".htm")


def check_target(path: Path) -> None:
    """Raises `PublishError` if publishing there would overwrite what an earlier publishing did not write."""
    if path.exists() and path.is_dir() == is_one_file(path):
        raise PublishError(f"{path} is a {'folder' if path.is_dir() else 'file, and its name does not end in .html'}.")
    index = path if is_one_file(path) else path / _INDEX
    ours = index.exists() and _MARK.encode() in index.read_bytes()[:5000]
    for taken in (index, *[path / _LICENCES] * (not is_one_file(path))):
        if not ours and taken.exists() and taken.stat().st_size:
            raise PublishError(
                f"{taken} is not a published game's, and is left as it is. Remove it, or choose another path."
            )


def publish(loaded: Loaded, opening: list[Reply], runtime: Runtime, path: Path, say: Callable[[str], None]) -> int:
    """Returns the number of bytes written."""
    if carried := plugins():
        say(f"Carrying the installed plug-ins: {', '.join(point.name for point in carried)}.")
    archives = {
        "pyodide": _packed(pyodide_files(runtime)),
        "engine": _packed(engine_files()),
        "packs": _packed(game_files(loaded.packs)),
    }
    engine = _digest(b"".join((*archives.values(), (CLIENT / "worker.js").read_bytes())))
    if prepared := snapshot(engine, list(archives.values()), say):
        archives["snapshot"] = prepared
    # A file is named for what is in it, so no cache can mix two editions.
    beside = {} if is_one_file(path) else {f"{name}-{_digest(data)}.bin": data for name, data in archives.items()}
    inside = archives if is_one_file(path) else {}
    listed = [
        *({"url": name, "size": len(data)} for name, data in beside.items()),
        *({"element": name, "size": len(data)} for name, data in inside.items()),
    ]
    notices = licences(runtime)
    settings = {
        "opening": opening,
        "licences": notices,
        "engine": {"id": engine, "hasSnapshot": bool(prepared), "archives": listed},
    }
    # The client starts as soon as it is read, so the story does not wait for the megabytes that follow.
    blocks = (
        f'<script id="{name}" type="text/plain">{b64encode(data).decode()}</script>' for name, data in inside.items()
    )
    tail = "\n".join(['<script type="module" async>import "questbus/main.js";</script>', *blocks])
    html = page(loaded, head=_head(), tail=tail, settings=settings).encode()
    if is_one_file(path):
        keep(path, html)
        return len(html)
    files = {**beside, _INDEX: html, _LICENCES: notices.encode()}
    for name, data in files.items():
        keep(path / name, data)
    for old in path.iterdir():
        if _ARCHIVE.fullmatch(old.name) and old.name not in files:
            old.unlink()
    return sum(map(len, files.values()))


def _head() -> str:
    """Each module is a data URL, which has no folder for "./" to stand for, so the import map names them."""
    modules = {}
    for path in sorted(CLIENT.glob("*.js")):
        source = path.read_bytes().replace(b' from "./', b' from "questbus/')
        modules[f"questbus/{path.name}"] = f"data:text/javascript;base64,{b64encode(source).decode()}"
    return "\n".join(
        [
            _MARK,
            f'<meta http-equiv="Content-Security-Policy" content="{PUBLISHED_POLICY}">',
            f"<style>{(CLIENT / 'style.css').read_text('utf-8')}</style>",
            f'<script type="importmap">{as_script({"imports": modules})}</script>',
        ]
    )


def _packed(files: Files) -> bytes:
    """As `worker.js` unpacks it."""
    index = json.dumps([(path, len(data)) for path, data in files.items()]).encode()
    return gzip.compress(b"".join((index, b"\n", *files.values())), compresslevel=6, mtime=0)


def _digest(data: bytes) -> str:
    return blake2b(data, digest_size=8).hexdigest()
