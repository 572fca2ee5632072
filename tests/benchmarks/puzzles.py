"""Scores how often a game is still won when one step of its solution is put in other words.

    python tests/benchmarks/puzzles.py [FILE]

Each line of the file has a pack and its steps: the author's line, and then other wordings of it. All are model-written.
Nothing was tuned on wordings/puzzles.jsonl, so do not mend for it.
"""

import json
import sys
from pathlib import Path

from questbus import Game


def is_won(pack, lines):
    game = Game(pack)
    return any("You have won" in game.send(line).text for line in lines)


def outcomes(pack, steps):
    lines = [step[0] for step in steps]
    if not is_won(pack, lines):
        sys.exit(f"{pack['pack']['name']} is not won by its own lines.")
    for at, (_, *others) in enumerate(steps):
        yield from (is_won(pack, [*lines[:at], other, *lines[at + 1 :]]) for other in others)


if __name__ == "__main__":
    file = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent / "wordings" / "puzzles.jsonl"
    won = [one for line in file.read_text().splitlines() for one in outcomes(**json.loads(line))]
    print(f"{sum(won)} of {len(won)} other wordings still win.")
