"""Plays tries on things that are merely named, and prints the replies for someone to judge.

    python tests/benchmarks/tries.py TRIES.jsonl [NAME...]

Each line of the file is one try: a `name`, the pack's `locations`, what the player is `carrying`, the `lines` to type
and what to `expect`. A try may add any other part of a pack, such as `things`.
"""

import argparse
import json
from pathlib import Path

from questbus import Game, PackError


def play(name, lines, expect="", carrying=(), **pack):
    yield f"## {name}: {expect}"
    characters = {"Adventurer": {"contains": list(carrying)}, **pack.pop("characters", {})}
    try:
        game = Game({**pack, "pack": {"format": 2, "player": "Adventurer"}, "characters": characters})
    except PackError as error:
        yield str(error)
        return
    yield game.opening.text
    for line in lines:
        yield f"> {line}\n{game.send(line).text}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("names", nargs="*", help="play only these tries")
    args = parser.parse_args()
    for row in filter(str.strip, args.file.read_text().splitlines()):
        one = json.loads(row)
        if not args.names or one["name"] in args.names:
            print(*play(**one), sep="\n", end="\n\n")


if __name__ == "__main__":
    main()
