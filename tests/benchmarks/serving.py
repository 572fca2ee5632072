"""Bots on a server of our own on loopback: python tests/benchmarks/serving.py PLAYERS [--crowd] [--seconds N]

Each bot sends one command a second over the web protocol, and walks, talks, trades and fights. Saving is on. A delay
runs from when a command was due to be sent until its reply has come, so a server that falls behind is not excused.
"""

import argparse
import asyncio
import itertools
import json
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from websockets.asyncio.client import connect

PLAYERS_IN_A_PLACE = 4
ROUND = [
    "look",
    "buy bun",
    "say good day",
    "east",
    "attack dummy",
    "west",
    "sell bun",
    "inventory",
    "emote nods",
    "status",
]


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


async def reply(socket, mark):
    while mark not in await socket.recv():
        pass


async def sign_in(address, number, pairs, at_once):
    async with at_once:
        socket = await connect(f"{address.replace('http', 'ws')}socket", proxy=None, ping_interval=None, max_queue=None)
        await socket.send(
            json.dumps({"type": "signIn", "name": f"Bot{number}", "password": "benchmark", "create": True})
        )
        await reply(socket, '"welcome"')
        await socket.send(json.dumps({"type": "line", "text": f"go gate {number % pairs}"}))
        await reply(socket, '"said"')
        return socket


async def play(socket, start, seconds, delays):
    lines = itertools.islice(itertools.cycle(ROUND), random.randrange(len(ROUND)), None)
    for due, line in zip(itertools.count(start + random.random()), itertools.islice(lines, seconds), strict=False):
        await asyncio.sleep(due - time.monotonic())
        await socket.send(json.dumps({"type": "line", "text": line}))
        await reply(socket, '"said"')
        delays.append(time.monotonic() - due)


async def measure(address, players, pairs, seconds):
    at_once, delays = asyncio.Semaphore(4), []
    sockets = await asyncio.gather(*(sign_in(address, number, pairs, at_once) for number in range(players)))
    start = time.monotonic() + 2
    await asyncio.wait_for(asyncio.gather(*(play(socket, start, seconds, delays) for socket in sockets)), 10 * seconds)
    return delays


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("players", type=int)
    parser.add_argument("--crowd", action="store_true", help="all in one market and its yard")
    parser.add_argument("--seconds", type=int, default=20)
    arguments = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    random.seed(0)
    with tempfile.TemporaryDirectory() as folder:
        pairs, world = pack(arguments.players, arguments.crowd)
        Path(folder, "world.json").write_text(json.dumps(world))
        command = [sys.executable, "-m", "questbus", "serve", "world.json"]
        with subprocess.Popen([*command, "--save", "s", "--port", "0"], cwd=folder, stdout=subprocess.PIPE) as server:
            try:
                address = [server.stdout.readline() for _ in range(2)][1].decode().strip()
                delays = asyncio.run(measure(address, arguments.players, pairs, arguments.seconds))
            finally:
                server.terminate()
    cuts = statistics.quantiles(delays, n=100)
    print(f"{arguments.players} players: median {cuts[49] * 1000:.1f} ms, 99th percentile {cuts[98] * 1000:.1f} ms")


if __name__ == "__main__":
    main()
