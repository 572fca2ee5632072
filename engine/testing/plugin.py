"""The pytest plug-in. It imports the engine only when a test asks for it."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, NoReturn

import pytest

if TYPE_CHECKING:
    from collections.abc import Iterator
    from pathlib import Path

    from .stage import Stage

_SECTION = re.compile(rb'"(?:pack|locations|things|characters)"\s*:\s*\{', re.IGNORECASE)


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    is_ours = file_path.suffix == ".transcript" and _is_beside_a_pack(file_path)
    return TranscriptFile.from_parent(parent, path=file_path) if is_ours else None


def _is_beside_a_pack(transcript: Path) -> bool:
    """Told by the look of the files, since a pack that has a fault must fail its tests rather than lose them."""
    folder = transcript.parent.parent if transcript.parent.name.lower() == "tests" else transcript.parent
    files = [one for one in (transcript.with_suffix(".json"), *folder.iterdir()) if one.is_file()]
    texts = (one.read_bytes().replace(b"\0", b"") for one in files if one.suffix.lower() == ".json")
    return any(one.stem.lower() == "players" for one in files) or any(map(_SECTION.search, texts))


class TranscriptFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield TranscriptTest.from_parent(self, name=self.path.stem)


class TranscriptTest(pytest.Item):
    def runtest(self) -> None:
        from ..packs.faults import PackError
        from ..workbench.replaying import replay_file

        try:
            trouble = replay_file(self.path).difference()
        except PackError as error:
            trouble = str(error)
        if trouble:
            pytest.fail(trouble, pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.path.name


@pytest.fixture
def unit_guard(monkeypatch: pytest.MonkeyPatch) -> None:
    """Fails a test that parses JSON, loads a pack or runs discovery."""

    def forbid(*_: object, **__: object) -> NoReturn:
        pytest.fail("A unit test must not parse JSON or run discovery: build its world with the `stage` fixture.")

    engine = __name__.rpartition(".testing")[0]
    for target in (
        "json.decoder.JSONDecoder.raw_decode",
        "msgspec.json.decode",
        f"{engine}.packs.loading.find_packs",
        f"{engine}.discovery.catalogue.modules_of",
        f"{engine}.discovery.catalogue.Catalogue.vocabulary",
    ):
        monkeypatch.setattr(target, forbid)


@pytest.fixture
def stage(unit_guard: None) -> Stage:
    """An empty world with one place, and a bus with no listeners."""
    from .stage import Stage

    return Stage()
