"""Reads the command line. Each other module here is one subcommand, with `configure(parser)` and `run(arguments)`."""

import argparse
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from ..packs.faults import PackError


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    # `import` is a keyword, so its module is `import_`.
    modules = {one.name.rstrip("_"): one.name for one in pkgutil.iter_modules([str(Path(__file__).parent)])}
    del modules["main"]
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "play")
    parser = argparse.ArgumentParser(prog="questbus", description="An engine for text role-playing games.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    # Only the subcommand in use is imported, to keep start-up short.
    for name in words[:1] if words[0] in modules else modules:
        module = import_module(f".{modules[name]}", __package__)
        subparser = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        subparser.set_defaults(run=module.run, usage_error=subparser.error)
        module.configure(subparser)
    arguments = parser.parse_args(words)
    try:
        return int(arguments.run(arguments))
    except PackError as error:
        print(error, file=sys.stderr)
        return 1
