"""Benchmark driver for Tale.

Requirement that worked: pip install tale==4.7  (Python 3.11; it imports distutils)

Writes a story to a temporary folder and starts Tale's IF driver on it. The input
thread is replaced by a direct call; the stock verbs, parser, event sync and console
rendering run as usual. The default pause of 40 ms per output line is turned off, and
the 5-second server tick is not run. load_s is driver.start() up to the main loop
(story import and world build). rss_mb is read before the save that --detail times.
"""

import contextlib
import io
import os
import sys
import tempfile
import time
from pathlib import Path

from workload import ITEMS, arguments, measure, peak_rss_mb, report

STORY = """
from tale.story import StoryBase, StoryConfig

class Story(StoryBase):
    config = StoryConfig()
    config.name = config.author = "bench"
    config.player_name, config.player_gender = "hero", "f"
    config.startlocation_player = "line.start"
    config.zones = ["line"]

    def welcome(self, player):
        return ""

    def welcome_savegame(self, player):
        return ""
"""

ZONE = """
from tale.base import Exit, Item, Location

rooms = []
for number in range(%d):
    room = Location(f"Room {number}", "A bare stone chamber.")
    room.init_inventory([Item(name, descr=f"A plain {name}.") for name in %r])
    if rooms:
        Exit.connect(rooms[-1], "north", "A way north.", "", room, "south", "A way south.", "")
    rooms.append(room)
start = rooms[0]
"""


def write_story(folder, count):
    (folder / "zones").mkdir(parents=True)
    (folder / "story.py").write_text(STORY)
    (folder / "zones" / "__init__.py").write_text("")
    (folder / "zones" / "line.py").write_text(ZONE % (count, ITEMS))


def run(args, folder):
    os.environ["XDG_DATA_HOME"] = str(folder / "data")  # saves stay in the temporary folder
    write_story(folder / "game", args.rooms)
    from tale import pubsub
    from tale.driver_if import IFDriver
    from tale.player import Player, PlayerConnection
    from tale.tio.console_io import ConsoleIo

    class Headless(IFDriver):
        def start_main_loop(self):
            pass

        def _stop_driver(self):
            pass

    driver = Headless(screen_delay=0)
    start = time.process_time()
    driver.start(str(folder / "game"))
    load_s = time.process_time() - start

    rooms = sys.modules["zones.line"].rooms
    lamp = next(item for item in rooms[0].items if item.name == "lamp")
    hero = Player("hero", "f")
    hero.output_line_delay = 0
    conn = PlayerConnection(hero)
    conn.io = ConsoleIo(conn)
    driver.all_players[hero.name] = conn
    hero.move(rooms[0])

    def send(line):
        with contextlib.redirect_stdout(io.StringIO()) as output:
            hero.store_input_line(line)
            driver._server_loop_process_player_input(conn)
            pubsub.sync("driver-pending-tells")
            pubsub.sync()
            conn.write_output()
        return output.getvalue()

    def state():
        places = (("held", hero.inventory), ("floor", rooms[0].items))
        return rooms.index(hero.location), "+".join(k for k, items in places if lamp in items)

    rate, detail = measure(send, state, args.loops)
    rss_mb = peak_rss_mb()
    if args.detail:
        start = time.process_time()
        driver.do_save(hero)
        detail["save_s"] = round(time.process_time() - start, 3)
        detail["save_bytes"] = next(folder.rglob("*.savegame")).stat().st_size
        detail["rss_after_save_mb"] = peak_rss_mb()
    report("tale", args, rate, load_s, rss_mb, detail)


def main():
    args = arguments(default_loops=60)
    origin = Path.cwd()
    with tempfile.TemporaryDirectory() as folder:
        try:
            run(args, Path(folder))
        finally:
            os.chdir(origin)


if __name__ == "__main__":
    main()
