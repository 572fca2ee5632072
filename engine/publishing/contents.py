"""The files that a published game's Python sees, by their paths there."""

import json
import os
from collections.abc import Iterator
from importlib import metadata
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

from ... import __file__ as _init
from ... import __version__
from ..discovery.catalogue import PLUGIN_GROUP
from ..frontends.web.inpage import PACK_LIST
from ..packs.finding import BUNDLED, CORE, STANDARD, Pack
from .runtime import ABI, PYODIDE, PublishError, Runtime

Files = dict[str, bytes]

_LIBRARY, _SITE = "/stdlib", "/packages"
_OURS, _GAME = f"{_SITE}/questbus", "/game"
# What the engine imports in a page. Each is pure Python, or has a fallback that is.
_DEPENDENCIES = ("blinker", "charset_normalizer", "platformdirs", "rapidfuzz")
_LEFT_OUT = ("engine/cli/", "engine/publishing/", "engine/server/", "engine/testing/", "engine/frontends/web/client/")
_EMPTY_ZIP = b"PK\5\6" + bytes(18)
_NO_PACKAGES = {"info": {"abi_version": ABI}, "packages": {}}


def pyodide_files(runtime: Runtime) -> Files:
    """The standard library is laid out as files, so that none need be written that a snapshot has imported."""
    own = {**runtime.core, "python_stdlib.zip": _EMPTY_ZIP, "pyodide-lock.json": json.dumps(_NO_PACKAGES).encode()}
    package = {name: data for name, data in _unzipped(runtime.wheel) if name.endswith((".py", ".so"))}
    # Pyodide fetches a compiled module before there are any files, and Python then looks for it among them.
    own |= {PurePosixPath(name).name: data for name, data in package.items() if name.endswith(".so")}
    return {
        **{f"/runtime/{name}": data for name, data in own.items()},
        **{f"{_LIBRARY}/{name}": data for name, data in _unzipped(runtime.core["python_stdlib.zip"])},
        **{f"{_SITE}/{name}": data for name, data in package.items()},
    }


def engine_files() -> Files:
    """The installed engine, with its plug-ins."""
    root = BUNDLED.parent
    files = {f"{_OURS}/__init__.py": Path(_init).read_bytes()}
    for folder in ("engine", "events", "commands", "listeners", f"content/{CORE}", f"content/{STANDARD}"):
        found = ((f"{folder}/{name}", path) for name, path in _walk(root / folder))
        files |= {f"{_OURS}/{name}": path.read_bytes() for name, path in found if not name.startswith(_LEFT_OUT)}
    for name in _DEPENDENCIES:
        files |= {path: data for path, data in _package(name).items() if path.endswith(".py")}
    for name in {point.module.partition(".")[0] for point in plugins()}:
        files |= _package(name)
    points = "".join(f"{point.name} = {point.value}\n" for point in plugins())
    files[f"{_SITE}/plugins-0.dist-info/entry_points.txt"] = f"[{PLUGIN_GROUP}]\n{points}".encode()
    return dict(sorted(files.items()))


def plugins() -> list[metadata.EntryPoint]:
    return sorted(metadata.entry_points(group=PLUGIN_GROUP), key=lambda point: point.value)


def game_files(packs: list[Pack]) -> Files:
    """Only the files that were loaded, laid out so that each pack still finds those that it needs."""
    paths = [pack.path.resolve() for pack in packs if pack.path]
    own = [path.parent for path in paths if not path.is_relative_to(BUNDLED.resolve())]
    homes = {BUNDLED.resolve(): f"{_OURS}/content", **({Path(os.path.commonpath(own)): _GAME} if own else {})}
    files, listed = {}, []
    for pack, path in zip(packs, paths, strict=True):
        if any(source.is_library for source in pack.sources) or pack.path is None:
            continue
        home = next(home for home in homes if path.is_relative_to(home))
        listed.append(there := PurePosixPath(homes[home], *path.relative_to(home).parts))
        for source in (Path(source.name) for source in pack.sources):
            # A roster is one source, of several files.
            for file in (
                sorted(one for one in source.iterdir() if one.suffix.lower() == ".txt") if source.is_dir() else [source]
            ):
                files[str(there.joinpath(*file.relative_to(pack.path).parts))] = file.read_bytes()
    return files | {f"{_GAME}/{PACK_LIST}": json.dumps(list(map(str, listed))).encode()}


def licences(runtime: Runtime) -> str:
    """Those of all that is carried."""
    folder = Path(__file__).with_name("licences")
    texts = {path.stem: path.read_text("utf-8") for path in sorted(folder.glob("*.txt"))}
    texts["msgspec"] = "\n".join(data.decode() for name, data in _unzipped(runtime.wheel) if "LICENSE" in name)
    for carried in (*map(metadata.distribution, _DEPENDENCIES), *(point.dist for point in plugins() if point.dist)):
        notices = (file for file in carried.files or () if file.name.upper().startswith(("LICEN", "COPYING")))
        texts[f"{carried.name} {carried.version}"] = "\n".join(file.read_text("utf-8") for file in notices)
    preface = (
        f"This game runs on questbus {__version__} and on Pyodide {PYODIDE}, whose source is at\n"
        f"https://github.com/pyodide/pyodide/tree/{PYODIDE}. The game itself belongs to its author.\n"
    )
    return "\n".join([preface, *(f"==== {name} ====\n\n{text.strip()}\n" for name, text in texts.items() if text)])


def _package(name: str) -> Files:
    spec = find_spec(name)
    if spec is None or not (spec.submodule_search_locations or spec.origin):
        raise PublishError(f"{name} is not installed, so it cannot be carried.")
    if not spec.submodule_search_locations:
        return {f"{_SITE}/{name}.py": Path(str(spec.origin)).read_bytes()}
    found = (pair for folder in spec.submodule_search_locations for pair in _walk(Path(folder)))
    return {f"{_SITE}/{name}/{inner}": path.read_bytes() for inner, path in found if path.suffix not in (".so", ".pyd")}


def _walk(folder: Path) -> Iterator[tuple[str, Path]]:
    for path in folder.rglob("*"):
        inner = path.relative_to(folder)
        if path.is_file() and not any(part.startswith((".", "__pycache__")) for part in inner.parts):
            yield inner.as_posix(), path


def _unzipped(data: bytes) -> Iterator[tuple[str, bytes]]:
    with ZipFile(BytesIO(data)) as archive:
        yield from ((entry.filename, archive.read(entry)) for entry in archive.infolist() if not entry.is_dir())
