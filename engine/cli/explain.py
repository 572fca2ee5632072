"""Show what each name in a pack was taken for, and which are unknown."""

from argparse import ArgumentParser, Namespace

from ..discovery.catalogue import discover
from ..packs.loading import load
from ..workbench.explaining import called, details, named_in, summary
from ..world.words import printable, quote


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("pack", metavar="PACK", help="a .json file, a folder or a bundled pack's name")
    parser.add_argument("name", nargs="*", metavar="NAME", help="one name, to see each of its keys and what gave it")


def run(arguments: Namespace) -> int:
    loaded, name = load([arguments.pack], discover().vocabulary()), " ".join(arguments.name).strip()
    if not name:
        lines = [summary(loaded, one) for one in named_in(loaded)]
    elif found := called(loaded, name):
        lines = [line for one in found for line in details(loaded, one)]
    else:
        loaded = load([arguments.pack, {"pack": {"format": 2}, "things": {name: {}}}], discover().vocabulary())
        lines = [f"The pack has nothing called {quote(name)}. In format 2, a thing of that name would be this."]
        lines += details(loaded, called(loaded, name)[0])
    print("\n".join(map(printable, lines)))
    return 0
