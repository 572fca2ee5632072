"""From the packs that were asked for to every file to read, with what they need before them."""

import os
import sys
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from ..world.words import key_of, quote, suggest
from .faults import Fault, PackError
from .json_files import read_json
from .source import Source, Trail

PackSpec = str | os.PathLike[str] | Mapping[str, Any]

FORMATS = (1, 2)
BUNDLED = Path(__file__).parents[2] / "content"
CORE, STANDARD = "core", "standard"
# A folder of small packs that are each played alone.
_EXAMPLES = "interactions"
_DEEPEST = 64


class Pack(NamedTuple):
    name: str
    # None for a pack that was given as a dictionary.
    path: Path | None
    sources: list[Source]


def bundled_packs() -> list[str]:
    found = (path.stem for path in BUNDLED.iterdir() if path.suffix == ".json" or path.is_dir())
    return sorted(name for name in found if name != _EXAMPLES)


def find_packs(specs: Sequence[PackSpec]) -> tuple[list[Pack], list[Fault]]:
    """The packs in loading order, each only once, and the faults met on the way.

    `core` is first. `standard` is second, if any pack has format 2.
    """
    finder = _Finder()
    finder.add(BUNDLED / CORE)
    for spec in specs:
        if isinstance(spec, Mapping):
            finder.add_data(spec)
            continue
        try:
            path = locate(os.fspath(spec))
        except PackError as error:
            finder.faults += error.faults
        else:
            finder.add(path)
    if any(source.format > 1 for pack in finder.packs for source in pack.sources):
        finder.add(BUNDLED / STANDARD)
    return sorted(finder.packs, key=lambda pack: not _is_library(pack)), finder.faults


def _is_library(pack: Pack) -> bool:
    return pack.name in (CORE, STANDARD) and pack.path is not None and pack.path.resolve().parent == BUNDLED.resolve()


def locate(name: str) -> Path:
    """The file or folder that a pack's name stands for. Raises `PackError`."""
    if (path := _look_for(name, Path())) is None:
        hint = suggest(name, bundled_packs()) or f" The bundled packs are {', '.join(bundled_packs())}."
        raise PackError([Fault(name, 1, 1, f"There is no such file, folder or bundled pack.{hint}")])
    return path


def _look_for(name: str, beside: Path) -> Path | None:
    if not name or "\0" in name:
        return None
    plain = key_of(name)
    bundled = [BUNDLED / plain, BUNDLED / f"{plain}.json"] if plain in bundled_packs() else []
    return next((path for path in (beside / name, beside / f"{name}.json", *bundled) if os.path.exists(path)), None)  # noqa: PTH110


def _setting(source: Source, name: str) -> tuple[Any, Trail]:
    """One value of the `pack` section, which is needed before the rest is read."""
    for section, entries in source.data.items() if isinstance(source.data, dict) else ():
        for key, value in entries.items() if key_of(section) == "pack" and isinstance(entries, dict) else ():
            if key_of(key) == name:
                return value, (section, key)
    return None, ()


def _format_of(source: Source) -> int:
    version, trail = _setting(source, "format")
    for known in FORMATS:
        if version is None or str(version).strip() in (str(known), f"{known}.0"):
            return known
    message = f"This pack has format {quote(version)}, and this questbus reads formats 1 and 2."
    raise PackError([source.fault(trail, message)])


class _Finder:
    def __init__(self) -> None:
        self.packs: list[Pack] = []
        self.faults: list[Fault] = []
        self._seen: set[Path] = set()
        self._chain: list[Path] = []

    def add(self, path: Path) -> None:
        whole = path.resolve()
        if whole not in self._seen:
            self._seen.add(whole)
            self._chain.append(whole)
            self._finish(Pack(whole.name.removesuffix(".json"), path, self._read(path)), whole.parent)
            self._chain.pop()

    def add_data(self, data: Mapping[str, Any]) -> None:
        try:
            self._finish(Pack("game", None, [Source("<dict>", _as_json(data, 0))]), Path())
        except ValueError as error:
            self.faults.append(Fault("<dict>", 1, 1, str(error)))

    def _read(self, path: Path) -> list[Source]:
        files = [path]
        if path.is_dir():
            found = (one for one in path.rglob("*") if one.suffix.lower() == ".json" and not one.is_dir())
            shown = (one for one in found if not any(part[0] == "." for part in one.relative_to(path).parts))
            files = sorted(
                (one for one in shown if not one.name.endswith("schema.json")), key=lambda one: str(one).lower()
            )
        sources, read = [], _read_bundled if path.parent == BUNDLED else read_json
        for file in files or [path]:
            try:
                sources.append(read(file) if files else _read_roster(path))
                self.faults += sources[-1].faults
            except PackError as error:
                self.faults += error.faults
        return sources

    def _finish(self, pack: Pack, beside: Path) -> None:
        newest, is_library = max(map(_format_of, pack.sources), default=1), _is_library(pack)
        pack.sources[:] = [source._replace(format=newest, is_library=is_library) for source in pack.sources]
        for source in pack.sources:
            needs, trail = _setting(source, "needs")
            for at, name in enumerate(needs if isinstance(needs, list) else [needs]):
                if isinstance(name, str):
                    self._need(name, beside, source, (*trail, at))
        self.packs.append(pack)

    def _need(self, name: str, beside: Path, source: Source, trail: Trail) -> None:
        near = {path.stem: path for path in beside.glob("*") if path.suffix == ".json" or path.is_dir()}
        path = _look_for(name, beside) or next((near[stem] for stem in near if key_of(stem) == key_of(name)), None)
        if path is None:
            hint = suggest(name, [*near, *bundled_packs()])
            self.faults.append(
                source.fault(trail, f"No pack called {quote(name)} is beside this one or bundled.{hint}")
            )
        elif (whole := path.resolve()) in self._chain:
            circle = " needs ".join(one.stem for one in (*self._chain[self._chain.index(whole) :], whole))
            self.faults.append(source.fault(trail, f"These packs need each other: {circle}."))
        else:
            self.add(path)


def _read_bundled(file: Path) -> Source:
    """Games share the data, which loading never changes."""
    status = file.stat()
    return _read_version(file, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=256)
def _read_version(file: Path, *_version: int) -> Source:
    return read_json(file)


def _read_roster(folder: Path) -> Source:
    from .roster_files import is_roster, read_roster

    if not is_roster(folder):
        raise PackError([Fault(str(folder), 1, 1, "This folder holds no .json files, and is not a roster.")])
    return Source(str(folder), read_roster(folder))


def _as_json(value: Any, depth: int) -> Any:
    """A copy of a program's own data, held to what a file could say."""
    if depth > _DEEPEST:
        raise ValueError(f"This nests more than {_DEEPEST} levels deep.")
    if isinstance(value, Mapping):
        return {str(key): _as_json(entry, depth + 1) for key, entry in value.items()}
    if isinstance(value, list | tuple):
        return [_as_json(entry, depth + 1) for entry in value]
    if isinstance(value, int | float) and not abs(value) <= sys.float_info.max:
        raise ValueError("A pack holds only finite numbers.")
    if value is None or isinstance(value, str | int | float):
        return value
    raise ValueError(f"A pack holds only JSON data, not {quote(repr(value))}.")
