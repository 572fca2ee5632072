"""Start a pack: a small game with a passing test."""

import shlex
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..workbench.scaffold import create_pack
from ..world.words import printable


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")


def run(arguments: Namespace) -> int:
    for path in create_pack(arguments.folder):
        print(printable(f"Made {path}."))
    folder = printable(shlex.quote(str(arguments.folder)))
    print(f'Play it with "questbus play {folder}", and test it with "questbus test {folder}".')
    return 0
