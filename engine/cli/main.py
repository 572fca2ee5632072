"""Reads the command line. Each other module here is one subcommand, with `configure(parser)` and `run(arguments)`."""

import argparse
import atexit
import gc
import io
import logging
import os
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from ... import __version__
from ..packs.faults import PackError
from ..packs.finding import locate
from ..packs.gc_pause import gc_paused
from ..store import SaveError
from ..world.words import printable

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    # Or else Python takes the whole game apart, object by object, as it exits.
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A name that the locale cannot spell must not end the game.
            stream.reconfigure(errors="replace")
    try:
        with gc_paused():
            arguments = _read(list(sys.argv[1:] if argv is None else argv))
        status = int(arguments.run(arguments))
        print(end="", flush=True)
    except (PackError, SaveError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        _discard_output()
        return 0
    except Exception as error:
        _report(error)
        return 1
    return status


def _read(words: list[str]) -> argparse.Namespace:
    # `import` is a keyword, so its module is `import_`.
    modules = {one.name.rstrip("_"): one.name for one in pkgutil.iter_modules([str(Path(__file__).parent)])}
    del modules["main"]
    if not words or (words[0] not in (*modules, "-h", "--help", "--version") and _is_for_play(words[0])):
        words.insert(0, "play")
    parser = argparse.ArgumentParser(prog="questbus", description="An engine for text role-playing games.")
    parser.add_argument("--version", action="version", version=f"questbus {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    # Only the subcommand in use is imported, to keep start-up short.
    for name in words[:1] if words[0] in modules else modules:
        module = import_module(f".{modules[name]}", __package__)
        subparser = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        subparser.set_defaults(run=module.run, usage_error=subparser.error)
        module.configure(subparser)
    # `parse_args` would refuse a pack that follows a flag, as in "play a.json --plain b.json".
    if words[0] in modules:
        return subparser.parse_intermixed_args(words[1:])
    return parser.parse_args(words)


def _is_for_play(word: str) -> bool:
    """A flag or a pack needs no "play" before it. Any other word may be a slip for a command, so those are listed."""
    try:
        return word.startswith("-") or word.lower().endswith(".json") or os.sep in word or bool(locate(word))
    except PackError:
        return False


def _discard_output() -> None:
    """Python flushes once more as it exits, and would complain of the same fault again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _report(error: Exception) -> None:
    from ..frontends.fault_log import FaultLog

    with FaultLog() as faults:
        logging.getLogger("questbus").error("The program stopped.", exc_info=error)
    print(f"questbus: stopped by {type(error).__name__}: {printable(str(error)).rstrip('.')}.", file=sys.stderr)
    faults.mention()
    try:
        print(end="", flush=True)
    except OSError:
        _discard_output()
