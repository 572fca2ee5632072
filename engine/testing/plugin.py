"""The pytest plug-in. It imports the engine only when a test asks for it."""

from __future__ import annotations

from typing import TYPE_CHECKING, NoReturn

import pytest

if TYPE_CHECKING:
    from .stage import Stage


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
