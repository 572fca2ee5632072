"""Draw the places of packs as SVG."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..discovery.catalogue import discover
from ..packs.loading import load
from ..workbench.drawing import draw
from ..workbench.recording import unwritable


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("packs", nargs="+", metavar="PACK", help="a .json file, a folder or a bundled pack's name")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="write to a file, not to standard output")


def run(arguments: Namespace) -> int:
    if arguments.output is not None and arguments.output.suffix.lower() == ".json":
        arguments.usage_error("a map is SVG, and would overwrite a pack under this name: end it in .svg")
    svg = draw(load(arguments.packs, discover().vocabulary()))
    if arguments.output is None:
        print(svg, end="")
        return 0
    try:
        arguments.output.write_text(svg, encoding="ascii")
    except OSError as error:
        raise unwritable(arguments.output, error) from None
    return 0
