"""How soon a published game can be played, and how long a turn takes, in Chromium on Linux.

python tests/benchmarks/web.py [--runs N] [--runtime DIR] [--no-node]
"""

import argparse
import os
import shutil
import statistics
import threading
from contextlib import nullcontext
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

from playwright.sync_api import sync_playwright

from questbus.engine.cli import main

GAME = Path(__file__).parents[1] / "release/packs/emberwick"
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# Gives the milliseconds from Enter until each reply is on the page, which is after it has been stored.
PLAY = """async (lines) => {
    const times = [];
    for (const text of lines) {
        const start = performance.now();
        await new Promise((done) => {
            new MutationObserver((_, watch) => done(watch.disconnect())).observe(story, {childList: true});
            line.value = text;
            line.form.requestSubmit();
        });
        times.push(performance.now() - start);
    }
    return times;
}"""


class Host(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def visit(chromium, profile, address, lines):
    """Starts a browser. Gives the processor seconds of all its processes up to the first reply, and then the turns'."""
    program = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    with chromium.launch_persistent_context(profile, executable_path=program, args=QUIET) as context:
        page, system = context.pages[0], context.browser.new_browser_cdp_session()

        def processes():
            return system.send("SystemInfo.getProcessInfo")["processInfo"]

        def spent():
            return sum(process["cpuTime"] for process in processes())

        def in_the_engine():
            threads = (one for process in processes() for one in Path(f"/proc/{process['id']}/task").iterdir())
            workers = (one for one in threads if (one / "comm").read_text().startswith("DedicatedWorker"))
            return sum(int((one / "stat").read_text().split()[13]) for one in workers) / os.sysconf("SC_CLK_TCK")

        # The browser's own start is no part of the game's.
        page.goto("data:text/html,<p>Ready<input>")
        page.wait_for_timeout(3000)
        start = spent()
        page.goto(address)
        page.wait_for_selector(".reply")
        page.evaluate("line.value = 'inventory'; line.form.requestSubmit()")
        page.evaluate(
            """new Promise((done) => new MutationObserver(() =>
                story.lastElementChild.previousElementSibling.textContent === "inventory" && done()
            ).observe(story, {childList: true}))"""
        )
        loading = spent() - start
        # A game that was published with no snapshot is making one meanwhile.
        page.wait_for_timeout(2000)
        while len(page.workers) > 1:
            page.wait_for_timeout(500)
        page.wait_for_timeout(1000)
        start, engine, each = spent(), in_the_engine(), 1000 / max(1, len(lines))
        times = page.evaluate(PLAY, lines)
        return loading, each * (in_the_engine() - engine), each * (spent() - start), times


def measure(chromium, address, runs):
    transcript = (GAME / "tests/fighter.transcript").read_text("utf-8").split("\n")
    lines = [line[2:] for line in transcript if line.startswith("> ")]
    rows = []
    for _ in range(runs):
        with TemporaryDirectory() as profile:
            first, engine, turn, times = visit(chromium, profile, address, lines)
            rows.append((first, visit(chromium, profile, address, [])[0], engine, turn, statistics.median(times)))
    first, again, engine, turn, clock = map(statistics.median, zip(*rows, strict=True))
    turns = f"{engine:.0f} ms in the engine, {turn:.0f} ms in the whole browser, {clock:.0f} ms by the clock"
    return f"first visit {first:.1f} s; return {again:.1f} s; a turn {turns}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--runtime")
    parser.add_argument("--no-node", action="store_true", help="publish as an author without Node.js would")
    options = parser.parse_args()
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        for name in ("site", "game.html"):
            command = [
                "publish",
                str(GAME),
                "-o",
                f"{folder}/{name}",
                *["--runtime", options.runtime] * bool(options.runtime),
            ]
            with (
                mock.patch("questbus.engine.publishing.site.snapshot", return_value=None)
                if options.no_node
                else nullcontext()
            ):
                assert main(command) == 0
        with ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=f"{folder}/site")) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            print("A folder:", measure(playwright.chromium, f"http://127.0.0.1:{server.server_port}/", options.runs))
        print("One file:", measure(playwright.chromium, Path(folder, "game.html").as_uri(), options.runs))
