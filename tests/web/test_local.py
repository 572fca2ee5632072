"""`questbus play --web`, with a browser and without."""

import json
import sys
from http.client import HTTPConnection
from pathlib import Path

import pytest
from playwright.sync_api import expect
from websockets import InvalidStatus
from websockets.sync.client import connect

from questbus import Game
from questbus.engine.cli import main

MARKUP = "<img src=x onerror=alert(1)>"
EMBERWICK = Path(__file__).parents[1] / "release/packs/emberwick"


def status_of(server, path="/", **headers):
    connection = HTTPConnection("127.0.0.1", server.port)
    connection.request("GET", path, headers=headers)
    with connection.getresponse() as response:
        return response.status


def test_only_its_own_page_is_let_in(serve, capsys):
    server = serve("cloak")
    assert [status_of(server, path) for path in ("/", "/main.js", "/../local.py")] == [200, 200, 404]
    assert status_of(server, Host=f"rebound.example:{server.port}") == 403
    socket = f"ws://127.0.0.1:{server.port}/socket"
    for origin in ("http://elsewhere.example", "null", f"http://127.0.0.1:{server.port + 1}"):
        with pytest.raises(InvalidStatus, match="403"):
            connect(socket, origin=origin, proxy=None)
    with connect(socket, origin=server.address.rstrip("/"), proxy=None) as client:
        client.send("nonsense")
        assert json.loads(client.recv())[0]["reason"] == "refused"
    with pytest.raises(SystemExit, match=f"cannot listen on port {server.port}"):
        main(["cloak", "--web", "--no-save", "--no-browser", "--port", str(server.port)])


def test_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "websockets", None)
    with pytest.raises(SystemExit, match=r"pip install '\.\[web\]'"):
        main(["play", "--web"])


def test_emberwick_is_played_on_a_phone_with_no_keyboard(serve, tab):
    player = tab(serve(EMBERWICK).address, "phone")
    player.do("patched cloak", "Equip")
    player.sees("back slot")
    player.do("Pim", "Talk to")
    player.sees("Choose what to ask")
    player.press("the ice")
    expect(player.story.locator(".said").last).to_have_text("the ice")
    player.do("torch", "Take")
    player.press("Gear")
    expect(player.sheet.get_by_role("term")).to_have_count(14)
    player.do("patched cloak", "Unequip")
    player.sees("You unequip")
    player.press("Undo")
    player.press("Journal")
    expect(player.sheet).to_contain_text("First Steps")
    player.press("Close")
    expect(player.story.locator(".reply").last).to_be_in_viewport()
    assert player.page.evaluate("document.documentElement.scrollWidth") == 375
    expect(player.line).not_to_be_focused()


def test_emberwick_is_played_on_a_desktop_with_no_mouse(serve, tab):
    server = serve(EMBERWICK)
    player = tab(server.address)
    keys = player.page.keyboard
    player.sees("Toll House")
    keys.type("take tor")
    keys.press("Tab")
    expect(player.line).to_have_value("take torch")
    keys.press("Enter")
    player.sees("You take the torch.")
    keys.press("ArrowUp")
    expect(player.line).to_have_value("take torch")
    player.play("melt ice. n", "Exits:")
    here = player.page.locator("#side [aria-current]")
    expect(here).not_to_have_text("Toll House")
    keys.press("Tab")
    expect(player.line).not_to_be_focused()
    player.page.locator("#side").get_by_role("button", name="Toll House").press("Enter")
    expect(here).to_have_text("Toll House")
    expect(player.line).to_be_focused()
    assert all(address.startswith(server.address) for address in player.asked)


@pytest.mark.slow
def test_a_screen_reader_is_given_only_new_text(serve, tab):
    player = tab(serve("cloak").address)
    player.sees("Foyer")
    player.story.evaluate(
        "log => new MutationObserver(found => window.changes = [...window.changes ?? [], ...found])"
        ".observe(log, {childList: true, subtree: true, characterData: true, attributes: true})"
    )
    player.play("west", "Cloakroom")
    heard = player.page.evaluate(
        "changes.flatMap(one => one.addedNodes.length && !one.removedNodes.length ? [...one.addedNodes] : [one.target])"
        ".filter(node => node.ariaLive !== 'off').map(node => node.textContent)"
    )
    assert [text[:10] for text in heard] == ["Cloakroom."]


