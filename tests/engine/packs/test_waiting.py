"""The library's sentences are compiled when first needed, and its files are read once."""

import pytest

from questbus.engine.discovery.catalogue import discover
from questbus.engine.packs.faults import Fault, PackError
from questbus.engine.packs.json_files import read_json
from questbus.engine.packs.loading import load, read_condition
from questbus.engine.packs.tasks import Waiting
from questbus.engine.world.reading import Invalid


def cell(version):
    return {"pack": {"format": version}, "locations": {"Cell": {}}}


def made(loaded):
    world = loaded.world
    return set(world.entities), set(world.scripts), set(loaded.reader.tags), repr(world.root.definition.memo)


@pytest.mark.parametrize("pack", [cell(1), cell(2), "emberwick"], ids=["1", "2", "emberwick"])
def test_what_waits_has_no_faults_and_adds_nothing_to_the_world(pack):
    loaded = load([pack], discover().vocabulary())
    before = made(loaded)
    waiting = [one for one in loaded.warnings if isinstance(getattr(one, "__self__", None), Waiting)]
    assert len(waiting) > 100
    assert [fault for one in waiting if (fault := one())] == []
    assert made(loaded) == before


def test_loading_leaves_the_shared_data_as_it_is_in_the_files():
    for pack in load(["emberwick"], discover().vocabulary()).packs:
        for source in pack.sources:
            assert source.data == read_json(type(pack.path)(source.name)).data


def test_a_faulty_sentence_raises_each_time_it_is_needed():
    waiting = Waiting((print, None, (), None), lambda task: [Fault("core.json", 1, 1, "Wrong.")])
    for _ in range(2):
        with pytest.raises(PackError, match="Wrong"):
            waiting()


def test_a_condition_given_after_loading_is_checked_at_once():
    loaded = load([{"pack": {"format": 2}, "locations": {"Cell": {"contains": "sword"}}}], discover().vocabulary())
    for text in ("", "actor has zorb"):
        with pytest.raises(Invalid):
            read_condition(loaded, text)
