"""Search for a walkthrough, or prove that there is none."""

import math
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from ..solver.goals import Goal, UnknownGoalError
from ..solver.solving import BUDGET, Effort, solve
from ..world.words import printable, quote

# Seconds between lines of progress.
_PATIENCE = 2


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("packs", nargs="+", metavar="PACK", help="a .json file, a folder or a bundled pack's name")
    parser.add_argument("--ending", default="", help="aim at the ending in this location, or with these words")
    parser.add_argument("--quest", default="", metavar="NAME", help="aim at finishing this quest")
    parser.add_argument("--condition", default="", help='aim at a condition, such as "actor has crown"')
    parser.add_argument(
        "--budget", type=_seconds, default=BUDGET, metavar="SECONDS", help=f"processor time to spend ({BUDGET:.0f})"
    )
    parser.add_argument("--as", dest="player", metavar="NAME", help="the character to play")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="the seed that the walkthrough is for (0)")


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not seconds > 0:
        raise ArgumentTypeError(f"{quote(text)} is not a number of seconds above 0")
    return seconds


def run(arguments: Namespace) -> int:
    goal, shown = Goal(arguments.ending, arguments.quest, arguments.condition), 0.0

    def watch(effort: Effort) -> None:
        nonlocal shown
        if effort.seconds >= shown + _PATIENCE:
            shown = effort.seconds
            _say(f"Searching: {_spent(effort)}")

    try:
        answer = solve(
            arguments.packs, goal, player=arguments.player, seed=arguments.seed, budget=arguments.budget, watch=watch
        )
    except UnknownGoalError as error:
        arguments.usage_error(str(error))
    steps = _counted(len(answer.walkthrough), "command")
    _say(
        {
            "solved": f"Solved: {goal} in {steps}, replayed with seed {arguments.seed} ({_spent(answer.effort)})",
            "impossible": f"Impossible: no play can reach {goal}",
            "not found": f"Not found: {goal} may still be possible ({_spent(answer.effort)})",
        }[answer.verdict]
    )
    for note in answer.notes:
        _say(note)
    for line in answer.walkthrough:
        print(line)
    return 0 if answer.verdict == "solved" else 1


def _spent(effort: Effort) -> str:
    return f"{effort.seconds:.1f} s, {_counted(effort.moves, 'move')} tried, {_counted(effort.places, 'place')} entered"


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _say(sentence: str) -> None:
    print(printable(f"{sentence.rstrip('.')}."), file=sys.stderr, flush=True)