def test_an_author_sees_edits_faults_and_the_trace_and_all_text_is_text(serve, tab, tmp_path):
    def write(description):
        places = {"Cell": {"description": description, "contains": MARKUP, "exits": {"north": "Yard"}}, "Yard": {}}
        pack.write_text(json.dumps({"pack": {"name": MARKUP, "author": MARKUP}, "locations": places}))

    pack = tmp_path / "game.json"
    write("Damp.")
    author = tab(serve(pack, "--author").address)
    expect(author.page.locator("#side").get_by_role("button", name="Yard")).to_be_visible()
    author.do(MARKUP, "Take")
    author.sees(f"You take the {MARKUP}")
    pack.write_text('{"locations": }')
    expect(author.notices).to_contain_text("game.json:1:15")
    write("Dry.")
    author.sees("Dry.")
    expect(author.notices).not_to_contain_text("fault")
    author.press("Trace")
    author.play("drop all", "Trace: drop")
    assert (author.page.title(), author.page.locator("img").count()) == (MARKUP, 0)


@pytest.mark.slow
def test_a_second_tab_is_told_and_a_restart_loses_nothing(serve, tab):
    server = serve("cloak")
    first = tab(server.address)
    first.play("west", "Cloakroom")
    second = tab(server.address)
    expect(second.notices).to_contain_text("open in another tab")
    second.press("Play here")
    second.sees("Cloakroom")
    expect(first.notices).to_contain_text("open in another tab")
    server.terminate()
    assert server.wait() == 0
    expect(second.page.get_by_text("The connection is lost")).to_be_visible()
    serve("cloak", port=server.port)
    second.sees("Your game goes on")
    second.play("quit", "")
    second.press("Play again")
    second.play("undo", "Undone: west")


@pytest.mark.slow
def test_saves_are_named_exported_imported_and_loaded(serve, tab, tmp_path):
    player = tab(serve("cloak").address)
    player.play("west", "Cloakroom")
    player.press("Saves")
    player.page.get_by_label("Name of the save").fill("inside")
    player.press("Save")
    player.sees('Saved as "inside"')
    player.press("Saves")
    (copy := tmp_path / "away.save").write_bytes(player.download("Export inside").read_bytes())
    with Game("cloak", save=copy) as game:
        assert game.send("east. south").ok
    player.page.locator("[type=file]").set_input_files(__file__)
    expect(player.sheet).to_contain_text("not a questbus save")
    player.page.locator("[type=file]").set_input_files(copy)
    expect(player.sheet).to_contain_text("away")
    player.press("Close")
    player.play("east", "Foyer")
    player.press("Saves")
    player.press("Load away")
    player.press("load away anyway")
    player.play("north", "Foyer")


@pytest.mark.slow
def test_options_last_and_tapping_can_be_turned_off(serve, tab):
    player = tab(serve("cloak").address)
    player.sees("Foyer")
    style = "[getComputedStyle(document.body).backgroundColor, getComputedStyle(leaf).fontSize]"
    before = player.page.evaluate(style)
    player.press("Options")
    for choice in ("Dark", "Largest", "Off"):
        player.page.get_by_label(choice).check()
    player.page.reload()
    player.play("take", "")
    assert all(old != new for old, new in zip(before, player.page.evaluate(style), strict=True))
    assert player.page.locator("main").get_by_role("button").all_inner_texts() == ["Enter"]


@pytest.mark.slow
@pytest.mark.parametrize(("screen", "theme"), [("desktop", "light"), ("phone", "dark")])
def test_emberwick_is_won_and_axe_finds_no_fault_on_the_way(serve, tab, screen, theme, capsys):
    assert main(["solve", str(EMBERWICK)]) == 0
    player = tab(serve(EMBERWICK).address, screen, color_scheme=theme)
    player.do("Pim", "Talk to")
    player.sees("Pim says")
    player.line.fill("ta")
    player.line.press("Tab")
    found = player.violations()
    player.type("undo")
    for line in capsys.readouterr().out.splitlines():
        player.type(line)
    player.sees("You have won.")
    found += player.violations()
    player.press("Take it back")
    for sheet in ("Saves", "Options", "Actions", *(("Map", "Gear", "Pack") if screen == "phone" else ("Enlarge",))):
        player.press(sheet)
        expect(player.sheet).to_be_visible()
        found += player.violations()
        player.press("Close")
    assert found == []


@pytest.mark.slow
@pytest.mark.parametrize("colour", ["#0f0", "#00f"])
def test_any_colours_of_a_packs_can_be_read(serve, tab, tmp_path, colour):
    (pack := tmp_path / "loud.json").write_text(json.dumps({"pack": {"colours": {"accent": colour, "paper": colour}}}))
    player = tab(serve("emberwick", pack).address)
    player.do("Pim", "Talk to")
    player.sees("Pim says")
    for theme in ("light", "dark"):
        player.page.emulate_media(color_scheme=theme)
        assert player.violations() == []
