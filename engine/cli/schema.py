"""Print the JSON Schema of packs, for an editor to complete and check them with."""

import json
from argparse import ArgumentParser, Namespace

from ..discovery.catalogue import discover
from ..workbench.schema import pack_schema


def configure(parser: ArgumentParser) -> None:
    """It takes no arguments."""


def run(arguments: Namespace) -> int:
    print(json.dumps(pack_schema(discover().vocabulary()), indent=1))
    return 0
