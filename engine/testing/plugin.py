"""The pytest plug-in. It imports the engine only when a test asks for it."""

from __future__ import annotations

from typing import TYPE_CHECKING, NoReturn

import pytest

if TYPE_CHECKING:
    from collections.abc import Iterator
    from pathlib import Path

    from .stage import Stage


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    return TranscriptFile.from_parent(parent, path=file_path) if file_path.suffix == ".transcript" else None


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
