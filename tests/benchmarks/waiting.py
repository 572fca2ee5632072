"""What rules and quests cost a turn that does not concern them: `python tests/benchmarks/waiting.py`."""

import time

from questbus import Game

LINES = ("take cup", "north", "drop cup", "take cup", "south", "drop cup")
GEMS = ["gem " + "".join("bcdfghjklm"[int(digit)] for digit in str(number)) for number in range(10_000)]
WORLD = {"locations": {"Hall": {"contains": "cup", "exits": {"north": "Yard"}}, "Yard": {}, "Far": {"contains": GEMS}}}


def quest(gem):
    stages = [{"task": "Find it", "when": f"actor has {gem}"}, {"task": "Give it", "on": f"given {gem}"}]
    return {"starts": f"actor is near {gem}", "stages": stages}


CASES = {
    "nothing": {},
    '10,000 rules "on": "take X"': {"rules": [{"on": f"take {gem}", "refuse": "No"} for gem in GEMS]},
    '10,000 rules "if": "item is X"': {
        "rules": [{"on": "take", "if": f"item is {gem}", "refuse": "No"} for gem in GEMS]
    },
    "1,000 quests not begun": {"quests": {f"find {gem}": quest(gem) for gem in GEMS[:1000]}},
}


def microseconds(game, rounds):
    start = time.process_time()
    for line in LINES * rounds:
        game.send(line)
    return (time.process_time() - start) / rounds / len(LINES) * 1e6


if __name__ == "__main__":
    for name, more in CASES.items():
        game = Game(WORLD, more)
        print(f"{name}: {min(microseconds(game, 10) for _ in range(5)):,.0f} microseconds of processor time a turn")
