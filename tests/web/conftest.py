"""A browser, and games for it to play. Where CI is set nothing is skipped, and the slow tests run too."""

import os
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).parents[2]
AXE = ROOT / ".dev/web/node_modules/axe-core/axe.min.js"
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
SCREENS = {
    "desktop": {"viewport": {"width": 1280, "height": 800}},
    "phone": {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True},
}
PATIENCE = 60_000
expect.set_options(timeout=PATIENCE)


def lacking(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(what)


class Tab:
    """A page, as a player uses it. It notes every fault of the page's, and every address that it asks for."""

    def __init__(self, page):
        self.page, self.faults, self.asked = page, [], []
        self.story, self.line = page.get_by_role("log").first, page.get_by_label("Command")
        self.sheet, self.notices = page.get_by_role("dialog"), page.locator("#notices")
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda said: "Content Security" in said.text and self.faults.append(said.text))
        page.on("request", lambda request: request.url.startswith("data:") or self.asked.append(request.url))

    def type(self, line):
        self.line.fill(line)
        self.line.press("Enter")

    def play(self, line, reply):
        self.type(line)
        self.sees(reply)

    def sees(self, reply):
        expect(self.story.locator(".reply").last).to_contain_text(reply)

    def press(self, name, within=None):
        (within or self.page).get_by_role("button", name=name, exact=True).last.click()

    def do(self, thing, verb):
        self.press(thing)
        self.press(verb, self.sheet)

    def download(self, name):
        with self.page.expect_download() as coming:
            self.press(name)
        return Path(coming.value.path())

    def violations(self):
        if not AXE.exists():
            lacking("axe-core is not installed: npm install --prefix .dev/web")
        self.page.evaluate(AXE.read_text("utf-8"))
        found = self.page.evaluate("axe.run()")["violations"]
        return [(one["id"], node["target"], node["failureSummary"]) for one in found for node in one["nodes"]]


@pytest.fixture(scope="module")
def chromium():
    """For a module at a time, since Playwright keeps an event loop running in this thread."""
    program = next(filter(None, map(shutil.which, (os.environ.get("CHROMIUM", "chromium"), "chromium-browser"))), None)
    if program is None:
        lacking("The browser tests need Chromium, on the PATH or named by CHROMIUM.")
    with sync_playwright() as playwright:
        yield playwright.chromium, {"executable_path": program, "args": QUIET}


@pytest.fixture(scope="module")
def browser(chromium):
    kind, options = chromium
    with kind.launch(**options) as browser:
        yield browser


@pytest.fixture
def tab(browser):
    """Opens an address: in a fresh profile, or in the one given."""
    profiles, tabs = [], []

    def open_(address, screen="desktop", profile=None, script="", **options):
        if profile is None:
            profiles.append(profile := browser.new_context(**SCREENS[screen], reduced_motion="reduce", **options))
        tabs.append(opened := Tab(profile.new_page()))
        if script:
            opened.page.add_init_script(script)
        opened.page.goto(address)
        return opened

    yield open_
    for profile in profiles:
        profile.close()
    assert [fault for one in tabs for fault in one.faults] == []


@pytest.fixture
def serve(tmp_path):
    """Starts `questbus play --web`. The process that it gives has the `address`."""
    processes = []

    def start(*arguments, port=0):
        command = [sys.executable, "-m", "questbus", "play", *map(str, arguments), "--web", "--no-browser"]
        command += ["--port", str(port), "--save", str(tmp_path / "saves/live.save")]
        processes.append(
            process := subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True)
        )
        process.address = process.stdout.readline().split()[-1]
        process.port = int(process.address.strip("/").rpartition(":")[2])
        return process

    yield start
    for process in processes:
        process.terminate()
        process.communicate()


class CarelessHost(SimpleHTTPRequestHandler):
    def guess_type(self, path):
        return "text/html" if str(path).endswith(".html") else "text/plain"

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def host():
    """Serves a folder as a static host would that knows no type but HTML's, and gives its address."""
    servers = []

    def start(folder):
        servers.append(server := ThreadingHTTPServer(("127.0.0.1", 0), partial(CarelessHost, directory=folder)))
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        return f"http://127.0.0.1:{server.server_port}/"

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture(name="lacking", scope="session")
def lacking_fixture():
    return lacking
