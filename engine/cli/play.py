"""Play a game."""

import sys
from argparse import ArgumentParser, Namespace

from ..game.game import DEFAULT_PACK
from ..game.session import Session


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("packs", nargs="*", metavar="PACK", help="a .json file, a folder or a bundled pack's name")
    parser.add_argument("--as", dest="player", metavar="NAME", help="the character to play")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="the seed of all chance")
    parser.add_argument("--plain", action="store_true", help="no colour, status bar or cursor movement")


def run(arguments: Namespace) -> int:
    session = Session(arguments.packs or (DEFAULT_PACK,), seed=arguments.seed)
    print(session.begin(arguments.player).text)
    for line in sys.stdin:
        print(session.send(line).text)
        if session.bus.quitting:
            break
    return 0
