"""Benchmark driver for Evennia.

Requirements that worked: pip install evennia==6.1.0  (needs Python 3.12 or newer)
                          pip install evennia==5.0.1  (the last one for Python 3.11)

Makes a game folder and a file-backed SQLite database in a temporary folder and sends
lines through the real command handler as an unprivileged character. No server is
started and no socket listens. No client is connected, so output is captured at msg(),
before ANSI and telnet rendering. The stock verbs are "get" and "look <item>".
Commands autocommit under Evennia's default PRAGMA synchronous=OFF (no fsync).
load_s is the world build (create_object calls) in one transaction, without imports
or schema creation. The schema is made from the models, as migrating is slow.
"""

import contextlib
import os
import sqlite3
import sys
import tempfile
import time
from pathlib import Path

from workload import ITEMS, arguments, measure, peak_rss_mb, report

SETTINGS = """
TELNET_INTERFACES = SSL_INTERFACES = SSH_INTERFACES = WEBSERVER_INTERFACES = ["127.0.0.1"]
WEBSOCKET_CLIENT_INTERFACE = AMP_INTERFACE = AMP_HOST = "127.0.0.1"
TELNET_ENABLED = SSL_ENABLED = SSH_ENABLED = False
WEBSERVER_ENABLED = WEBCLIENT_ENABLED = WEBSOCKET_CLIENT_ENABLED = False
GAME_INDEX_ENABLED = IRC_ENABLED = RSS_ENABLED = GRAPEVINE_ENABLED = DISCORD_ENABLED = False
DEFAULT_HOME = START_LOCATION = "#1"

class _NoMigrations(dict):
    def __contains__(self, app):
        return True

    def __missing__(self, app):
        return None

MIGRATION_MODULES = _NoMigrations()
"""


def boot(folder):
    os.chdir(folder)
    os.environ.pop("TEST_DB_PATH", None)  # Evennia would use that database instead
    sys.path.insert(0, folder)  # importing the launcher overwrites sys.path[1]:
    sys.path.insert(0, folder)  # give it a spare entry
    from evennia.server import evennia_launcher

    game = str(Path(folder, "game"))
    evennia_launcher.create_game_directory(game)
    with Path(game, "server", "conf", "settings.py").open("a") as file:
        file.write(SETTINGS)
    os.chdir(game)
    sys.path.insert(0, game)
    os.environ["DJANGO_SETTINGS_MODULE"] = "server.conf.settings"
    import django
    import evennia
    from django.conf import settings
    from django.core.management import call_command
    from django.db import connection

    django.setup()
    call_command("migrate", run_syncdb=True, verbosity=0)
    evennia._init()
    with connection.cursor() as cursor:
        for pragma in settings.SQLITE3_PRAGMAS:  # as the real server does on start
            cursor.execute(pragma)


def build(count):
    from django.conf import settings
    from django.db import transaction
    from evennia import create_object

    rooms = []
    with transaction.atomic():
        for number in range(count):
            room = create_object(
                settings.BASE_ROOM_TYPECLASS,
                f"Room {number}",
                nohome=True,
                attributes=[("desc", "A bare stone chamber.")],
            )
            for name in ITEMS:
                create_object(
                    settings.BASE_OBJECT_TYPECLASS,
                    name,
                    location=room,
                    home=room,
                    attributes=[("desc", f"A plain {name}.")],
                )
            if rooms:
                for key, source, target in ("north", rooms[-1], room), ("south", room, rooms[-1]):
                    create_object(settings.BASE_EXIT_TYPECLASS, key, location=source, home=source, destination=target)
            rooms.append(room)
    return rooms


def run(args, folder):
    with contextlib.redirect_stdout(sys.stderr):
        boot(folder)
    from django.conf import settings
    from django.db import connection
    from evennia import create_object

    start = time.process_time()
    rooms = build(args.rooms)
    load_s = time.process_time() - start
    lamp = next(obj for obj in rooms[0].contents if obj.key == "lamp")
    hero = create_object(settings.BASE_CHARACTER_TYPECLASS, "hero", location=rooms[0], home=rooms[0])
    output = []

    def capture(text=None, *_args, **_kwargs):
        output.append(str(text[0] if isinstance(text, tuple) else text))

    hero.msg = capture

    def send(line):
        output.clear()
        hero.execute_cmd(line)
        return "\n".join(output)

    # State is read over a second connection, so it only passes once the move is committed.
    path = settings.DATABASES["default"]["NAME"]
    reader = sqlite3.connect(path)
    numbers = {room.id: number for number, room in enumerate(rooms)}
    places = {hero.id: "held", rooms[0].id: "floor"}

    def location(obj):
        query = "SELECT db_location_id FROM objects_objectdb WHERE id = ?"
        return reader.execute(query, (obj.id,)).fetchall()[0][0]

    def state():
        return numbers.get(location(hero)), places.get(location(lamp))

    rate, detail = measure(send, state, args.loops, take="get", examine="look")
    detail["db_bytes"] = Path(path).stat().st_size
    with connection.cursor() as cursor:
        for pragma in "synchronous", "journal_mode":
            detail[pragma] = cursor.execute("PRAGMA " + pragma).fetchone()[0]
    reader.close()
    connection.close()
    report("evennia", args, rate, load_s, peak_rss_mb(), detail)


def main():
    args = arguments(default_loops=20)
    origin = Path.cwd()
    with tempfile.TemporaryDirectory() as folder:
        try:
            run(args, folder)
        finally:
            os.chdir(origin)


if __name__ == "__main__":
    main()
