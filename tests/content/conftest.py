"""Plays routes through a pack, and holds them to what happens and not to how it is worded."""

import pytest

from questbus.engine.game.session import Session
from questbus.engine.game.shared import SharedSession
from questbus.engine.packs.loading import read_condition
from questbus.engine.systems.combat.fight import assailants
from questbus.engine.systems.combat.morale import is_beaten
from questbus.engine.systems.combat.moves import ANSWERS, move_of
from questbus.engine.systems.combat.stances import is_off_balance
from questbus.engine.systems.stats.afflictions import is_helpless
from questbus.engine.world.chance import SEED

MOST_TRIES, MOST_LIVES = 60, 6


class Walker:
    """A route is steps joined by ". ". A step is a command, which must be accepted, or one of these:

    `? CONDITION` must hold. `COMMAND * CONDITION` is typed until that holds. `beat FOE` reads the foe and fights it.
    `all STEP` is taken by each of the party, `rest` may be needless, and `descend` runs through the stored winters.
    `COMMAND = WORDS` must be answered with those words, which should be the pack's own.
    """

    def __init__(self, session, *party):
        self.session, self.party, self.told = session, party or (session.player,), []

    def walk(self, route, player=None):
        for step in route.split(". "):
            self._take(step, player or self.party[0])

    def holds(self, condition, player):
        return read_condition(self.session.loaded, condition).holds({"self": self.session.world.root, "actor": player})

    def send(self, line, player):
        turn = self.session.send(line, player)
        self.told.append(f"{player.name}> {line}\n{turn.text}")
        if isinstance(self.session, SharedSession):
            self.session.tick()
            while self.session.task_of(player):
                self.session.tick()
            self.told.append(self.session.heard(player))
        return turn

    def _take(self, step, player):
        word, _, rest = step.partition(" ")
        line, _, until = step.partition(" * ")
        if word == "all":
            for member in self.party:
                self._take(rest, member)
        elif word == "?":
            self._expect(self.holds(rest, player), step)
        elif word == "beat":
            self._beat(self.session.world.nearest(self.session.world.named("characters", rest), player), player)
        elif word == "rest":
            self.send("rest until recovered", player)
        elif word == "descend":
            self._repeat(lambda: _way_on(player), lambda: player.place.name == "Green Winter", player, step)
        elif " = " in step and not until:
            line, _, words = step.partition(" = ")
            self._expect(words in self.send(line, player).text, step)
        elif until:
            self._repeat(lambda: line, lambda: self.holds(until, player), player, step)
        else:
            self._expect(self.send(line, player).ok, step)

    def _beat(self, foe, player):
        """One who dies tries again with other dice, so that a route outlasts a change in the order of the throws."""
        world = self.session.world
        before = world.snapshot()
        for seed in range(MOST_LIVES):
            for _ in range(MOST_TRIES):
                if not (is_beaten(foe) or player.has("dead")):
                    self.send(_answer(player, foe), player)
            if not player.has("dead"):
                break
            world.become(before)
            world[SEED] = seed + 1
        self._expect(is_beaten(foe), f"beat {foe.name}")

    def _repeat(self, line, is_done, player, step):
        for _ in range(MOST_TRIES):
            if is_done():
                break
            self.send(line(), player)
        self._expect(is_done(), step)

    def _expect(self, is_so, step):
        if not is_so:
            pytest.fail("\n".join([*self.told[-8:], f"The route failed at: {step}"]), pytrace=False)


def _answer(player, foe):
    answers = (answer for move in map(move_of, assailants(player)) if move for answer in move[ANSWERS])
    stance = next((one for one in answers if one in ("block", "dodge", "feint")), None)
    if is_helpless(player):
        return "z"
    return stance if stance and not is_off_balance(foe) else f"attack {foe.name}"


def _way_on(player):
    return next(one for one in ("north", "east", "down") if one in player.place.exits)


@pytest.fixture
def walker():
    return Walker


@pytest.fixture(scope="session")
def _emberwick():
    session = Session(["emberwick", {"settings": {"prose": False}}], author=True)
    session.begin()
    session.player.gold = 500
    session.commit()
    return session, session.world.snapshot()


@pytest.fixture
def emberwick(_emberwick):
    """In author's mode, with gold to spare. One game is taken back to its start for each test."""
    session, start = _emberwick
    session.world.become(start)
    session.commit()
    return session
