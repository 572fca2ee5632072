"""Runs questbus and its peers back to back, and prints each measure against its target as a Markdown table.

This checkout, and each peer from PyPI, is installed in a throwaway environment. Tale needs Python 3.11. Evennia is
6.1.0 if a python3.12 is on the path, and otherwise 5.0.1.
"""

import argparse
import json
import os
import platform
import pty
import resource
import select
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).parent


def install(folder, python, requirement, name=None):
    home = folder / (name or requirement.partition("=")[0])
    if not home.exists():
        subprocess.run([python, "-m", "venv", home], check=True)
    subprocess.run(
        [home / "bin/python", "-m", "pip", "install", "-q", requirement], check=True, stderr=subprocess.DEVNULL
    )
    return home / "bin/python"


def working(name):
    found = shutil.which(name)
    return found if found and subprocess.run([found, "-V"], capture_output=True, check=False).returncode == 0 else None


def drive(python, script, *arguments):
    done = subprocess.run([python, HERE / script, *arguments], capture_output=True, text=True, check=False)
    if done.returncode:
        raise SystemExit(f"{script} failed:\n{done.stderr[-2000:]}")
    found = done.stdout.splitlines()[-1]
    print(f"  {python.parents[1].name} {script} {' '.join(arguments)}: {found}", file=sys.stderr)
    return json.loads(found)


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


def children_seconds():
    """The processor time of all the processes that this one has waited for."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def seconds_to_prompt(command, prompt, home):
    """From starting the process on a terminal until its prompt is drawn."""
    ours, theirs = pty.openpty()
    folders = dict.fromkeys(("XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"), tempfile.mkdtemp(dir=home))
    start, seen = children_seconds(), b""
    with subprocess.Popen(
        command, stdin=theirs, stdout=theirs, stderr=theirs, env=os.environ | folders | {"TERM": "xterm"}
    ) as process:
        while prompt not in seen:
            if not select.select([ours], [], [], 20)[0]:
                process.kill()
                raise SystemExit(f"{command} showed no prompt: {seen[-500:]!r}")
            seen += os.read(ours, 65536)
        process.kill()
    os.close(ours)
    os.close(theirs)
    return children_seconds() - start


def seconds_through_a_pipe(command):
    start = children_seconds()
    subprocess.run(command, input=b"look\n", capture_output=True, check=True)
    return children_seconds() - start


def start_up(folder, us, tale, earlier):
    from drive_tale import write_story

    write_story(story := Path(tempfile.mkdtemp(dir=folder), "story"), 100)
    commands = {
        # Its first prompt asks whether to load a game.
        "tale": ([tale, "-m", "tale.main", "--game", story, "--delay", "0"], b"saved game"),
        "questbus": ([us.with_name("questbus")], b">"),
        "opening": ([us.with_name("questbus")], b"Exits"),
    }
    pipes = {"pipe": [us.with_name("questbus")]}
    if earlier:
        pipes["earlier pipe"] = [earlier.with_name("questbus")]
    times = [
        {name: seconds_to_prompt(*command, folder) for name, command in commands.items()}
        | {name: seconds_through_a_pipe(command) for name, command in pipes.items()}
        for _ in range(6)
    ]
    found = {name: statistics.median(one[name] for one in times[1:]) for name in times[0]}
    print(f"  start-up: {found}", file=sys.stderr)
    return found


def rows(found, started):
    def rate(name):
        return found[name]["commands_per_s"]

    def ratio(measure, ours, theirs, target, *, least=False):
        met = ours / theirs >= target if least else ours / theirs <= target
        shown = [f"{value:,.0f}" if value >= 100 else f"{value:.3g}" for value in (ours, theirs)]
        return measure, *shown, f"{ours / theirs:.2f}", f"{'at least' if least else 'at most'} {target}", met

    big, tale, scale = found["10k"], found["tale 10k"], found["scale"]
    yield ratio("Commands/s in memory, format 1, against Tale", rate("memory"), rate("tale"), 3, least=True)
    yield ratio("Commands/s in memory, format 2 with prose, against Tale", rate("prose"), rate("tale"), 2, least=True)
    if "earlier" in found:
        yield ratio(
            "Commands/s in memory, format 1, against the last release", rate("memory"), rate("earlier"), 1, least=True
        )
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
    yield ratio("Seconds to load 100,000 rooms, against 10,000", found["100k memory"]["load_s"], big["load_s"], 11)
    yield ratio("Seconds to Emberwick's opening, against Tale's first prompt", started["opening"], started["tale"], 1.3)
    yield ratio("Seconds to the first prompt, against Tale", started["questbus"], started["tale"], 1)
    if "earlier" in found:
        measure = "Seconds to start, look and exit in a pipe, against the last release"
        yield ratio(measure, started["pipe"], started["earlier pipe"], 0.7)
    for measure, key, target in (
        ("Seconds to wait 30 minutes among 300 wanderers, against 30", "wanderers_{}_s", 15),
        ("Seconds to wait 10 days among 1,024 commuters, against 100", "commuters_{}_s", 12),
        ("Ms a turn among 1,024 commuters, against 100", "commuters_{}_turn_ms", 1.3),
        ("Ms to name a thing that is elsewhere, 10,000 rooms against 100", "absent_{}_ms", 1.3),
    ):
        yield ratio(measure, found["growth"][key.format("many")], found["growth"][key.format("few")], target)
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
    parser.add_argument("--rounds", type=int, default=3, help="each quick figure is the median of this many runs")
    parser.add_argument("--against", type=Path, metavar="FOLDER", help="a checkout of the last release, to run too")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep the environments here, for the next run")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder, newer = (args.keep or Path(name)).resolve(), working("python3.12")
        us = install(folder, sys.executable, str(HERE.resolve().parents[1]), "questbus")
        earlier = args.against and install(folder, sys.executable, str(args.against.resolve()), "earlier")
        older = (
            sys.executable
            if sys.version_info < (3, 12)
            else working("python3.11") or sys.exit("Tale needs a python3.11.")
        )
        tale = install(folder, older, "tale==4.7")
        runs = {
            "memory": (us, "drive_questbus.py"),
            "prose": (us, "drive_questbus.py", "--prose"),
            **({"earlier": (earlier, "drive_questbus.py")} if earlier else {}),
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
        started = start_up(folder, us, tale, earlier)
        slow = {name: runs.pop(name) for name in ("100k memory", "100k saved", "evennia")}
        slow |= {name: (us, f"{name}.py") for name in ("growth", "scale")}
        found = median_of(args.rounds, runs) | median_of(1, slow)
    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores.\n")
    print("| Measure | questbus | Against | Ratio | Target | Met |\n|---|---|---|---|---|---|")
    for *cells, met in rows(found, started):
        print(f"| {' | '.join(cells)} | {'yes' if met else '**no**'} |")


if __name__ == "__main__":
    main()
