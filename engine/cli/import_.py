"""Write a roster folder as a JSON pack."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..packs.faults import Fault, PackError
from ..packs.formatting import format_pack
from ..packs.roster_files import read_roster


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a folder with guilds, equipment and players files")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE", help="the pack to write")


def run(arguments: Namespace) -> int:
    output: Path = arguments.output
    pack = read_roster(arguments.folder)
    if output.exists() and output.suffix.lower() != ".json":
        raise PackError([Fault(str(output), 1, 1, "This exists and is not a .json file, so it was left as it is.")])
    try:
        output.parent.mkdir(parents=True, exist_ok=True)
        output.write_text(format_pack(pack), encoding="utf-8")
    except OSError as error:
        raise PackError([Fault(str(output), 1, 1, f"This cannot be written: {error.strerror}.")]) from None
    counts = ", ".join(f"{section} {len(pack.get(section, ()))}" for section in ("characters", "guilds", "things"))
    print(f"Wrote {output}: {counts}.")
    return 0
