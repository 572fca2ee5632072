"""The one workload that every engine's driver runs. It needs only the standard library."""

import argparse
import json
import resource
import statistics
import sys
import time
from importlib.metadata import version

ITEMS = ["lamp", "sword", "shield", "rope", "apple", "book", "coin", "flask", "helmet", "candle"]


def arguments(default_loops, *flags):
    parser = argparse.ArgumentParser()
    parser.add_argument("--rooms", type=int, default=100)
    parser.add_argument(
        "--loops", type=int, default=default_loops, help="8-command loops in each of the 5 timed repeats"
    )
    parser.add_argument("--detail", action="store_true", help="add percentiles and other fields")
    for flag in flags:
        parser.add_argument(flag, action="store_true")
    args = parser.parse_args()
    if args.rooms < 2 or args.loops < 1:
        parser.error("need --rooms >= 2 and --loops >= 1")
    return args


def measure(send, state, loops, take="take", examine="examine", look="look"):
    """Time send(line) -> output. Untimed, check output and state() after every command.

    state() is (the player's room number, where room 0's lamp is).
    """
    script = [
        (look, "lamp", (0, "floor")),
        (take + " lamp", "lamp", (0, "held")),
        ("inventory", "lamp", (0, "held")),
        ("drop lamp", "lamp", (0, "floor")),
        (examine + " lamp", "plain lamp", (0, "floor")),
        ("north", "room 1", (1, "floor")),
        (look, "room 1", (1, "floor")),
        ("south", "room 0", (0, "floor")),
    ]

    def repeat(count):
        times = []
        for _ in range(count):
            for line, text, expected in script:
                start = time.process_time()
                output = send(line)
                times.append(time.process_time() - start)
                if text not in output.lower() or state() != expected:
                    raise SystemExit(f"{line!r} failed: state {state()}, output {output!r}")
        return times

    repeat(3)  # warm-up
    runs = [repeat(loops) for _ in range(5)]
    rates = [len(run) / sum(run) for run in runs]
    ordered = sorted(t for run in runs for t in run)
    return statistics.median(rates), {
        "min_per_s": round(min(rates), 1),
        "max_per_s": round(max(rates), 1),
        "p50_ms": round(ordered[len(ordered) // 2] * 1e3, 4),
        "p99_ms": round(ordered[int(len(ordered) * 0.99)] * 1e3, 4),
    }


def peak_rss_mb():
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return round(peak / (2**20 if sys.platform == "darwin" else 2**10), 1)


def report(peer, args, rate, load_s, rss_mb, detail):
    row = {
        "peer": peer,
        "version": version(peer),
        "rooms": args.rooms,
        "commands_per_s": round(rate, 1),
        "load_s": round(load_s, 4),
        "rss_mb": rss_mb,
    }
    print(json.dumps({**row, **detail} if args.detail else row))
