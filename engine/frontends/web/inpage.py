"""What a published page's worker calls, on Pyodide."""

import importlib.util
import json
import marshal
import sys
from collections.abc import Mapping
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from ...game import Turn
from ...game.session import Session
from ...packs.gc_pause import gc_paused
from ...store import SaveError
from ...store.database import SaveFile, read
from ...store.paths import SUFFIX
from ..playing import Playing
from .protocol import VERSION, ProtocolError, decode, encode
from .solo import Solo, as_a_copy

# In the game's folder: the packs to load, in order.
PACK_LIST = ".packs"
_LIVE = f"autosave{SUFFIX}"


class InPage:
    """The folder of saves is in memory, so each answer comes with the files that the page must store."""

    protocol = VERSION

    def __init__(self, game: str, saves: str) -> None:
        self._saves = Path(saves)
        self._stored = self._files()
        names = json.loads(Path(game, PACK_LIST).read_bytes())
        with gc_paused():
            self._solo = _resume([Path(game, name) for name in names], self._saves / _LIVE)

    def receive(self, request: str) -> tuple[str, list[tuple[str, bytes | None]]]:
        """The replies, and each file that has changed, with None for one that is gone."""
        try:
            replies = self._solo.receive(decode(request))
        except ProtocolError as error:
            replies = [error.bye]
        before, self._stored = self._stored, self._files()
        names = sorted({*before, *self._stored})
        return encode(replies), [
            (one, self._stored.get(one)) for one in names if before.get(one) != self._stored.get(one)
        ]

    def _files(self) -> dict[str, bytes]:
        return {path.name: path.read_bytes() for path in self._saves.iterdir() if not path.name.endswith("-shm")}


class _Saved(Playing):
    def __init__(self, packs: list[Path], save: Path) -> None:
        super().__init__(Session(packs))
        self._save = save

    def open(self) -> Turn:
        return self.session.begin(None, self._save)


def _resume(packs: list[Path], save: Path) -> Solo:
    """A player has no other way to the file, so a save that cannot be resumed is set aside, and play goes on."""
    playing = _Saved(packs, save)
    try:
        return Solo(playing)
    except SaveError as error:
        playing.session.keeper.close()
        aside = next(path for number in count(1) if not (path := save.with_stem(f"set aside {number}")).exists())
        for path in list(save.parent.glob(f"{_LIVE}*")):
            path.rename(aside.with_name(path.name.replace(_LIVE, aside.name)))
        with suppress(SaveError), closing(SaveFile(aside)) as file:
            file.replace(as_a_copy(read(aside), "from another edition of the game"))
        solo = Solo(_Saved(packs, save))
        solo.view.tell(f'{error.cause}. It is kept as "{aside.stem}", and this is a new game.')
        return solo


def archive(files: Mapping[str, bytes]) -> bytes:
    """As `worker.js` reads it, once it is gzipped."""
    return json.dumps([(path, len(data)) for path, data in files.items()]).encode() + b"\n" + b"".join(files.values())


def bytecode() -> bytes:
    """An archive of this Python's bytecode for the engine, and for whatever else a game turns out to import."""
    with TemporaryDirectory() as folder:
        Path(folder, "game.json").write_text('{"pack": {"format": 2}, "locations": {"Cell": {"contains": "rope"}}}')
        Path(folder, PACK_LIST).write_text('["game.json"]')
        (saves := Path(folder, "saves")).mkdir()
        game = InPage(folder, str(saves))
        for line in ("take rpoe", "xyzzy", "hint", "save one"):
            game.receive(json.dumps({"type": "line", "text": line}))
    imported = {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}
    sources = {*map(Path, imported), *Path(__file__).parents[3].rglob("*.py")}
    return archive({f"{path}c": _compiled(path) for path in sorted(sources) if path.suffix == ".py" and path.exists()})


def _compiled(source: Path) -> bytes:
    """With no source beside it, the twelve bytes that would describe the source are not looked at."""
    code = compile(source.read_bytes(), str(source), "exec", dont_inherit=True)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
