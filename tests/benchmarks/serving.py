"""Bots on a server of our own on loopback: python tests/benchmarks/serving.py PLAYERS... [--crowd] [--evennia PYTHON]

Each bot sends one command a second over the web protocol, and walks, talks, trades and fights. Saving is on. A delay
runs from when a command was due to be sent until its reply has come, so a server that falls behind is not excused.
A run is cut off after three times its length.
"""

import argparse
import asyncio
import gc
import itertools
import json
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from websockets.asyncio.client import connect

PLAYERS_IN_A_PLACE = 4
# Each line, and how Evennia's reply to it is known from what others are heard to do.
ROUND = {
    "look": "Exits:",
    "buy bun": "You buy",
    "say good day": "You say",
    "east": "Exits:",
    "attack dummy": "You hit",
    "west": "Exits:",
    "sell bun": "You sell",
    "inventory": "carrying",
    "emote nods": "{name} nods",
    "status": "Gold:",
}


def pack(players, crowd):
    pairs = 1 if crowd else max(1, players // PLAYERS_IN_A_PLACE // 2)
    gates = {f"gate {n}": f"Market {n}" for n in range(pairs)}
    places = {"Hub": {"exits": {gate: {"to": market, "back": False} for gate, market in gates.items()}}}
    for n in range(pairs):
        places[f"Market {n}"] = {"contains": "baker", "exits": {"east": f"Yard {n}"}}
        places[f"Yard {n}"] = {"contains": "dummy"}
    things = {
        "baker": {"is": "merchant", "gold": 10**6, "contains": {"bun": 200 if crowd else 10}},
        "dummy": {"is": "creature", "health": 10**6, "meek": True},
        "bun": {"value": 2},
    }
    hero = {"Hero": {"gold": 10**6}}
    return pairs, {"pack": {"format": 2, "player": "Hero"}, "locations": places, "things": things, "characters": hero}


class WebBot:
    async def sign_in(self, address, number, pairs):
        address = f"{address.replace('http', 'ws')}socket"
        self.socket = await connect(address, proxy=None, ping_interval=None, max_queue=None)
        await self._ask('"welcome"', type="signIn", name=f"Bot{number}", password="benchmark", create=True)
        await self.play(f"go gate {number % pairs}")

    async def play(self, line):
        await self._ask('"said"', type="line", text=line)

    async def _ask(self, mark, **request):
        await self.socket.send(json.dumps(request))
        while mark not in await self.socket.recv():
            pass


class EvenniaBot:
    async def sign_in(self, port, number, _):
        self.name = f"Bot{number}"
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", int(port), limit=2**24)
        await self.reader.readuntil(b"connect <")
        self.writer.write(f"connect {self.name} benchmark\r\n".encode())
        await self.reader.readuntil(b"Exits:")

    async def play(self, line):
        self.writer.write(f"{line}\r\n".encode())
        marks = [mark.encode() for mark in (ROUND[line].format(name=self.name), "Could not find", "is not available")]
        while not any(map((await self.reader.readuntil(b"\n")).__contains__, marks)):
            pass


async def play(bot, start, delays, seconds):
    lines = itertools.islice(itertools.cycle(ROUND), random.randrange(len(ROUND)), None)
    for due, line in zip(itertools.count(start + random.random()), itertools.islice(lines, seconds), strict=False):
        await asyncio.sleep(due - time.monotonic())
        await bot.play(line)
        delays.append(time.monotonic() - due)


async def measure(bots, address, pairs, seconds):
    at_once, delays = asyncio.Semaphore(8), []

    async def sign_in(number, bot):
        async with at_once:
            await bot.sign_in(address, number, pairs)

    await asyncio.wait_for(asyncio.gather(*itertools.starmap(sign_in, enumerate(bots))), 900)
    # A pause of the bots' own would count against the server.
    gc.disable()
    start = time.monotonic() + 2
    with suppress(TimeoutError):
        await asyncio.wait_for(asyncio.gather(*(play(bot, start, delays, seconds) for bot in bots)), 3 * seconds)
    gc.enable()
    return delays


def run(players, arguments, *, evennia):
    random.seed(0)
    pairs, world = pack(players, arguments.crowd)
    command = [sys.executable, "-m", "questbus", "serve", "world.json", "--save", "s", "--port", "0"]
    if evennia:
        command = [arguments.evennia, Path(__file__).resolve().with_name("serve_evennia.py"), str(players), str(pairs)]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "world.json").write_text(json.dumps(world))
        with subprocess.Popen(command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
            try:
                address = [server.stdout.readline() for _ in range(2)][1].decode().strip()
                bots = [(EvenniaBot if evennia else WebBot)() for _ in range(players)]
                delays = asyncio.run(measure(bots, address, pairs, arguments.seconds))
            finally:
                server.stdin.close() if evennia else server.terminate()
    cuts, share = statistics.quantiles(delays, n=100), len(delays) / players / arguments.seconds
    name = "Evennia" if evennia else "questbus"
    print(f"| {name} | {players:,} | {cuts[49] * 1000:,.1f} | {cuts[98] * 1000:,.0f} | {share:.0%} |", flush=True)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("players", type=int, nargs="+")
    parser.add_argument("--crowd", action="store_true", help="all in one market and its yard")
    parser.add_argument("--seconds", type=int, default=20)
    parser.add_argument("--evennia", metavar="PYTHON", help="a Python that has Evennia, to run it after each size")
    arguments = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    print("| Server | Players | Median ms | 99th percentile ms | Answered |\n|---|---|---|---|---|")
    for players in arguments.players:
        for evennia in (False, True) if arguments.evennia else (False,):
            run(players, arguments, evennia=evennia)


if __name__ == "__main__":
    main()
