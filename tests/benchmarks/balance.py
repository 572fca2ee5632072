"""Prints the tables of docs/fights.md: `python tests/benchmarks/balance.py [routines|tricks|named|fair] [FIGHTS]`.

`routines` sets ways of fighting against six merely named foes. `tricks` has a level 1 archer try doors and trees on
level 15 foes. `named` sets four levels of player against foes as their names make them. `fair` is the table of
docs/combat-and-magic.md: in format 1, what a player who only attacks can beat.
"""

import sys
from functools import lru_cache
from itertools import cycle

from questbus import Game
from questbus.engine.systems.combat.fight import assailants, gap
from questbus.engine.systems.combat.morale import is_beaten
from questbus.engine.systems.combat.moves import ANSWERS, move_of
from questbus.engine.systems.combat.odds import share_felt
from questbus.engine.systems.combat.stances import is_off_balance
from questbus.engine.systems.space.heights import perch_of
from questbus.engine.systems.stats.totals import stat
from questbus.engine.world.chance import SEED
from questbus.events.combat.attack import AttackEvent


class Arena:
    """One game, taken back to its start for each fight."""

    def __init__(self, hero, foes, scenery=(), **settings):
        counts = {name: count for name, (count, _) in foes.items()}
        self.game = Game(
            {
                "pack": {"format": 2, "player": "Hero"},
                "settings": settings,
                "locations": {
                    "Porch": {"exits": {"north": {"to": "Clearing", "door": "oak door"}}},
                    "Clearing": {"contains": [counts, *scenery]},
                },
                "things": {"oak door": {"is": "door", "closed": False}},
                "characters": {"Hero": hero, **{name: keys for name, (_, keys) in foes.items()}},
            }
        )
        self.hero, self.foes = self.game.player, [one for name in foes for one in self.game.find(name)]
        self.start = self.hero.world.snapshot()

    def fight(self, way, seed, longest):
        """Whether the hero beats them all: kills them, routs them or makes them yield."""
        game = self.game
        self.hero.world.become(self.start)
        self.hero.world[SEED] = seed
        game.send("north")
        for _, line in zip(range(longest), way(self), strict=False):
            game.send(line)
            if game.outcome is not None or all(map(is_beaten, self.foes)):
                break
        return game.outcome is None and all(map(is_beaten, self.foes))

    @property
    def foe(self):
        return max([*assailants(self.hero), *self.foes], key=lambda one: (not is_beaten(one), is_off_balance(one)))

    def at(self, line):
        return line.format(self.foe.name)


def on_guard(stance):
    def routine(arena):
        while True:
            yield arena.at("chop {} in the head with sword") if is_off_balance(arena.foe) else stance

    return routine


def in_turn(*lines):
    return lambda arena: map(arena.at, cycle(lines))


def kiting(arena):
    while True:
        yield arena.at("shoot {}") if gap(arena.hero, arena.foe) else "retreat"


def reading(arena):
    """It goes by nothing but what a player is told: the advice, who is off balance, and what examining a foe says."""
    while True:
        foe = arena.foe
        answers = next((move[ANSWERS] for move in map(move_of, assailants(arena.hero)) if move), ())
        style = "crush" if share_felt(foe, "crush") > 1 else "slash"
        if is_off_balance(foe):
            yield arena.at(f"{'crush' if style == 'crush' else 'chop'} {{}} in the head with sword")
        elif stances := [one for one in answers if one in ("block", "dodge", "feint")]:
            yield stances[0]
        elif "approach" in answers:
            yield arena.at("approach {}")
        elif "strike" in answers and gap(arena.hero, foe):
            yield arena.at("shoot {}")
        elif stat(foe, "footwork") < -20:
            yield arena.at("shoot {}") if gap(arena.hero, foe) else "retreat"
        else:
            yield arena.at(style + " {} with sword")


HERO = {"level": 5, "contains": ["sword", "shield", "bow", {"arrow": 30}]}
SIX_FOES = {
    "wolf": (2, 5),
    "bandit": (1, 7),
    "troll": (1, 7),
    "skeleton archer": (1, 8),
    "zombie": (1, 9),
    "evil wizard": (1, 7),
}
ROUTINES = {
    "slash": in_turn("slash {} with sword"),
    "chop at the head": in_turn("chop {} in the head with sword"),
    "crush": in_turn("crush {} with sword"),
    "shoot": in_turn("shoot {}"),
    "back off and shoot": kiting,
    "block until it is off balance, then chop at the head": on_guard("block"),
    "dodge until it is off balance, then chop at the head": on_guard("dodge"),
    "trip and chop at the head in turn": in_turn("trip {}", "chop {} in the head with sword"),
    "block and slash in turn": in_turn("block", "slash {} with sword"),
}


def wins(arena, way, fights, longest=60):
    return round(100 * sum(arena.fight(way, seed, longest) for seed in range(fights)) / fights)


