"""Runs questbus and its peers back to back, and prints each measure against its target as a Markdown table.

This checkout, and each peer from PyPI, is installed in a throwaway environment. Tale needs Python 3.11. Evennia is
6.1.0 if a python3.12 is on the path, and otherwise 5.0.1.
"""

import argparse
import json
import os
import platform
import pty
import select
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).parent


def install(folder, python, requirement):
    home = folder / Path(requirement.partition("=")[0]).name
    subprocess.run([python, "-m", "venv", home], check=True)
    subprocess.run(
        [home / "bin/python", "-m", "pip", "install", "-q", requirement], check=True, stderr=subprocess.DEVNULL
    )
    return home / "bin/python"


def working(name):
    found = shutil.which(name)
    return found if found and subprocess.run([found, "-V"], capture_output=True, check=False).returncode == 0 else None


def drive(python, script, *arguments):
    print(f"  {script} {' '.join(arguments)}", file=sys.stderr)
    done = subprocess.run([python, HERE / script, *arguments], capture_output=True, text=True, check=False)
    if done.returncode:
        raise SystemExit(f"{script} failed:\n{done.stderr[-2000:]}")
    return json.loads(done.stdout.splitlines()[-1])


def median_of(rounds, runs):
    """The runs take turns, so that a slow spell of the machine falls on all of them."""
    results = [{name: drive(*run) for name, run in runs.items()} for _ in range(rounds)]
    return {
        name: {
            key: statistics.median(result[name][key] for result in results) if not isinstance(value, str) else value
            for key, value in results[0][name].items()
        }
        for name in runs
    }


def seconds_to_prompt(command, prompt, home):
    """From starting the process on a terminal until its prompt is drawn."""
    ours, theirs = pty.openpty()
    folders = dict.fromkeys(("XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"), tempfile.mkdtemp(dir=home))
    start, seen = time.perf_counter(), b""
    with subprocess.Popen(
        command, stdin=theirs, stdout=theirs, stderr=theirs, env=os.environ | folders | {"TERM": "xterm"}
    ) as process:
        while prompt not in seen:
            if not select.select([ours], [], [], 20)[0]:
                process.kill()
                raise SystemExit(f"{command} showed no prompt: {seen[-500:]!r}")
            seen += os.read(ours, 65536)
        elapsed = time.perf_counter() - start
        process.kill()
    os.close(ours)
    os.close(theirs)
    return elapsed


def start_up(folder, us, tale):
    from drive_tale import write_story

    write_story(folder / "story", 100)
    commands = {
        # Its first prompt asks whether to load a game.
        "tale": ([tale, "-m", "tale.main", "--game", folder / "story", "--delay", "0"], b"saved game"),
        "questbus": ([us.with_name("questbus")], b">"),
    }
    times = [{name: seconds_to_prompt(*command, folder) for name, command in commands.items()} for _ in range(8)]
    return {name: statistics.median(one[name] for one in times[1:]) for name in commands}


def rows(found, started):
    def rate(name):
        return found[name]["commands_per_s"]

    def ratio(measure, ours, theirs, target, *, least=False):
        met = ours / theirs >= target if least else ours / theirs <= target
        shown = [f"{value:,.0f}" if value >= 100 else f"{value:.3g}" for value in (ours, theirs)]
        return measure, *shown, f"{ours / theirs:.2f}", f"{'at least' if least else 'at most'} {target}", met

    big, tale, scale = found["10k"], found["tale 10k"], found["scale"]
    yield ratio("Commands/s in memory, against Tale", rate("memory"), rate("tale"), 2, least=True)
    yield ratio("Commands/s in memory, against adventurelib", rate("memory"), rate("adventurelib"), 1, least=True)
    yield ratio(
        f"Commands/s saved, against Evennia {found['evennia']['version']}",
        rate("saved"),
        rate("evennia"),
        10,
        least=True,
    )
    for kind in ("memory", "saved"):
        yield ratio(
            f"Microseconds a turn, 100,000 rooms against 100 ({kind})",
            1e6 / rate(f"100k {kind}"),
            1e6 / rate(kind),
            1.3,
        )
    yield ratio("Seconds to load 10,000 rooms, against Tale", big["load_s"], tale["load_s"], 0.5)
    yield ratio("MB for 10,000 rooms, against Tale", big["rss_mb"], tale["rss_mb"], 1)
    yield ratio("Seconds to load 100,000 rooms, against 10,000", found["100k memory"]["load_s"], big["load_s"], 12)
    yield ratio("Seconds to the first prompt, against Tale", started["questbus"], started["tale"], 1)
    yield ratio("Ms a turn among 5,000 creatures, 99th percentile, against 5", scale["crowd_p99_ms"], 5, 1)
    yield ratio("Ms to resume after 100,000 turns, against 100", scale["resume_late_ms"], scale["resume_early_ms"], 1.5)
    yield ratio("KB of save after 100,000 turns, against 1,000", scale["save_late_kb"], scale["save_early_kb"], 1.5)
    yield ratio("MB in use after 100,000 turns, against 1,000", scale["rss_late_mb"], scale["rss_early_mb"], 1.1)
    yield ratio("Ms to complete among 1,000 things, middle line of 7, against 10", scale["completion_ms"], 10, 1)
    yield ratio("Ms to complete among 1,000 things, worst line, against 10", scale["completion_worst_ms"], 10, 1)
    yield ratio(
        "Ms to parse the worst 4,000-character line, against 1,000", scale["parse_long_ms"], scale["parse_short_ms"], 5
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="each figure is the median of this many runs")
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as name:
        folder, newer = Path(name), working("python3.12")
        us = install(folder, sys.executable, str(HERE.resolve().parents[1]))
        older = (
            sys.executable
            if sys.version_info < (3, 12)
            else working("python3.11") or sys.exit("Tale needs a python3.11.")
        )
        tale = install(folder, older, "tale==4.7")
        runs = {
            "memory": (us, "drive_questbus.py"),
            "tale": (tale, "drive_tale.py"),
            "adventurelib": (install(folder, older, "adventurelib==1.2.1"), "drive_adventurelib.py"),
            "100k memory": (us, "drive_questbus.py", "--rooms", "100000"),
            "saved": (us, "drive_questbus.py", "--save"),
            "evennia": (
                install(folder, newer or older, f"evennia=={'6.1.0' if newer else '5.0.1'}"),
                "drive_evennia.py",
            ),
            "100k saved": (us, "drive_questbus.py", "--save", "--rooms", "100000"),
            "10k": (us, "drive_questbus.py", "--rooms", "10000", "--loops", "1"),
            "tale 10k": (tale, "drive_tale.py", "--rooms", "10000", "--loops", "1"),
        }
        found = median_of(rounds, runs) | {"scale": drive(us, "scale.py")}
        started = start_up(folder, us, tale)
    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores.\n")
    print("| Measure | questbus | Against | Ratio | Target | Met |\n|---|---|---|---|---|---|")
    for *cells, met in rows(found, started):
        print(f"| {' | '.join(cells)} | {'yes' if met else '**no**'} |")


if __name__ == "__main__":
    main()
