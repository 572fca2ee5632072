"""Finds the next deed for a game that is being played, on a bus of its own, and takes back all that it tried."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import process_time

from ..bus import Bus
from ..bus.bounds import Bound
from ..discovery.catalogue import discover
from ..packs.loading import Loaded
from ..parsing.grammar import Grammar
from ..parsing.parser import Parser
from ..script.obeying import Interpreter
from ..seat import Seat
from ..systems.hints.advice import Advice
from ..systems.quests.quests import PROGRESS, QUESTS
from ..systems.story.frame import ENDING
from ..world import Character, Entity
from ..world.history import History
from .aims import Aim
from .authored import Authored
from .both_ways import BothWays
from .causes import Causes
from .shortening import shortened
from .timeline import Timeline

# So that the hint seldom depends on the machine.
_MOST_LINES = 6000
# How far beyond its last advice a player may have gone, and still be taken to be following the same plan.
_MOST_AHEAD = 3


class Guide:
    def __init__(self, loaded: Loaded, grammar: Grammar) -> None:
        self._world, self._grammar, self._authored = loaded.world, grammar, Authored(loaded)
        self._causes, self._bounds = Causes(self._authored), discover().instances(Bound)
        self._can_be_won = bool(self._causes.naming(frozenset(["win"])) or self._world.having(ENDING))
        self._bus: Bus | None = None
        # For each player and aim: the plan, and how much of it was given last.
        self._plans: dict[Aim, tuple[list[str], int]] = {}
        # The aim that was last sought in vain, and the world's version afterwards.
        self._in_vain: tuple[Aim, int] | None = None
        self._given: dict[Character, tuple[str, Entity | None]] = {}

    def advise(self, actor: Character, quest: Entity | None, seconds: float) -> Advice | None:
        until, aim = process_time() + seconds, self._aim(actor, quest)
        if aim is None or aim.is_lost() or self._in_vain == (aim, self._world.version):
            return None
        with self._rehearsal(actor) as timeline:

            def may_go_on() -> bool:
                return timeline.played < _MOST_LINES and process_time() < until

            lines = self._rest_of_plan(timeline, aim, may_go_on) or self._new_plan(timeline, aim, may_go_on)
            advice = _first_deed(timeline, lines) if lines else None
        if advice is None:
            self._in_vain = aim, self._world.version
            return None
        self._plans[aim] = lines, len(advice.lines)
        before, self._given[actor] = self._given.get(actor), (advice.lines[-1], advice.place)
        return advice._replace(is_repeated=before == self._given[actor])

    def _aim(self, actor: Character, quest: Entity | None) -> Aim | None:
        if quest is not None:
            return Aim(actor, quest=quest, stages=actor[PROGRESS][quest] + 1)
        if self._can_be_won:
            return Aim(actor)
        waiting = (one for one in self._world.section(QUESTS.name) if one not in actor[PROGRESS])
        return next((Aim(actor, quest=one, stages=1) for one in waiting), None)

    def _rest_of_plan(self, timeline: Timeline, aim: Aim, may_go_on: Callable[[], bool]) -> list[str]:
        """Plans that were made afresh at each step could send a player to and fro."""
        lines, given = self._plans.get(aim, ([], 0))
        for start in (given, *range(given), *range(given + 1, given + _MOST_AHEAD)):
            timeline.go_to(timeline.start)
            if may_go_on() and lines[start:] and all(map(timeline.play, lines[start:])) and aim.is_met(timeline.told):
                return lines[start:]
        return []

    def _new_plan(self, timeline: Timeline, aim: Aim, may_go_on: Callable[[], bool]) -> list[str]:
        lines = BothWays(timeline, aim, self._authored, self._causes, self._bounds).run(may_go_on)
        return shortened(timeline, aim, lines, may_go_on) if lines else []

    @contextmanager
    def _rehearsal(self, actor: Character) -> Iterator[Timeline]:
        """The turn in hand, its journal and its audience are set aside meanwhile."""
        world = self._world
        world.sweep()
        kept = world.journal, world.cause, world.viewers, world.moved, world.changed
        world.journal, world.moved, world.changed = [], set(), set(world.changed)
        try:
            bus = self._bus = self._bus or self._new_bus()
            world.viewers = bus.audience.viewers
            bus.audience.seat(actor)
            timeline = Timeline(bus, Seat(bus, History(world), self._grammar, actor))
            try:
                yield timeline
            finally:
                timeline.go_to(timeline.start)
                bus.audience.unseat(actor)
        finally:
            world.journal, world.cause, world.viewers, world.moved, world.changed = kept

    def _new_bus(self) -> Bus:
        bus = Bus(self._world)
        bus.services[Interpreter] = Interpreter(lambda actor, line: Parser(self._grammar, actor).read(line))
        for listener in discover().listeners:
            if listener.only_for != "shared":
                listener(bus)
        return bus


def _first_deed(timeline: Timeline, lines: list[str]) -> Advice:
    timeline.go_to(timeline.start)
    player, walk = timeline.player, list[tuple[Entity, str]]()
    for at, line in enumerate(lines, 1):
        origin, (verb, _, direction) = player.place, line.partition(" ")
        timeline.play(line)
        if verb != "go" or origin is None:
            named = (one for event in timeline.bus.events[:1] for one in event.entities())
            things = tuple(one for one in named if one is not player and one.section in ("things", "characters"))
            return Advice(tuple(lines[:at]), tuple(walk), origin, things)
        walk.append((origin, direction))
    return Advice(tuple(lines), tuple(walk), player.place, ())
