"""One question put to a pack, and its three possible answers."""

from collections.abc import Callable, Sequence
from time import process_time
from typing import Literal, NamedTuple

from ..bus.bounds import Bound
from ..discovery.catalogue import discover
from ..game.session import Session
from ..packs.finding import PackSpec
from ..planning.authored import Authored
from ..planning.both_ways import BothWays
from ..planning.causes import Causes
from ..planning.shortening import shortened
from ..planning.timeline import Timeline
from ..world.words import quote
from .goals import Goal, UnknownGoalError, aim_of
from .reachability import Horizon, listed

BUDGET = 60.0


class Effort(NamedTuple):
    # Of processor time, so that a busy machine gives the same answer.
    seconds: float
    moves: int
    places: int


class Answer(NamedTuple):
    verdict: Literal["solved", "impossible", "not found"]
    effort: Effort
    walkthrough: Sequence[str] = ()
    # Sentences for the author: what was never reached, and why.
    notes: Sequence[str] = ()


def solve(
    packs: Sequence[PackSpec],
    goal: Goal,
    *,
    player: str | None = None,
    seed: int = 0,
    budget: float = BUDGET,
    watch: Callable[[Effort], None] = lambda _: None,
) -> Answer:
    """`watch` is called often. Raises `PackError`, or `UnknownGoalError`."""
    began, session = process_time(), Session(packs, seed=seed)
    try:
        session.character(player)
    except ValueError as error:
        raise UnknownGoalError(str(error)) from None
    opening = session.begin(player)
    aim, authored, bounds = aim_of(goal, session), Authored(session.loaded), discover().instances(Bound)
    if aim.is_met(lambda: opening.text):
        return Answer("solved", Effort(process_time() - began, 0, 1))
    if not discover().has_plugins and (why := Horizon(authored, bounds).rules_out(aim)):
        return Answer("impossible", Effort(process_time() - began, 0, 1), notes=why)
    timeline = Timeline(session.bus, session.seat(session.player))
    search = BothWays(timeline, aim, authored, Causes(authored), bounds)

    def effort() -> Effort:
        return Effort(process_time() - began, timeline.played, len(search.places))

    def may_go_on() -> bool:
        watch(spent := effort())
        return spent.seconds < budget

    found, notes = search.run(may_go_on), []
    if timeline.fault is not None:
        line, fault = timeline.fault
        notes.append(f"{quote(line)} went wrong inside the game, and was left out: {type(fault).__name__}: {fault}")
    if found is None:
        entered = {one for place in search.places if place for one in (place, *place.ancestors())}
        missed = [place.name for place in session.world.section("locations") if place not in entered]
        return Answer("not found", effort(), notes=[*listed("The search never entered", missed), *notes])
    for lines in (shortened(timeline, aim, found, may_go_on), found):
        if replays(packs, goal, lines, player=player, seed=seed):
            return Answer("solved", effort(), lines, notes)
    notes.append("A way was found, but it failed in a fresh game: some listener keeps state outside the world")
    return Answer("not found", effort(), notes=notes)


def replays(packs: Sequence[PackSpec], goal: Goal, lines: Sequence[str], *, player: str | None, seed: int) -> bool:
    """Whether a fresh game accepts every line, and the goal is then met."""
    session = Session(packs, seed=seed)
    turn = session.begin(player)
    for line in lines:
        if not (turn := session.send(line)).ok:
            return False
    return aim_of(goal, session).is_met(lambda: turn.text)
