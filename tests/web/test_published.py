"""Published games, on the real runtime. It is fetched by npm and pip, and kept in pytest's cache."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from questbus import Game
from questbus.engine.cli import main
from questbus.engine.publishing import runtime, snapshot

HUT = {"pack": {"name": "Hut", "format": 2}, "locations": {"Hut": {"contains": ["rope", "café mug"]}}}
NO_LOCKS = "delete Navigator.prototype.locks"
REFUSED = "indexedDB.open = () => { throw new DOMException('', 'SecurityError') }"
FULL = """
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...given) {
        if (window.isFull) throw new DOMException("", "QuotaExceededError");
        return put.apply(this, given);
    }
"""


@pytest.fixture
def publish(request, monkeypatch, tmp_path, lacking, chromium):
    cache = request.config.cache.mkdir(f"pyodide-{runtime.PYODIDE}")
    for module in (runtime, snapshot):
        monkeypatch.setattr(module, "cache_folder", lambda: cache)
    monkeypatch.setenv(runtime.MIRROR, tmp_path.as_uri())
    try:
        runtime.runtime(None, print)
    except runtime.PublishError as error:
        lacking(str(error))

    def publish(pack, name):
        if isinstance(pack, dict):
            # As an old Windows editor would save it.
            (tmp_path / "hut.json").write_text(json.dumps(pack, ensure_ascii=False), "cp1252")
            pack = tmp_path / "hut.json"
        assert main(["publish", str(pack), "-o", str(tmp_path / name)]) == 0
        return tmp_path / name

    return publish


@pytest.mark.slow
def test_cloak_is_won_from_one_file_across_a_restart(publish, chromium, tab, tmp_path):
    address = publish("cloak", "cloak.html").as_uri()
    kind, options = chromium
    with kind.launch_persistent_context(tmp_path / "profile", offline=True, **options) as profile:
        player = tab(address, profile=profile)
        player.sees("Sleet drives you")
        player.type("west")
        player.line.fill("half a li")
        expect(player.page.get_by_role("progressbar")).to_be_visible()
        player.sees("Cloakroom")
        expect(player.line).to_have_value("half a li")
        player.line.fill("")
        player.do("velvet cloak worn", "Put on…")
        player.sees("Choose")
        player.press("brass hook")
        player.sees("score rises")
        assert player.asked == [address]
    with kind.launch_persistent_context(tmp_path / "profile", offline=True, **options) as profile:
        player = tab(address, profile=profile)
        player.sees("Your game goes on")
        assert player.story.inner_text().count("Sleet drives you") == 1
        expect(player.story).to_contain_text("score rises")
        for way, reply in (("east", "Foyer"), ("south", "sawdust")):
            player.press(way)
            player.sees(reply)
        player.do("message", "Read")
        player.sees("You have won.")


@pytest.mark.slow
def test_an_edited_and_renamed_game_keeps_its_saves_on_any_host(publish, host, tab, tmp_path):
    site = publish(HUT, "site")
    assert "Mozilla Public License" in (site / "licences.txt").read_text("utf-8")
    address = host(site)
    player = tab(address)
    player.play("take cafe mug", "You take the café mug")
    player.play("take rope. save one", "Saved")
    edited = {"pack": {"name": "Cabin", "was": "Hut", "format": 2}, "locations": {"Hut": {"contains": ["rope", "axe"]}}}
    publish(edited, "site")
    player.page.reload()
    player.sees("Your game goes on")
    player.play("load one anyway", "axe")
    player.press("Saves")
    shutil.copy(player.download("Export"), tmp_path / "mine.save")
    with Game(edited, save=tmp_path / "mine.save") as game:
        assert game.send("drop rope").ok
    assert player.violations() == []
    assert all(asked.startswith((address, "blob:")) for asked in player.asked)
    expect(tab((site / "index.html").as_uri()).notices).to_contain_text("must be opened from a web server")


@pytest.mark.slow
def test_a_second_tab_is_told_and_loses_nothing(publish, host, tab):
    address = host(publish(Path(__file__).parents[1] / "release/packs/emberwick", "site"))
    first = tab(address, "phone")
    first.play("take torch", "You take the torch")
    second = tab(address, profile=first.page.context)
    expect(second.notices).to_contain_text("open in another tab")
    first.play("save one", "Saved")
    second.press("Play here")
    expect(first.notices).to_contain_text("open in another tab")
    second.play("take pail", "You take the pail")
    second.page.close()
    first.sees("Your game goes on")
    first.play("i", "a torch and a pail")
    first.play("saves", "one")


@pytest.mark.slow
def test_with_no_locks_a_stale_tab_cannot_overwrite(publish, host, tab):
    address = host(publish(HUT, "site"))
    first = tab(address, script=NO_LOCKS)
    first.play("take rope", "You take the rope")
    second = tab(address, profile=first.page.context, script=NO_LOCKS)
    second.play("take mug", "You take the café mug")
    first.type("drop rope")
    expect(first.notices).to_contain_text("gone on in another tab")
    expect(first.story).not_to_contain_text("You drop")


@pytest.mark.slow
def test_storage_that_is_refused_or_full_is_told_of(publish, host, tab):
    address = host(publish(HUT, "site"))
    player = tab(address, script=REFUSED)
    player.play("take rope", "You take the rope")
    expect(player.notices).to_contain_text("will not keep the game")
    player = tab(address, script=FULL)
    player.play("i", "carry nothing")
    player.page.evaluate("window.isFull = true")
    player.play("take rope. save one", "Saved")
    expect(player.notices).to_contain_text("storage is full")
    player.page.evaluate("window.isFull = false")
    player.play("i", "rope")
    expect(player.notices).to_be_empty()
    player.page.reload()
    player.type("load one anyway")
    player.play("drop rope", "You drop the rope")


@pytest.mark.slow
def test_with_no_node_the_browser_takes_a_snapshot_for_next_time(publish, host, tab, monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(snapshot, "cache_folder", lambda: tmp_path)
    with monkeypatch.context() as bare:
        bare.setenv("PATH", "")
        site = publish(HUT, "site")
    assert "Node.js is not installed" in capsys.readouterr().err
    player = tab(host(site))
    with player.page.expect_worker(lambda _: len(player.page.workers) > 1) as preparing:
        player.play("take rope", "You take the rope")
    with preparing.value.expect_event("close", timeout=240_000):
        pass
    player.play("i", "rope")
    player.page.reload()
    player.play("drop rope", "You drop the rope")
    player.page.wait_for_timeout(500)
    assert len(player.page.workers) == 1
