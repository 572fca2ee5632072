"""Open the game master's menu over a roster or any pack."""

from argparse import ArgumentParser, Namespace
from contextlib import closing

from ..frontends.console import Console
from ..frontends.running import converse
from ..game.game import DEFAULT_PACK
from ..game.session import Session


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("packs", nargs="*", metavar="PACK", help="a roster folder, or any other pack")
    parser.add_argument("--save", metavar="FILE", help="keep the changes in this save, and go on from it")


def run(arguments: Namespace) -> int:
    with closing(Session(arguments.packs or (DEFAULT_PACK,))) as session:
        converse(Console(session, "roster", lambda: session.begin(save=arguments.save)), history="roster")
    if session.keeper.trouble is not None:
        raise session.keeper.trouble
    return 0