def routines(fights):
    """The percent of fights won, by way of fighting and then by foe."""
    arenas = [Arena(HERO, {name: (count, {"level": level})}) for name, (count, level) in SIX_FOES.items()]
    ways = {**ROUTINES, "read the foe": reading}
    return {name: [wins(arena, way, fights) for arena in arenas] for name, way in ways.items()}


NAMED_FOES = ("goblin", "wolf", "bandit", "wizard", "bear", "knight", "troll")


def named(fights):
    """The percent won by only slashing, and by reading the foe, against foes as their names alone make them."""
    rows = {}
    for name in NAMED_FOES:
        arenas = [Arena({**HERO, "level": level}, {name: (1, {"goals": "attack on sight"})}) for level in LEVELS]
        cells = [f"{wins(one, ROUTINES['slash'], fights)} / {wins(one, reading, fights)}" for one in arenas]
        rows[f"{name} {arenas[0].foe.level}"] = cells
    return rows


def from_a_tree(*between):
    def trick(arena):
        while True:
            if perch_of(arena.hero) is None:
                yield "climb tree"
            else:
                yield from map(arena.at, ("shoot {}", *between))

    return trick


ARCHER = {"level": 1, "contains": ["bow", {"arrow": 100}, {"stone": 15}], "skills": {"climbing": 100}}
GREAT_FOES = ("bear", "troll", "bandit", "zombie", "boar")
TRICKS = {
    "shoot, step out and step in": in_turn("shoot {}", "south", "north"),
    "the same, shutting the door": in_turn("shoot {}", "south", "close door", "wait 12", "open door", "north"),
    "the same, sneaking in": in_turn("shoot {}", "south", "close door", "wait 12", "sneak", "open door", "north"),
    "throw stones through the doorway": in_turn("south", *["throw stone at {}"] * 15, "north"),
    "shoot from a tree": from_a_tree(),
    "shoot from a tree, and let it settle": from_a_tree("wait 12"),
    "shoot from a tree, and climb down and up": from_a_tree("down"),
    "back off and shoot": kiting,
    "trip and shoot in turn": in_turn("trip {}", "shoot {}"),
}


def tricks(fights):
    """The last foe is a bear with no tactics or goals, to show that the tricks can work."""
    arenas = [Arena(ARCHER, {name: (1, {"level": 15})}, ["oak tree"]) for name in GREAT_FOES]
    arenas.append(
        Arena(ARCHER, {"bear": (1, {"level": 15, "=goals": []})}, ["oak tree"], tactics=False, blow_damage=100)
    )
    return {name: [wins(arena, way, fights, 200) for arena in arenas] for name, way in TRICKS.items()}


def show(heading, rows):
    for cells in (heading, ["---"] * len(heading), *([name, *row] for name, row in rows.items())):
        print("| " + " | ".join(map(str, cells)) + " |")


IRON = {f"iron {slot}": {"slot": slot, "material": "iron"} for slot in ("helmet", "chest", "gloves", "pants")}
KITS = {
    "bare": {},
    "sword": {"contains": "sword"},
    "sword and iron": {"contains": "sword", "wears": list(IRON)},
}
LEVELS = (1, 3, 5, 10)
FOES = {"creature": {"is": "creature"}, "swordsman": {"npc": True, "contains": "sword"}}


@lru_cache(maxsize=8)
def pit(level, kit, foe, foe_level):
    characters = {"Hero": {"level": level, **KITS[kit]}, "foe": {"level": foe_level, **FOES[foe]}}
    game = Game({"pack": {"player": "Hero"}, "locations": {"Pit": {}}, "things": IRON, "characters": characters})
    return game, game.player.world.snapshot()


def is_won(match, seed):
    game, start = pit(*match)
    game.player.world.become(start)
    game.player.world[SEED] = seed
    [target] = game.find("foe")
    while game.outcome is None and "dead" not in target.tags:
        assert game.post(AttackEvent(game.player, target)).ok
    return game.outcome is None


def wins_enough(match, percent, fights):
    losses = 0
    for seed in range(fights):
        losses += not is_won(match, seed)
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


def fair(fights):
    return {f"{kit} | {foe}": [cell(level, kit, foe, fights) for level in LEVELS] for kit in KITS for foe in FOES}


if __name__ == "__main__":
    table, fights = sys.argv[1] if sys.argv[1:] else "routines", int(sys.argv[2]) if sys.argv[2:] else 50
    if table == "routines":
        rows = {name: [*row, round(sum(row) / len(row))] for name, row in routines(fights).items()}
        foes = [f"{count} x " * (count > 1) + f"{name} {level}" for name, (count, level) in SIX_FOES.items()]
        show(["Way of fighting", *foes, "Mean"], rows)
    elif table == "tricks":
        show(["Trick", *GREAT_FOES, "bear, no tactics"], tricks(fights))
    elif table == "named":
        show(["Foe and its level", *(f"Level {level}" for level in LEVELS)], named(fights))
    else:
        show(["Player", "Foe", *(f"Level {level}" for level in LEVELS)], fair(fights))
