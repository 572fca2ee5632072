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
FOES = {"creature": {"is": "creature"}, "person with a sword": {"npc": True, "contains": "sword"}}


@cache
def share_won(level, kit, foe, foe_level, fights):
    characters = {"Hero": {"level": level, **KITS[kit]}, "foe": {"level": foe_level, **FOES[foe]}}
    pack = {"pack": {"player": "Hero"}, "locations": {"Pit": {}}, "things": IRON, "characters": characters}
    wins = 0
    for seed in range(fights):
        game = Game(pack, seed=seed)
        [target] = game.find("foe")
        while game.outcome is None and "dead" not in target.tags:
            assert game.post(AttackEvent(game.player, target)).ok
        wins += game.outcome is None
    return wins / fights


def strongest_beaten(level, kit, foe, share, fights):
    """The highest level of foe that is beaten that often, or 0."""
    low, high = 0, 4 * level + 8
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if share_won(level, kit, foe, middle, fights) >= share else (low, middle - 1)
    return low


if __name__ == "__main__":
    fights = int(sys.argv[1]) if sys.argv[1:] else 100
    columns = [(kit, foe) for foe in FOES for kit in KITS]
    print("| Level | " + " | ".join(f"{kit} against {foe}" for kit, foe in columns) + " |")
    for level in (1, 2, 3, 5, 7, 10):
        cells = (
            " / ".join(str(strongest_beaten(level, *one, share, fights) or "-") for share in (0.9, 0.5))
            for one in columns
        )
        print(f"| {level} | " + " | ".join(cells) + " |", flush=True)
