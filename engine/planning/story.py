"""The ways to end the game, to bring a quest on, and to make an event happen."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from ..bus import Action
from ..bus.events import event_name
from ..script.rules import Triggers, TurnTakenEvent
from ..systems.quests.quests import ENDS, PROGRESS, QUESTS, STAGES, STARTS, stage_of
from ..systems.story.frame import ENDING
from ..world import Entity, Location
from ..world.manner import MANNER_ROLES
from ..world.traits import DEAD
from .deeds import Focus, Move
from .occasions import Occasion, casts
from .planner import Daring, Planner, Way
from .routes import all_places, nearest_first
from .scripted import by_script, set_off
from .trying import experiment, gather, insist, wait_for, with_tools
from .wants import (
    At,
    Ended,
    Holds,
    Knows,
    Occurs,
    Stage,
    Tagged,
)

_MOST_TRIED = 4
_DEFEATS = ("died", "defeated", "yielded", "fled")
_ANY_DEED = (Action, TurnTakenEvent)


def ways_to_end(want: Ended, planner: Planner) -> Iterator[Way]:
    places = [want.place] if want.place else [one for one in all_places(planner.world) if one[ENDING]]
    yield from (partial(planner.achieve, At(place)) for place in nearest_first(planner, places))
    yield from by_script(planner, want)


def ways_to_advance(want: Stage, planner: Planner) -> Iterator[Way]:
    quest, player = want.quest, planner.player
    if quest not in player[PROGRESS]:
        if (starts := quest[STARTS]) is not None:
            yield partial(planner.achieve, planner.holding(starts, quest))
        yield from by_script(planner, want)
    elif (stage := stage_of(player, quest)) is not None:
        tests = [planner.holding(stage.when, quest)] if stage.when else []
        if not isinstance(stage.on, Triggers):
            yield partial(planner.achieve_all, tests)
        for trigger in stage.on.each if isinstance(stage.on, Triggers) else ():
            for occasion in casts(planner, None, quest, trigger, want)[:_MOST_TRIED]:
                yield partial(_end_stage, planner, want, tests, occasion)
        # To skip to the end of the very quest that is aimed at is seldom easier than the stage in hand.
        if (ends := quest[ENDS]) is not None and (planner.daring > Daring.PLAIN or planner.stack != [want]):
            yield partial(planner.achieve, planner.holding(ends, quest))


def _end_stage(planner: Planner, want: Stage, tests: list[Holds], occasion: Occasion) -> bool:
    is_nearer = planner.nearer(want)
    return planner.achieve_all(tests) and (is_nearer() or set_off(planner, occasion, want, is_nearer))


def ways_to_bring_about(want: Occurs, planner: Planner) -> Iterator[Way]:
    trail, player, kind = planner.trail, planner.player, want.trigger.kind
    things = [one for one in want.about if one.place is not None and one is not player]
    manner = {role: one for role, one in want.cast if role in MANNER_ROLES and role not in kind.__struct_fields__}
    named = [
        one for role, one in want.cast if one in things and role not in ("self", *manner) and one.section != "locations"
    ]

    def ready() -> bool:
        is_there = gather(planner, things, want.site) and planner.achieve_all(want.guards)
        return is_there and gather(planner, things, want.site)

    def is_done() -> bool:
        return not want.gap(trail)

    def moves() -> list[Move]:
        if kind not in _ANY_DEED:
            found = planner.deeds.posting(kind, Focus(named, want.words, want.literals))
            return [one._replace(line=_in_manner(one, manner)) for one in found]
        return [*(move for one in named for move in planner.deeds.named("examine", one)), Move("wait 1 minute")]

    def try_anything() -> bool:
        # To tell a fact or cast a spell, one must first know it.
        records = (planner.world.named(section, want.trigger.name) for section in planner.world.vocabulary.sections)
        for record in filter(None, records):
            planner.achieve(Knows(record))
        return ready() and (is_done() or experiment(planner, want, things))

    if issubclass(kind, Action | TurnTakenEvent) and dict(want.cast)["actor"] is player:
        yield partial(insist, planner, ready, moves, is_done, want.site)
        yield from by_script(planner, want)
        return
    yield from _known_causes(planner, want, things)
    if event_name(kind) in _DEFEATS and planner.daring < Daring.DOGGED:
        yield from by_script(planner, want)
        return
    if dict(want.cast)["actor"] is player and named:
        yield partial(insist, planner, ready, moves, is_done, want.site)
    yield try_anything
    yield from by_script(planner, want)
    yield from with_tools(planner, want, things)
    yield partial(wait_for, planner, want, is_long=True)


def _in_manner(move: Move, manner: dict[str, Any]) -> str:
    """Its line, with what a player adds to give it this manner."""
    line = move.line
    if "relation" in manner and "target" not in manner and move.things:
        *first, last = (one.name for one in move.things)
        line = " ".join((line.split()[0], *first, manner["relation"], last))
    leads = {
        "direction": "",
        "target": f" {manner.get('relation', 'on')}",
        "number": " to",
        "setting": " to",
        "tool": " with",
    }
    return line + "".join(
        f"{lead} {getattr(manner[role], 'name', manner[role])}" for role, lead in leads.items() if role in manner
    )


def _known_causes(planner: Planner, want: Occurs, things: list[Entity]) -> Iterator[Way]:
    """Of the outcomes that take more than one deed."""
    name, here = event_name(want.trigger.kind), planner.player.place
    if name in ("arrived", "went") and here is not None:
        for place in [one for one in things if one.section == "locations"] or [here]:
            yield partial(planner.achieve, At(place))
            beside = (way.to for way in place[Location.exits].values() if way.to is not None)
            yield from (partial(planner.achieve_in_turn, [At(one), At(place), At(one)]) for one in beside)
    elif name in _DEFEATS:
        yield from (partial(planner.achieve, Tagged(one, DEAD.name)) for one in things if one.section == "characters")
    elif name in ("assigned", "finished"):
        quests = (one for one in planner.world.section(QUESTS.name) if want.trigger.name in ("", one.definition.key))
        yield from (partial(planner.achieve, Stage(one, len(one[STAGES]) * (name == "finished"))) for one in quests)
