"""A best-first search that tries what is new, and what matters, before the rest.

States are sorted by novelty and moves by circle, and each pair of those is a lane. The lanes share the effort, the
narrow ones getting most, so a wrong guess about what matters costs time but never hides a solution.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from heapq import heappop, heappush
from itertools import count, islice, product
from math import inf
from operator import attrgetter
from random import Random
from typing import NamedTuple

from ...world import Entity
from ...world.chance import DRAWS
from ...world.entity import PARENT
from ...world.fields import TIMER
from ..aims import Aim
from ..deeds import Move
from ..timeline import Moment, Timeline
from .moves import Circle, Moves
from .progress import MILESTONE, Fact, Gain, Progress, look_of
from .relevance import Relevance

# Since the last gain: it makes some fact true for the first time; true for the first time in this place; neither.
_NEW, _NEW_HERE, _STALE = range(3)
# A counter has endless values, so only this many are news.
_MOST_VALUES = 24
# How often a deed is repeated if it wears something down, and if it is only left to chance.
_MOST_REPEATS, _MOST_THROWS = 40, 10
# In ordinary gains, so that nothing else makes up for one.
_MILESTONE_WORTH = 100
# Effort is counted in lines played, so that the same pack always gives the same walkthrough.
_BATCH, _HEAD_START, _STALLED = 300, 150, 3000


class Node(NamedTuple):
    moment: Moment
    gains: frozenset[Gain]
    # What has changed since the last gain.
    recent: frozenset[Fact]
    place: Entity | None
    # Whether something with scripts of its own is in sight. Deeds are tried there first.
    is_promising: bool = False
    # Whether a rash deed led to it. Such states have lanes of their own, so that they cannot crowd out the rest.
    is_rash: bool = False

    @property
    def level(self) -> int:
        return len(self.gains) + _MILESTONE_WORTH * sum(sort == MILESTONE for sort, _ in self.gains)


class _Result(NamedTuple):
    """Where a move led."""

    move: Move
    moment: Moment
    facts: list[Fact]
    gains: set[Gain]
    parent: Entity | None
    # How many events it took.
    fuss: int
    is_promising: bool
    is_rash: bool


class _Lane:
    def __init__(self, novelty: int, circle: Circle, is_rash: bool) -> None:
        self.novelty, self.circle, self.spent = novelty, circle, 0
        self.weight = (1, 3, 12)[novelty] * (1, 1, 1, 2, 8)[circle] * (1 + 2 * is_rash)
        self.delay = _HEAD_START * (max(0, circle - 1) + 2 * novelty + 2 * is_rash) ** 2
        # By level: the nodes that wait, the shallowest first, each with the moves that it has left.
        self.levels: dict[int, list[tuple[tuple[int, bool, int], int, Node, Iterator[Move] | None]]] = {}

    def debt(self) -> int:
        return self.delay + self.spent * self.weight


class Search:
    def __init__(self, timeline: Timeline, aim: Aim, relevance: Relevance) -> None:
        self._timeline, self._aim, self._relevance = timeline, aim, relevance
        self._world, self._player = timeline.world, timeline.player
        self._context = timeline.seat.parser.context
        self._moves, self._progress = Moves(self._context, relevance), Progress(self._player, relevance)
        self._lanes = {key: _Lane(*key) for key in product(range(3), Circle, (False, True))}
        self._order, self._dice = count(), Random(0)
        # Hashes stand for what has been met: a clash could only make the search pass over a state.
        self._met: set[int] = set()
        self._values: Counter[int] = Counter()
        self._waited: Counter[int] = Counter()
        # The best level so far without a rash deed, and with one.
        self._best, self._best_at = [0, 0], 0
        self.places = {self._player.place}
        self.found: Moment | None = timeline.start if aim.is_met(timeline.told) else None
        self._fuss_of_found = inf
        # The state with most gains that no rash deed led to.
        self.furthest = timeline.start
        self._push(
            Node(timeline.start, frozenset(self._progress.seeing()), frozenset(), self._player.place),
            _NEW,
            Circle.PROVEN,
        )

    def run(self, may_go_on: Callable[[], bool]) -> Moment | None:
        """The state that meets the goal; None once it may not go on, or has nothing left to try."""
        while self.found is None and may_go_on():
            lane = min((one for one in self._lanes.values() if one.levels), key=_Lane.debt, default=None)
            if lane is None:
                break
            before = self._timeline.played
            self._advance(lane)
            lane.spent += 2 + self._timeline.played - max(before, self._best_at)
        return self.found

    def _push(self, node: Node, novelty: int, circle: Circle, rest: Iterator[Move] | None = None) -> None:
        waiting = self._lanes[novelty, circle, node.is_rash].levels.setdefault(node.level, [])
        # Each place gets a turn before any gets another.
        self._waited[turn := hash((novelty, circle, node.gains, node.place))] += circle is not Circle.PROVEN
        rank = self._waited[turn], circle is not Circle.PROVEN and not node.is_promising, node.moment.depth
        heappush(waiting, (rank, next(self._order), node, rest))

    def _advance(self, lane: _Lane) -> None:
        # The latest gains may have spoilt the game, so a search that has stalled also goes back to earlier ones.
        looks_back = self._timeline.played - self._best_at > _STALLED and self._dice.random() < 0.4
        level = self._dice.choice(list(lane.levels)) if looks_back else max(lane.levels)
        _, _, node, moves = heappop(lane.levels[level])
        if not lane.levels[level]:
            del lane.levels[level]
        self._timeline.go_to(node.moment)
        if moves is None:
            if lane.circle is not Circle.ALL:
                self._push(node, lane.novelty, Circle(lane.circle + 1))
            moves = self._moves_at(node, lane.circle)
        batch = list(islice(moves, _BATCH))
        if len(batch) == _BATCH:
            self._push(node, lane.novelty, lane.circle, moves)
        results = [result for move in batch for result in self._try(node, move)]
        # Of several ways to the same state, the plainest is the one that is kept.
        for result in sorted(results, key=attrgetter("fuss")):
            self._keep(node, result)

    def _moves_at(self, node: Node, circle: Circle) -> Iterator[Move]:
        """The middle circles leave out what was tried in like circumstances."""
        player, relevance = self._player, self._relevance

        def is_notable(thing: Entity) -> bool:
            if relevance.matters(thing):
                return True
            return any(thing.is_within(player) or ("tool", use) not in node.gains for use in relevance.uses(thing))

        if circle in (Circle.PROVEN, Circle.ALL):
            return self._moves.within(circle, is_notable)
        place, scope = player.place, self._context.scope
        looks = {thing: look_of(thing) for thing in scope if thing is not player}
        carried = frozenset(thing for thing in looks if thing.is_within(player))
        story = hash(frozenset(gain for gain in node.gains if gain[0] == "story"))
        unsettled = frozenset(fact for fact in node.recent if fact[1][0] == TIMER or fact[0].section == "records")
        cleared = frozenset(gain for gain in node.gains if gain[0] == "cleared" and gain[1][0].home is place)
        around = hash((story, player.parent, unsettled, carried, cleared))
        if not self._is_new((circle, around, frozenset(looks.values()))):
            return iter(())
        # What is done to one's own things seldom depends on where.
        alone = hash((story, place if place is not None and place.definition in relevance.scripted else None))

        def is_untried(move: Move) -> bool:
            is_private = move.things and carried.issuperset(move.things)
            return self._is_new((move.line, alone if is_private else around, *map(looks.get, move.things)))

        return filter(is_untried, self._moves.within(circle, is_notable))

    def _try(self, node: Node, move: Move) -> Iterator[_Result]:
        timeline, journal = self._timeline, self._world.journal
        for times in range(1, _MOST_REPEATS + 1):
            mark = len(journal)
            if not timeline.play(move.line):
                break
            if self._aim.is_met(timeline.told):
                if (fuss := times * len(timeline.bus.events)) < self._fuss_of_found:
                    self.found, self._fuss_of_found = timeline.moment([move.line] * times), fuss
                break
            if self._aim.is_lost():
                break
            facts = self._progress.facts(journal)
            gains = set() if self._progress.is_hoarding(facts) else set(self._progress.gains(facts)) - node.gains
            if gains or (facts and times == 1):
                moment, fuss = timeline.moment([move.line] * times), times * len(timeline.bus.events)
                is_vindicated = any(sort == MILESTONE for sort, _ in gains)
                is_rash = not is_vindicated and (node.is_rash or self._progress.is_rash(facts))
                yield _Result(move, moment, facts, gains, self._player.parent, fuss, self._is_promising(), is_rash)
            if gains or not self._bears_repeating(move, mark, may_gamble=times < _MOST_THROWS):
                break
        self._world.roll_back(0)

    def _is_promising(self) -> bool:
        scripted, player = self._relevance.scripted, self._player
        return any(one.definition.base in scripted and not one.is_within(player) for one in self._context.scope)

    def _bears_repeating(self, move: Move, mark: int, *, may_gamble: bool) -> bool:
        """Whether it rolled dice over, or changed a number of, something that matters and is not the player's."""
        player = self._player
        targets = [one for one in move.things if self._relevance.matters(one) and not one.is_within(player)]
        return any(
            may_gamble if key == DRAWS.key else entity in targets and type(new) in (int, float)
            for entity, key, _, new in (self._world.journal[mark:] if targets else ())
        )

    def _keep(self, before: Node, result: _Result) -> None:
        move, moment, facts, gains, parent, _, is_promising, is_rash = result
        if gains:
            gained, recent = before.gains | gains, frozenset[Fact]()
        else:
            changed = {fact[:2] for fact in facts}
            kept = (fact for fact in before.recent if fact[:2] not in changed)
            gained, recent = before.gains, frozenset((*facts, *kept))
        node = Node(moment, gained, recent, parent and parent.place, is_promising, is_rash)
        position = (self._player, PARENT, parent)
        if not self._is_new((node.gains, node.recent | {position}, frozenset(facts) if gains else None)):
            return
        self.places.add(node.place)
        if gains and is_rash == before.is_rash and move.form:
            self._moves.proven[move.form] = None
        self._push(node, self._novelty(node, [position] if gains else facts, parent), Circle.PROVEN)
        if node.level > self._best[is_rash]:
            self._best[is_rash], self._best_at = node.level, self._timeline.played
            self.furthest = self.furthest if is_rash else moment
            for (*_, is_for_the_rash), lane in self._lanes.items():
                if is_for_the_rash == is_rash:
                    lane.spent = 0

    def _novelty(self, node: Node, facts: list[Fact], where: Entity | None) -> int:
        matters, stage = self._relevance.matters, hash(node.gains)
        novelty = _STALE
        for fact in facts:
            if (matters(fact[0]) or self._relevance.uses(fact[0])) and self._is_new((stage, fact)):
                self._values[counter := hash((stage, *fact[:2]))] += 1
                if fact[1] == PARENT or self._values[counter] <= _MOST_VALUES:
                    novelty = _NEW
        is_new_here = [self._is_new((stage, where, *fact[:2])) for fact in node.recent]
        return min(novelty, _NEW_HERE if any(is_new_here) else _STALE)

    def _is_new(self, what: Hashable) -> bool:
        known = len(self._met)
        self._met.add(hash(what))
        return len(self._met) > known
