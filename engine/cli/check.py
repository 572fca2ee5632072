"""Load packs together, and list every fault and warning."""

import sys
from argparse import ArgumentParser, Namespace

from ..game.session import Session
from ..workbench.checking import warnings_of
from ..workbench.explaining import dark_unasked, unknown_names
from ..workbench.replaying import fail_on_errors
from ..world.words import printable, quote

_MOST_NAMED = 40


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("packs", nargs="+", metavar="PACK", help="a .json file, a folder or a bundled pack's name")
    parser.add_argument("--strict", action="store_true", help="exit with 1 for a warning too")


def run(arguments: Namespace) -> int:
    session = Session(arguments.packs)
    warnings = warnings_of(session.loaded)
    for warning in warnings:
        print(warning, file=sys.stderr)
    session.begin()
    fail_on_errors(session, session.loaded.packs[-1].sources[0].name, 1)
    if unknown := unknown_names(session.loaded):
        print(f'Not known by name, so plain: {_listed(unknown)}. Give each an "is", or see "questbus explain".')
    if dark := dark_unasked(session.loaded):
        print(f'Dark at the start, by name or by the hour: {_listed(dark)}. For light, give each "dark": false.')
    count = len(warnings)
    print(printable(f"{session.loaded.name}: no faults, {count or 'no'} warning{'s' * (count != 1)}."))
    return 1 if warnings and arguments.strict else 0


def _listed(names: list[str]) -> str:
    return ", ".join(map(quote, names[:_MOST_NAMED])) + " and more" * (len(names) > _MOST_NAMED)
