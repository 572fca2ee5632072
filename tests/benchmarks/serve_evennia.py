"""Serves the world of serving.py with Evennia, by telnet on loopback, until its input closes: serve_evennia.py N PAIRS

Evennia has no trade or fights, so `buy`, `sell`, `attack` and `status` are the least that moves gold, goods and health.
The accounts are made beforehand, and its limits on connecting are lifted.
"""

import os
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from drive_evennia import SETTINGS

MORE_SETTINGS = """
TELNET_ENABLED, TELNET_PORTS, AMP_PORT = True, [{telnet}], {amp}
START_LOCATION = DEFAULT_HOME = "#2"
MAX_CONNECTION_RATE, DEFAULT_CHANNELS, CHANNEL_CONNECTINFO = 1000, [], None
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
AUTH_USERNAME_VALIDATORS = AUTH_PASSWORD_VALIDATORS = []
"""
WORLD = """
from pathlib import Path
from django.db import transaction
from evennia import create_object
from typeclasses.accounts import Account

@transaction.atomic
def at_initial_setup():
    markets = []
    for n in range({pairs}):
        market, yard = (create_object("typeclasses.rooms.Room", f"{{name}} {{n}}") for name in ("Market", "Yard"))
        create_object("typeclasses.exits.Exit", "east", market, destination=yard)
        create_object("typeclasses.exits.Exit", "west", yard, destination=market)
        baker = create_object(key="baker", location=market, attributes=[("gold", 10**6)])
        for _ in range({players} // {pairs} + 2):
            create_object(key="bun", location=baker)
        create_object(key="dummy", location=yard, attributes=[("health", 10**6)])
        markets.append(market)
    for n in range({players}):
        hero = Account.create(username=f"Bot{{n}}", password="benchmark")[0].characters.all()[0]
        hero.location, hero.db.gold = markets[n % {pairs}], 10**6
    Path("ready").touch()
"""
COMMANDS = """
from evennia import Command

class Trade(Command):
    key, aliases = "buy", ["sell"]

    def func(self):
        if baker := self.caller.search("baker"):
            seller, buyer = (baker, self.caller) if self.cmdstring == "buy" else (self.caller, baker)
            if not seller.contents:
                return self.msg("Could not find a bun.")
            seller.contents[0].move_to(buyer, quiet=True)
            seller.db.gold, buyer.db.gold = seller.db.gold + 2, buyer.db.gold - 2
            self.caller.location.msg_contents(f"$You() $conj({self.cmdstring}) a bun.", from_obj=self.caller)

class Attack(Command):
    key = "attack"

    def func(self):
        if foe := self.caller.search(self.args.strip()):
            foe.db.health -= 2
            self.caller.location.msg_contents("$You() $conj(hit) the dummy.", from_obj=self.caller)

class Status(Command):
    key = "status"

    def func(self):
        self.msg(f"Gold: {self.caller.db.gold}.")

class CharacterCmdSet(default_cmds.CharacterCmdSet):
    def at_cmdset_creation(self):
        super().at_cmdset_creation()
        self.add([Trade(), Attack(), Status()])
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listening:
        return listening.getsockname()[1]


def evennia(folder, *arguments):
    programs = Path(sys.executable).parent
    owner = {f"EVENNIA_SUPERUSER_{key}": "owner" for key in ("USERNAME", "PASSWORD")}
    environment = os.environ | owner | {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}
    options = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "timeout": 900}
    subprocess.run([programs / "evennia", *arguments], cwd=folder, env=environment, check=True, **options)


def main(players, pairs):
    with tempfile.TemporaryDirectory() as folder:
        game, port = Path(folder, "game"), free_port()
        evennia(folder, "--init", "game")
        for name, text in (
            ("server/conf/settings.py", SETTINGS + MORE_SETTINGS.format(telnet=port, amp=free_port())),
            ("server/conf/at_initial_setup.py", WORLD.format(players=players, pairs=pairs)),
            ("commands/default_cmdsets.py", COMMANDS),
        ):
            (game / name).write_text((game / name).read_text() + text)
        evennia(game, "migrate", "--run-syncdb")
        try:
            evennia(game, "start")
            deadline = time.monotonic() + 900
            while not (game / "ready").exists():
                if time.monotonic() > deadline:
                    sys.exit((game / "server/logs/server.log").read_text()[-2000:])
                time.sleep(1)
            # It restarts itself once, after its first set-up.
            time.sleep(20)
            print(f"Evennia\n{port}", flush=True)
            sys.stdin.read()
        finally:
            evennia(game, "kill")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
