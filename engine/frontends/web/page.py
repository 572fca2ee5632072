"""The client's files, with a game's own title, cover and colours filled in."""

import re
from base64 import b64encode
from collections.abc import Mapping
from html import escape
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from ...packs.faults import PackError
from ...packs.loading import Loaded
from ...systems.jacket import AUTHOR, COLOURS, COVER
from ...world.traits import WAS
from ...world.words import key_of, quote

CLIENT = Path(__file__).with_name("client")
LARGEST_COVER = 2_000_000
_PICTURES = {
    "image/png": rb"\x89PNG",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/gif": rb"GIF8",
    "image/webp": rb"RIFF....WEBP",
    "image/svg+xml": rb"(\xef\xbb\xbf)?\s*<.*<svg|<svg",
}
_TYPES = {".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8"}
_POLICY = "default-src 'none'; img-src data:; connect-src 'self'; base-uri 'none'; form-action 'none'"
# What a server sends with each of the files.
HEADERS = {
    "Content-Security-Policy": f"{_POLICY}; script-src 'self'; style-src 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}
# A published game's scripts are all in its page, and Pyodide evaluates the glue of compiled modules.
PUBLISHED_POLICY = f"{_POLICY}; script-src 'unsafe-inline' 'unsafe-eval' data: blob:; style-src 'unsafe-inline'"


class Asset(NamedTuple):
    content_type: str
    body: bytes


def served_files(loaded: Loaded) -> dict[str, Asset]:
    """By path, for a server. The page connects to "socket" beside itself. Raises `PackError` for a bad cover."""
    head = '<link rel="stylesheet" href="style.css"><script type="module" src="main.js"></script>'
    files = {f"/{path.name}": path for path in CLIENT.iterdir() if path.suffix in _TYPES}
    return {
        "/": Asset("text/html; charset=utf-8", page(loaded, head=head).encode()),
        **{name: Asset(_TYPES[path.suffix], path.read_bytes()) for name, path in files.items()},
    }


def page(loaded: Loaded, *, head: str, tail: str = "", settings: Mapping[str, Any] = {}) -> str:
    """`head` and `tail` are markup. Raises `PackError` for a bad cover."""
    world = loaded.world
    game = {
        "title": loaded.name,
        "author": world[AUTHOR],
        "cover": _cover(loaded),
        "colours": world[COLOURS],
        "names": [key_of(name) for name in (loaded.name, *world[WAS])],
        **settings,
    }
    parts = {"title": escape(loaded.name), "game": as_script(game), "head": head, "tail": tail}
    return re.sub(r"\{\{(\w+)\}\}", lambda found: parts[found[1]], (CLIENT / "index.html").read_text("utf-8"))


def as_script(data: object) -> str:
    """JSON that cannot close the element that it stands in."""
    return msgspec.json.encode(data).decode().replace("<", "\\u003c")


def cover_file(loaded: Loaded) -> Path | None:
    """It is found from the file that names it. Raises `PackError` if it leads out of that pack's folder."""
    if not (name := loaded.world[COVER]):
        return None
    source, _ = _where_the_cover_is_named(loaded)
    pack = next(pack for pack in loaded.packs if any(one is source for one in pack.sources))
    folder = pack.path if pack.path and pack.path.is_dir() else Path(source.name).parent
    path = (Path(source.name).parent / name.replace("\\", "/")).resolve()
    if not path.is_relative_to(folder.resolve()):
        raise _fault(loaded, "is outside the pack's folder")
    return path


def _cover(loaded: Loaded) -> str:
    if (path := cover_file(loaded)) is None:
        return ""
    if not path.is_file():
        raise _fault(loaded, "is not a file beside this one")
    if path.stat().st_size > LARGEST_COVER:
        raise _fault(loaded, f"is larger than {LARGEST_COVER // 10**6} MB")
    data = path.read_bytes()
    kind = next((kind for kind, start in _PICTURES.items() if re.match(start, data[:4096], re.DOTALL)), None)
    if kind is None:
        raise _fault(loaded, "is not a PNG, JPEG, GIF, WebP or SVG picture")
    return f"data:{kind};base64,{b64encode(data).decode()}"


def _where_the_cover_is_named(loaded: Loaded) -> tuple[Any, Any]:
    return [
        (entry.source, (*entry.trail, key))
        for section, entry in loaded.entries.of_world
        for key in (entry.raw if section == "pack" and isinstance(entry.raw, dict) else ())
        if key_of(key).lstrip("=") == COVER.name
    ][-1]


def _fault(loaded: Loaded, trouble: str) -> PackError:
    source, trail = _where_the_cover_is_named(loaded)
    return PackError([source.fault(trail, f"The cover {quote(loaded.world[COVER])} {trouble}.")])
