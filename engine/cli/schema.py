"""Print the JSON Schema of packs, for an editor to complete and check them with."""

import json
from argparse import ArgumentParser, Namespace

from ..discovery.catalogue import discover
from ..workbench.schema import pack_schema


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("packs", nargs="*", metavar="PACK", help="packs whose own kinds, places and verbs to offer")


def run(arguments: Namespace) -> int:
    print(json.dumps(pack_schema(discover().vocabulary(), arguments.packs), indent=1))
    return 0
