"""Make a game into a web page: a folder for any static host, or one .html file."""

import sys
from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from ..frontends.playing import Playing
from ..frontends.web.page import page
from ..frontends.web.solo import Solo
from ..game.session import Session
from ..publishing.runtime import PublishError, runtime
from ..publishing.site import check_target, publish
from ..workbench.checking import warnings_of
from ..workbench.replaying import fail_on_errors
from ..world.words import printable


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("packs", nargs="+", metavar="PACK", help="a .json file, a folder or a bundled pack's name")
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="PATH", help="a folder, or one file if it ends in .html"
    )
    parser.add_argument("--runtime", type=Path, metavar="DIR", help="a copy of the runtime, so that nothing is fetched")


def run(arguments: Namespace) -> int:
    say, path = partial(print, file=sys.stderr, flush=True), arguments.output
    session = Session(arguments.packs)
    loaded = session.loaded
    for warning in warnings_of(loaded):
        say(warning)
    opening = Solo(Playing(session)).view.catch_up()
    fail_on_errors(session, loaded.packs[-1].sources[0].name, 1)
    # A fault in the cover is found before anything is fetched.
    page(loaded, head="")
    try:
        check_target(path)
        size = publish(loaded, opening, runtime(arguments.runtime, say), path, say)
    except PublishError as error:
        say(f"questbus: {error}")
        return 1
    except OSError as error:
        say(f"questbus: {error.filename or path}: {error.strerror}.")
        return 1
    print(printable(f"{loaded.name} is published in {path} ({size / 10**6:.1f} MB)."))
    return 0
