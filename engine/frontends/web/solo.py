"""A game of one's own behind the protocol, with its saves. The page and `play --web` both use it."""

import os
import re
from contextlib import closing
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory

from ...parsing.parser import LONGEST_LINE
from ...store import SaveError
from ...store.database import SaveFile, read
from ...store.paths import LONGEST_NAME, SUFFIX, is_name
from ...store.record import Record, dumps
from ...world.words import key_of, printable, quote
from ..playing import Playing
from .protocol import (
    LARGEST_SAVE,
    VERSION,
    AskSaves,
    AskVerbs,
    Bye,
    Complete,
    Export,
    Failed,
    File,
    Hello,
    Import,
    Line,
    Reply,
    Request,
    Saves,
    SignIn,
    Welcome,
)
from .view import SeatView

_TURNS_KEPT = 2000


class Solo:
    def __init__(self, playing: Playing, *, author: bool = False) -> None:
        self.session, self._playing, self._author = playing.session, playing, author
        self._token = os.urandom(8).hex()
        self.view = SeatView(self.session, author=author, kept=_TURNS_KEPT)
        self.view.answer(playing.open())

    def receive(self, request: Request) -> list[Reply]:
        match request:
            case Hello():
                seen = request.seen if request.token == self._token else 0
                return [
                    Welcome(VERSION, self._token, self.session.loaded.name, author=self._author),
                    *self.view.catch_up(seen),
                ]
            case Line():
                replies = self.view.answer(
                    self._playing.send(request.text), printable(request.text.strip()[:LONGEST_LINE])
                )
                return replies + [Bye("ended", "You have left the game.")] * self._playing.finished
            case Complete() | AskVerbs():
                return [self.view.look_up(request)]
            case SignIn():
                return [Bye("refused", "This game has no accounts.")]
        try:
            return self._with_saves(request)
        except SaveError as error:
            return [Failed(request.id, f"{error.cause}.")]

    def _with_saves(self, request: AskSaves | Export | Import) -> list[Reply]:
        if isinstance(request, Export):
            return [self._export(request)]
        keeper = self.session.keeper
        told = [self._import(request)] if isinstance(request, Import) else []
        return [*told, Saves(request.id, list(keeper.shelf.summaries(keeper.edition).items()))]

    def _export(self, request: Export) -> File:
        keeper, name = self.session.keeper, request.name
        if name and not (is_name(name) and keeper.shelf.has(name)):
            raise SaveError(name, f"There is no save called {quote(name)}")
        record = keeper.shelf.get(name, keeper.edition) if name else as_a_copy(keeper.record(), "exported")
        with TemporaryDirectory() as folder:
            path = Path(folder, f"exported{SUFFIX}")
            with closing(SaveFile(path)) as file:
                file.replace(record)
            return File(request.id, (name or _plain_name(self.session.loaded.name)) + SUFFIX, path.read_bytes())

    def _import(self, request: Import) -> Reply:
        """It goes on the shelf under a name that is free, so nothing is lost by it."""
        keeper = self.session.keeper
        if len(request.data) > LARGEST_SAVE:
            raise SaveError(request.name, f"A save of more than {LARGEST_SAVE // 10**6} MB cannot be imported")
        if not request.data:
            raise SaveError(request.name, "That file is empty")
        with TemporaryDirectory() as folder:
            path = Path(folder, f"imported{SUFFIX}")
            path.write_bytes(request.data)
            record = read(path)
        keeper.edition.check(record, path)
        keeper.read(record, path)
        name, count = (stem := _plain_name(PurePath(request.name).stem)), 1
        while keeper.shelf.has(name) or keeper.shelf.is_live(name):
            name = f"{stem} {(count := count + 1)}"
        keeper.shelf.put(name, as_a_copy(record, "imported"), keeper.edition)
        return self.view.tell(f'Imported as "{name}". To play it, type "load {name}".')


def as_a_copy(record: Record, summary: str) -> Record:
    """Only a save that has a summary is listed and can be loaded. Any other is some game's live file."""
    record.header.setdefault("summary", dumps(summary))
    return record


def _plain_name(text: str) -> str:
    name = " ".join(re.findall(r"\w[\w'-]*", key_of(text)))[: LONGEST_NAME - 4].strip().removesuffix(" anyway")
    return name if is_name(name) else "saved game"
