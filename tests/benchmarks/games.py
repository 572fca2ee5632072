"""The solver on small games, each with another sort of puzzle: python tests/benchmarks/games.py"""

import json
from pathlib import Path

from questbus.engine.solver.goals import Goal
from questbus.engine.solver.solving import solve

PUZZLES = sorted((Path(__file__).parents[1] / "fixtures/puzzles").glob("*.json"))
GAMES = {path.stem.replace("-", " "): json.loads(path.read_text("utf-8")) for path in PUZZLES}

if __name__ == "__main__":
    for name, pack in GAMES.items():
        verdict, effort, lines, _ = solve([pack], Goal())
        print(f"{name:18} {verdict:10} {effort.seconds:5.1f} s {effort.moves:6,} moves {len(lines):4} commands")
