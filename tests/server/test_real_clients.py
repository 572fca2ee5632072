"""telnet, TinTin++, `questbus connect` and two browsers, in one world."""

import os
import shutil
import sys

import pexpect
import pytest
from playwright.sync_api import expect, sync_playwright

PATIENCE = 40
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
TINTIN = """\
#event {IAC WILL GMCP} {#send {\\xFF\\xFD\\xC9\\}}
#event {IAC WILL MSSP} {#send {\\xFF\\xFD\\x46\\}}
#event {IAC SB GMCP} {#line log {%s} {GMCP %%0 %%1}}
#event {IAC SB MSSP} {#line log {%s} {MSSP %%0 %%1}}
#session world 127.0.0.1 %d
"""


def program(name):
    found = shutil.which(name, path=f"{os.environ['PATH']}{os.pathsep}/usr/games")
    if found is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"This test needs {name} on the PATH.")
    return found


@pytest.mark.slow
def test_every_sort_of_client_plays_in_one_world(fresh, tmp_path, password):
    telnet, tintin, chromium = map(program, ("telnet", "tt++", "chromium"))
    server, log, script = fresh.start(), tmp_path / "mud.log", tmp_path / "mud.tin"
    script.write_text(TINTIN % (log, log, server.telnet))
    environment = {**os.environ, "TERM": "xterm", "HOME": str(tmp_path), "XDG_STATE_HOME": str(tmp_path)}

    def spawn(*command):
        options = {"env": environment, "encoding": "utf-8", "codec_errors": "replace", "dimensions": (40, 100)}
        terminal = pexpect.spawn(command[0], list(command[1:]), timeout=PATIENCE, **options)
        server.stack.callback(terminal.close, force=True)
        terminal.expect("if you are new")
        return terminal

    def play(terminal, line, reply):
        terminal.send(f"{line}\r")
        terminal.expect(reply)
        return terminal.before

    ann = spawn(telnet, "127.0.0.1", str(server.telnet))
    play(ann, "create Ann", "Password: ")
    assert password not in play(ann, password, "\x1b\\[1mHall")
    bob = spawn(tintin, "-G", str(script))
    play(bob, f"create Bob {password}", "Exits")
    cy = spawn(sys.executable, "-m", "questbus", "connect", server.address)
    play(cy, "create Cy", "Password:")
    assert password not in play(cy, password, "Exits")

    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium, args=QUIET) as browser:
        pages = {name: browser.new_context().new_page() for name in ("Dee", "Eli")}
        for name, page in pages.items():
            page.set_default_timeout(PATIENCE * 1000)
            page.goto(server.address)
            page.get_by_label("Name").fill(name)
            page.get_by_label("Password").fill(password)
            page.get_by_role("button", name="Create account").click()
            expect(page.get_by_role("log").first).to_contain_text("Exits", timeout=PATIENCE * 1000)
        cy.send("take ru\t")
        cy.expect("by")
        play(cy, "", "You take")
        pages["Dee"].get_by_label("Command").fill("say well met")
        pages["Dee"].get_by_label("Command").press("Enter")
        for terminal in (ann, bob, cy):
            terminal.expect("well met")
        play(ann, "say from telnet", "You say")
        play(bob, "say from tintin", "You say")
        for heard in ("Cy takes the ruby", "well met", "from telnet", "from tintin"):
            expect(pages["Eli"].get_by_role("log").first).to_contain_text(heard, timeout=PATIENCE * 1000)

    for wanted in ("Char.Vitals", "maxhp", "Room.Info", "Comm.Channel.Text", "MSSP NAME Moot"):
        assert wanted in log.read_text()
    assert not any(password in path.read_text() for path in tmp_path.rglob("*.history"))
