"""The wordings that packs give for a report, or for several that are one happening."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from math import inf
from typing import Any, NamedTuple

from ...world import Condition, Entity, Field, World
from ...world.references import If
from ...world.shapes import Choice, Flag, Form, Many, Table, Text, Word
from ..clauses import as_a_clause
from ..messages import Phrase
from ..narrator import REWORDINGS, Narrator, Trace, capitalised, end_line
from ..templates import Placeholder, parts_of
from .reports import Report

# How many other reports of the same minute may stand among those of a passage.
_MOST_BETWEEN = 3
# Of more than so many places on a way, three are told.
_MOST_CHIEF = 4
# For so many minutes, a wording that has been used gives way to another.
_LATELY = 10


class Passage(NamedTuple):
    of: tuple[str, ...]
    say: tuple[str, ...] = ()
    again: tuple[str, ...] = ()
    same: tuple[str, ...] = ()
    adds: tuple[str, ...] = ()
    gathers: tuple[str, ...] = ()
    stands: str = ""
    once: bool = False
    omits: tuple[str, ...] = ()
    pauses: str = ""
    if_: Condition | None = None


# A role of any report: the message that told of what its target has just done to its actor, if any.
ANSWERING = "answering"
# Named, so that a pack's own "item" or "amount" does not hide them from a condition.
_USUAL_ROLES = ("item", "thing", "target", "tool", "weapon", "style", "move", "amount", "left", "minutes", ANSWERING)
_NAMES, _WORDINGS = Many(Word()), Many(Text())
_PASSAGE = Form(
    Passage,
    required=("of",),
    of=_WORDINGS,
    say=_WORDINGS,
    again=_WORDINGS,
    same=_NAMES,
    adds=_NAMES,
    gathers=_NAMES,
    stands=Choice.of("first", "last", "apart"),
    once=Flag(),
    omits=_NAMES,
    pauses=Word(),
    if_=If("*", *_USUAL_ROLES),
)
PASSAGES: Field[Mapping[str, Passage]] = Field(
    "passages", {}, Table(_PASSAGE), "How prose words a message, or several that are one happening.", on="settings"
)


class _Step(NamedTuple):
    names: frozenset[str]
    is_optional: bool
    repeats: bool

    @classmethod
    def of(cls, written: str) -> "_Step":
        return cls(frozenset(written.rstrip("?*+").split("|")), written[-1:] in "?*", written[-1:] in "*+")


class Passages:
    def __init__(self, world: World, narrator: Narrator) -> None:
        self._narrator, self._by_opening = narrator, dict[str, list[tuple[Passage, list[_Step]]]]()
        # Where each message stands among the reports around it.
        self.places: dict[str, str] = {}
        # The passage of each message that gives a running total.
        self._totals: dict[str, Passage] = {}
        # The wordings that each reader has lately been told, with their minutes.
        self._said: dict[Entity, list[tuple[int, str]]] = {}
        reworded = world.root[REWORDINGS]
        # The longest are tried first, and of those a later pack's.
        for passage in sorted(world[PASSAGES].values(), key=lambda one: len(one.of))[::-1]:
            steps = [_Step.of(written) for written in passage.of]
            names = [name for step in steps for name in step.names]
            self.places |= dict.fromkeys(names, passage.stands) if passage.stands else {}
            self._totals |= dict.fromkeys(names, passage) if passage.once else {}
            # A pack that has reworded a message wants its own words.
            if (passage.say or passage.again) and not any(name in reworded for name in names):
                for name in _openings(steps):
                    self._by_opening.setdefault(name, []).append((passage, steps))

    def __contains__(self, name: str) -> bool:
        return name in self._by_opening

    def forget(self, viewer: Entity) -> None:
        self._said.pop(viewer, None)

    def apply(self, reports: list[Report], viewer: Entity, is_repeat: bool) -> list[Report]:
        """No chance is drawn, and an undone turn reads the same again."""
        reports, at, began = (
            self._without_outdated(reports),
            0,
            min((one.minute for one in reports if one.name), default=0),
        )
        earlier = [one for one in self._said.get(viewer, ()) if one[0] < began]
        # The last is fresh in the reader's mind, however long a walk took.
        said = self._said[viewer] = [one for one in earlier if began - one[0] <= _LATELY or one is earlier[-1]]
        used = {wording: minute - began for minute, wording in said}
        while at < len(reports):
            if reports[at].name in self._by_opening:
                reports[at].roles[ANSWERING] = _answered(reports[at], reports[max(0, at - _MOST_BETWEEN) : at])
            for passage, steps in self._by_opening.get(reports[at].name, ()):
                parts = _matched(reports, at, steps, passage)
                before = reports[at - 1] if at else None
                roles = _roles_of(parts, passage)
                if parts and (wording := self._chosen(parts[0], roles, passage, viewer, is_repeat, before, used)):
                    end = reports.index(parts[-1], at) + 1
                    while end < len(reports) and reports[end].name in passage.omits:
                        end += 1
                    news = [one for one in reports[at:end] if not (one in parts or one.name in passage.omits)]
                    # What happens on the way is told before the arrival.
                    opening, _, close = wording.rpartition(", and ") if news and passage.omits else ("", "", "")
                    told = [self._word(parts[0], opening or wording, roles, viewer), *news]
                    if opening:
                        told.append(Report(capitalised(self._word(Report(""), close, roles, viewer).text)))
                        told[-1].minute = parts[-1].minute
                    reports[at:end] = told
                    # Within a turn, reports without figures must stay alike, so as to be told as one.
                    used |= {wording: 0} if told[0].aside else {}
                    break
            at += 1
        return _with_asides(reports)

    def _without_outdated(self, reports: list[Report]) -> list[Report]:
        totals = {
            one: (self._totals[one.name], *(value for value in one.roles.values() if isinstance(value, Entity)))
            for one in reports
            if one.name in self._totals
        }
        latest = {about: one for one, about in totals.items()}
        return [one for one in reports if one not in totals or latest[totals[one]] is one]

    def _chosen(
        self,
        first: Report,
        roles: dict[str, Any],
        passage: Passage,
        viewer: Entity,
        is_repeat: bool,
        before: Report | None,
        used: dict[str, int],
    ) -> str:
        """A wording, or none if the passage does not suit."""
        wordings = [one for one in (is_repeat and passage.again) or passage.say if _can_fill(one, roles)]
        if not wordings or not _suits(passage, {"self": viewer, "actor": viewer, **roles}):
            return ""
        turn = (first.minute + (roles.get("actor") is not viewer)) % len(wordings)
        # Of those least lately used, the first that goes on with the subject before, so that the two make a sentence.
        wanted = before.subject if before and before.minute == first.minute and not before.aside else ()
        wordings = sorted(wordings[turn:] + wordings[:turn], key=lambda one: used.get(one, -inf))
        fresh = [one for one in wordings if one not in used]
        wording = min(fresh or wordings[:1], key=partial(self._awkwardness, first, roles, viewer, wanted))
        self._said[viewer].append((first.minute, wording))
        return wording

    def _awkwardness(
        self, report: Report, roles: dict[str, Any], viewer: Entity, subject: tuple[Entity, ...], wording: str
    ) -> int:
        """After a clause with that subject, one that goes on with it reads best, and the plainer the better."""
        if not subject:
            return 0
        is_the_same = self._word(report, wording, roles, viewer).subject == subject
        return int("," in wording.partition(" (")[0]) if is_the_same else 2

    def _word(self, report: Report, wording: str, roles: dict[str, Any], viewer: Entity) -> Report:
        trace: Trace = []
        text = self._narrator.tell(Phrase(wording, roles), viewer, _Roles(roles), trace)
        return report.take_apart(text, trace, viewer, longest=inf)


class _Roles:
    """Stands for the event, whose fields the phrases within a phrase may read."""

    def __init__(self, roles: Mapping[str, Any]) -> None:
        vars(self).update(roles)
        self.__struct_fields__ = roles


def _with_asides(reports: list[Report]) -> list[Report]:
    """A wording that is all in brackets closes the report before it, or else is a sentence."""
    kept: list[Report] = []
    for report in reports:
        if not (report.name and report.text.startswith("(") and report.text.endswith((")", ")."))):
            kept.append(report)
        elif kept and kept[-1].words and not kept[-1].aside:
            kept[-1].aside = f" {report.text.removesuffix('.')}"
            kept[-1].text = f"{kept[-1].text.removesuffix('.')}{kept[-1].aside}."
        else:
            kept.append(Report(end_line(capitalised(report.text.strip("().")))))
    return kept


def _answered(report: Report, before: list[Report]) -> str | None:
    pair = report.roles.get("target"), report.roles.get("actor")
    names = (one.name for one in before if (one.roles.get("actor"), one.roles.get("target")) == pair)
    return next(names, None) if all(pair) else None


def _openings(steps: Sequence[_Step]) -> Iterator[str]:
    for step in steps:
        yield from step.names
        if not step.is_optional:
            return


def _matched(reports: list[Report], at: int, steps: Sequence[_Step], passage: Passage) -> list[Report]:
    parts: list[Report] = []
    for step in steps:
        count = 0
        while (not count or step.repeats) and (found := _next(reports, at, step, parts, passage)) is not None:
            parts.append(reports[found])
            at, count = found + 1, count + 1
        if not (count or step.is_optional):
            return []
    return parts


def _next(reports: list[Report], start: int, step: _Step, parts: list[Report], passage: Passage) -> int | None:
    while parts and start < len(reports) and reports[start].name in passage.omits:
        start += 1
    for at in range(start, min(len(reports), start + 1 + _MOST_BETWEEN * bool(parts))):
        report = reports[at]
        # Only what repeats, as the stages of a journey do, goes on from one minute to another.
        if parts and report.minute != parts[-1].minute and ((at > start and not passage.omits) or not step.repeats):
            return None
        if report.name in step.names and (
            not parts or all(_agree(part, report, passage) for part in (parts[0], parts[-1]))
        ):
            return at
        if report.is_apart or not parts or report.name == parts[0].name:
            return None
    return None


def _agree(first: Report, other: Report, passage: Passage) -> bool:
    """Whether the same people and things have the same roles in both."""
    return all(
        value == first.roles.get(role) or role in passage.gathers
        for role, value in other.roles.items()
        if role in passage.same or (isinstance(value, Entity) and isinstance(first.roles.get(role), Entity))
    )


def _roles_of(parts: list[Report], passage: Passage) -> dict[str, Any]:
    """The latest of each figure, and the first of anything else."""
    roles: dict[str, Any] = {}
    for role, value in (pair for part in parts for pair in part.roles.items()):
        if role in passage.gathers:
            roles.setdefault(role, []).append(value)
        elif type(value) is int and role in passage.adds:
            roles[role] = roles.get(role, 0) + value
        elif type(value) is int or roles.get(role) is None:
            roles[role] = value
    for role in (one for one in passage.gathers if one in roles):
        # A sack that is named stands for its grain.
        roles[role] = [one for one in roles[role] if not (isinstance(one, Entity) and one.parent in roles[role])]
        first, *others = roles[role]
        roles[f"first {role}"], roles[f"other {role}"] = first, others or None
        roles[f"middle {role}"], roles[f"last {role}"] = others[:-1] or None, others[-1] if others else None
        roles[f"chief {role}"] = _chief(others) if others[_MOST_CHIEF:] else None
    return roles | _parted(parts, passage)


def _chief(values: list[Any]) -> list[Any]:
    return [values[0], values[len(values) // 2], values[-1]] if values[_MOST_CHIEF - 1 :] else values


def _parted(parts: list[Report], passage: Passage) -> dict[str, Any]:
    """What was gathered, up to and after the middlemost report that has something to pause on."""
    later = [one for one in parts[1:] if passage.gathers and passage.gathers[0] in one.roles] if passage.pauses else []
    stops = [at for at, one in enumerate(later) if one.roles.get(passage.pauses)]
    if not stops:
        return {}
    role, stop = passage.gathers[0], min(stops, key=lambda at: abs(2 * at - len(later) + 1))
    values = [one.roles[role] for one in later]
    earlier, rest = _chief(values[: stop + 1]), _chief(values[stop + 1 :])
    sentence = later[stop].roles[passage.pauses]
    clause = as_a_clause(str(sentence), values[stop])
    return {
        passage.pauses: None if clause else sentence,
        f"{passage.pauses} as clause": clause,
        f"earlier {role}": earlier,
        f"later {role}": rest or None,
    }


def _suits(passage: Passage, roles: dict[str, Any]) -> bool:
    # The turn is over and cannot be taken back, so a condition that asks too much only fails to hold.
    with suppress(RuntimeError):
        return passage.if_ is None or passage.if_.holds(dict.fromkeys(_USUAL_ROLES) | roles)
    return False


def _can_fill(wording: str, roles: Mapping[str, Any]) -> bool:
    return all(roles.get(part.role) is not None for part in parts_of(wording) if isinstance(part, Placeholder))
