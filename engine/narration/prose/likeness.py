"""Like deeds are told once: "You take three horseshoes", "The rug and the desk catch fire"."""

import re
from collections.abc import Sequence

from ...world import Entity
from ..english import CASES, noun, pronoun, series
from ..figures import in_words
from ..narrator import name_of
from ..styles import END, THING
from .reports import Report, Word

# Words of a template that would be wrong if one thing became several.
_OF_ONE = re.compile(r"\b(?:it|its|itself|he|him|his|she|her|which|who)\b", re.IGNORECASE)
_MAY_FOLLOW = re.compile(
    r"$|,| (?:and|at|in|on|to|of|by|up|for|from|with|into|onto|over|under|off|out|down|away|back|open|shut|through)\b"
)
_PRICE = re.compile(r" for [\d,]+ \w+$")
# How far back a report may go to join its like.
_REACH = 12


def joined(reports: Sequence[Report], viewer: Entity) -> list[Report]:
    kept: list[Report] = []
    # For a report that others have joined: which of its words differs, and all that it has stood for.
    gathered: dict[Report, tuple[int, dict[Entity, None]]] = {}
    for report in reports:
        for earlier in reversed(kept[-_REACH:]):
            if _join(earlier, report, gathered):
                break
            if not _may_pass(report, earlier, gathered, viewer):
                kept.append(report)
                break
        else:
            kept.append(report)
    for report, (at, things) in gathered.items():
        _make_several(report, at, tuple(things), viewer)
    for report in (one for one in kept if one.times > 1):
        report.words.append(Word(" twice" if report.times == 2 else f" {in_words(report.times)} times"))
    return kept


def listed(things: Sequence[Entity], style: str, viewer: Entity) -> str:
    """With those of one name counted."""
    groups: dict[object, list[Entity]] = {}
    for thing in things:
        groups.setdefault(thing if thing is viewer else noun(thing).bare, []).append(thing)
    return series(
        [
            f"{in_words(len(group))} {THING}{noun(first).several}{END}" if rest else name_of(first, style, viewer)
            for group in groups.values()
            for first, rest in [(group[0], group[1:])]
        ]
    )


def _join(earlier: Report, report: Report, gathered: dict[Report, tuple[int, dict[Entity, None]]]) -> bool:
    if not report.words or len(earlier.words) != len(report.words) or report.is_listing != earlier.is_listing:
        return False
    pairs = enumerate(zip(earlier.words, report.words, strict=True))
    differences = [at for at, (one, other) in pairs if not _is_same(one, other)]
    # Figures are never merged here: "(7 left)" is true of one blow alone.
    if report.aside or earlier.aside or len(differences) > 1:
        return False
    if not differences:
        is_deed = bool(report.subject) and not (report.is_listing or report.is_state or earlier in gathered)
        earlier.times += is_deed
        return is_deed
    at = differences[0]
    if earlier.times > 1 or not (_can_be_several(earlier, at) and _can_be_several(report, at)):
        return False
    place, things = gathered.get(earlier) or (at, dict.fromkeys(earlier.words[at].things))
    if place != at or any(thing in things for thing in report.words[at].things):
        return False
    things.update(dict.fromkeys(report.words[at].things))
    gathered[earlier] = at, things
    return True


def _is_same(one: Word, other: Word) -> bool:
    if one.style in CASES:
        return one.style == other.style and (one.things == other.things or not one.is_subject)
    return one.verb == other.verb and one.things == other.things and bool(one.verb or one.text == other.text)


def _can_be_several(report: Report, at: int) -> bool:
    words, word = report.words, report.words[at]
    if not word.things or word.style not in ("", "a"):
        return False
    # A figure is true of one thing, and would be read as the total. Only a price can say "each".
    rest = _PRICE.sub("", _wording(report))
    if _OF_ONE.search(rest) or any(letter.isdigit() for letter in rest):
        return False
    after = words[at + 1].text if at + 1 < len(words) else ""
    return word.is_subject or (at > 0 and bool(_MAY_FOLLOW.match(after)))


def _wording(report: Report) -> str:
    return "".join([word.text for word in report.words if not word.things])


def _may_pass(
    report: Report, earlier: Report, gathered: dict[Report, tuple[int, dict[Entity, None]]], viewer: Entity
) -> bool:
    """Whether the order of the two is of no account."""
    if not (report.words and earlier.words) or report.is_listing or earlier.is_listing or earlier.aside:
        return False
    named = {*earlier.things, *(gathered[earlier][1] if earlier in gathered else ())}
    # What names nothing but the reader, such as a move, may have changed everything.
    return bool(named - {viewer}) and named.isdisjoint(set(report.things) - {viewer})


def _make_several(report: Report, at: int, things: tuple[Entity, ...], viewer: Entity) -> None:
    words, one, agrees = report.words, report.words[at], False
    words[at] = one._replace(text=listed(things, one.style, viewer), things=things)
    for index, word in enumerate(words):
        if word.style in CASES and word.things == one.things:
            words[index] = word._replace(text=pronoun("you" if viewer in things else "they", word.style), things=things)
        if word.is_subject:
            agrees = words[index].things == things
        elif word.verb is not None and agrees:
            words[index] = word._replace(text=word.verb.plural)
    if _PRICE.search(_wording(report)):
        words.append(Word(" each"))
