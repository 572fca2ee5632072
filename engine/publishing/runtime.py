"""Pyodide, and msgspec built for it: fetched once, checked against pinned hashes, and cached."""

import http.client
import os
import shutil
import subprocess
import sys
import tarfile
import urllib.request
from collections.abc import Callable, Iterable
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from platformdirs import user_cache_path

PYODIDE = "314.0.8"
# Where Pyodide publishes itself, unless this variable names a mirror.
ADDRESS, MIRROR = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE}/full/", "QUESTBUS_PYODIDE_URL"
_PYTHON, ABI, _MSGSPEC = "3.14", "2026_0", "0.23.0"
_PLATFORM = f"pyemscripten_{ABI}_wasm32"
CORE = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
# Either will do: msgspec's own wheel, or the one that Pyodide publishes.
_TAGS = f"cp314-cp314-{_PLATFORM}"
WHEELS = {
    f"msgspec-{_MSGSPEC}-{_TAGS}.whl": "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831",
    f"msgspec-0.20.0-{_TAGS}.whl": "2a4075cee8afc2c0424c63ae1a9b0655e727478df7fa2eb78f86f846fc5fb4bd",
}
_PATIENCE, _LARGEST = 300, 50_000_000


class PublishError(Exception):
    """The message is whole sentences, and names the cause."""


class Runtime(NamedTuple):
    core: dict[str, bytes]
    wheel: bytes


def cache_folder() -> Path:
    return user_cache_path("questbus", appauthor=False) / f"pyodide-{PYODIDE}"


def runtime(copy: Path | None, say: Callable[[str], None]) -> Runtime:
    """From the folder `copy`, or else from the cache, which is filled as need be. Raises `PublishError`."""
    folder = copy or cache_folder()
    found = _sound(folder)
    if copy is not None and (missing := _missing(found)):
        trouble = [f"{name} {'is not the pinned one' if (copy / name).exists() else 'is missing'}" for name in missing]
        raise PublishError(f"{copy} is no copy of Pyodide {PYODIDE} with msgspec: {', '.join(trouble)}.")
    troubles = []
    for source, fetch in (("npm", _from_npm), ("pip", _from_pip), (_address(), _from_address)):
        with TemporaryDirectory() as scratch:
            try:
                if not fetch(_missing(found), Path(scratch), say):
                    continue
            except (
                OSError,
                ValueError,
                subprocess.SubprocessError,
                tarfile.TarError,
                http.client.HTTPException,
            ) as error:
                troubles.append(f"From {source}: {_cause(error)}.")
            found |= (sound := _sound(Path(scratch)))
            wrong = [name for name in CORE | WHEELS if name not in sound and Path(scratch, name).exists()]
            troubles += [f"From {source}: {name} does not match its pinned hash." for name in wrong]
        for name, data in sound.items():
            keep(folder / name, data)
    if _missing(found):
        raise PublishError("\n".join(["The runtime could not be fetched.", *troubles, "--runtime DIR takes a copy."]))
    return Runtime({name: found[name] for name in CORE}, next(found[name] for name in WHEELS if name in found))


def keep(path: Path, data: bytes) -> None:
    """At one stroke, so that nobody reads half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    fresh = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        fresh.write_bytes(data)
        fresh.replace(path)
    finally:
        fresh.unlink(missing_ok=True)


def _sound(folder: Path) -> dict[str, bytes]:
    pinned = CORE | WHEELS
    present = {name: (folder / name).read_bytes() for name in pinned if (folder / name).is_file()}
    return {name: data for name, data in present.items() if sha256(data).hexdigest() == pinned[name]}


def _missing(found: Iterable[str]) -> list[str]:
    return [name for name in CORE if name not in found] + [next(iter(WHEELS))] * WHEELS.keys().isdisjoint(found)


def _address() -> str:
    return os.environ.get(MIRROR, ADDRESS).rstrip("/") + "/"


def _from_npm(missing: list[str], into: Path, say: Callable[[str], None]) -> bool:
    if CORE.keys().isdisjoint(missing) or (npm := shutil.which("npm")) is None:
        return False
    say(f"Fetching Pyodide {PYODIDE} with npm, once.")
    run([npm, "pack", f"pyodide@{PYODIDE}", "--ignore-scripts", "--pack-destination", str(into)])
    with tarfile.open(into / f"pyodide-{PYODIDE}.tgz") as tar:
        for member in tar:
            if (name := member.name.removeprefix("package/")) in CORE and (file := tar.extractfile(member)):
                (into / name).write_bytes(file.read(_LARGEST))
    return True


def _from_pip(missing: list[str], into: Path, say: Callable[[str], None]) -> bool:
    if WHEELS.keys().isdisjoint(missing):
        return False
    say("Fetching msgspec for the browser with pip, once.")
    target = ["--only-binary=:all:", "--python-version", _PYTHON, "--platform", _PLATFORM]
    run([sys.executable, "-m", "pip", "download", f"msgspec=={_MSGSPEC}", "--no-deps", "--dest", str(into), *target])
    return True


def _from_address(missing: list[str], into: Path, say: Callable[[str], None]) -> bool:
    for name in missing:
        published = name if name in CORE else list(WHEELS)[-1]
        say(f"Fetching {_address()}{published}, once.")
        with urllib.request.urlopen(_address() + published, timeout=60) as response:
            (into / published).write_bytes(response.read(_LARGEST))
    return bool(missing)


def run(command: list[str]) -> None:
    subprocess.run(command, check=True, capture_output=True, stdin=subprocess.DEVNULL, timeout=_PATIENCE)


def _cause(error: Exception) -> str:
    said = error.stderr.decode(errors="replace") if isinstance(error, subprocess.CalledProcessError) else ""
    lines = [line for line in said.splitlines() if "error" in line.lower()] or said.splitlines()
    return (lines[0] if lines else str(error)).strip().rstrip(".")
