"""Play a pack's transcripts, and show what has changed."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..packs.faults import Fault, PackError
from ..packs.finding import locate
from ..workbench.recording import unwritable
from ..workbench.replaying import SUFFIX, replay_file, transcripts_of


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("packs", nargs="+", metavar="PACK", help="a pack, a folder of packs, or one transcript")
    parser.add_argument("--update", action="store_true", help="accept the replies as they now are")


def run(arguments: Namespace) -> int:
    paths = []
    for name in arguments.packs:
        if not (found := transcripts_of(locate(name))):
            raise PackError([Fault(name, 1, 1, f'This pack has no {SUFFIX} files. Record one with "play --record".')])
        paths += found
    counts = {"passed": 0, "updated": 0, "failed": 0}
    shown = set()
    for path in dict.fromkeys(paths):
        try:
            counts[_test(path, arguments.update)] += 1
        except PackError as error:
            counts["failed"] += 1
            # A fault in the pack would otherwise be told once for each of its transcripts.
            if str(error) not in shown:
                shown.add(str(error))
                print(error, file=sys.stderr)
    print(", ".join(f"{count} {result}" for result, count in counts.items() if count) + ".")
    return 1 if counts["failed"] else 0


def _test(path: Path, update: bool) -> str:
    played = replay_file(path)
    if not (difference := played.difference()):
        return "passed"
    if not update:
        print(difference, file=sys.stderr)
        return "failed"
    try:
        path.write_text(str(played.actual), encoding="utf-8", errors="replace", newline="\n")
    except OSError as error:
        raise unwritable(path, error) from None
    print(f"Updated {path}.")
    return "updated"
