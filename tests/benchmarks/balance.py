"""Prints the table of fair foes in docs/combat-and-magic.md: `python tests/benchmarks/balance.py [FIGHTS]`.

The player only ever attacks, and has no skill, so one who blocks, aims, casts or heals does better.
"""

import sys
from functools import cache

from questbus import Game
from questbus.events.combat.attack import AttackEvent

IRON = {f"iron {slot}": {"slot": slot, "material": "iron"} for slot in ("helmet", "chest", "gloves", "pants")}
KITS = {
    "bare": {},
    "sword": {"contains": "sword"},
    "sword and iron": {"contains": "sword", "wears": list(IRON)},
}
LEVELS = (1, 3, 5, 10)
FOES = {"creature": {"is": "creature"}, "swordsman": {"npc": True, "contains": "sword"}}


@cache
def is_won(level, kit, foe, foe_level, seed):
    characters = {"Hero": {"level": level, **KITS[kit]}, "foe": {"level": foe_level, **FOES[foe]}}
    game = Game(
        {"pack": {"player": "Hero"}, "locations": {"Pit": {}}, "things": IRON, "characters": characters}, seed=seed
    )
    [target] = game.find("foe")
    while game.outcome is None and "dead" not in target.tags:
        assert game.post(AttackEvent(game.player, target)).ok
    return game.outcome is None


def wins_enough(match, percent, fights):
    losses = 0
    for seed in range(fights):
        losses += not is_won(*match, seed)
        if 100 * losses > (100 - percent) * fights:
            return False
    return True


def cell(level, kit, foe, fights):
    """The highest levels of foe that are beaten in 90% and in 50% of fights."""
    found, low = [], 0
    for percent in (90, 50):
        high = 3 * level + 8
        while low < high:
            middle = (low + high + 1) // 2
            low, high = (middle, high) if wins_enough((level, kit, foe, middle), percent, fights) else (low, middle - 1)
        found.append(str(low or "-"))
    return " / ".join(found)


if __name__ == "__main__":
    fights = int(sys.argv[1]) if sys.argv[1:] else 50
    print("| Player | Foe | " + " | ".join(f"Level {level}" for level in LEVELS) + " |")
    for kit in KITS:
        for foe in FOES:
            print(
                f"| {kit} | {foe} | " + " | ".join(cell(level, kit, foe, fights) for level in LEVELS) + " |", flush=True
            )
