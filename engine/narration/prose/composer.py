"""The stage itself: a turn's lines go in, and each reader's paragraphs come out."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import groupby
from typing import Any

from ...world import Character, Entity, Field, World
from ...world.shapes import Flag, Many, Text, Word
from ...world.traits import DEAD
from ...world.words import snake
from ..english import CASES
from ..narrator import Narrator, Trace, end_line, name_of
from .echoes import tidied
from .likeness import joined
from .passages import Passages
from .reports import Report, Told, report_of, stands_apart
from .sentences import Writer, has_twins, sentences_of

PROSE = Field("prose", False, Flag(), "Whether a turn's reports are composed into paragraphs.", on="settings")
DESCRIBING: Field[tuple[str, ...]] = Field(
    "describing", (), Many(Word()), "Events whose reports say how things are, and keep their lines.", on="settings"
)
REPEATED: Field[tuple[str, ...]] = Field(
    "repeated", (), Many(Text()), 'Wordings for a deed that was also the last one, which is "{deed}".', on="settings"
)
# The player has asked for each report on its own line, with every figure.
NUMBERS = Field("wants_numbers", False, on="characters")

_MOST_SENTENCES = 5
_PLACES = {"first": -1, "last": 1}


class Composer:
    def __init__(self, world: World, narrator: Narrator) -> None:
        self._world, self._narrator = world, narrator
        # The one line that each reader was last told, its minute, and what it named.
        self._last: dict[Character, tuple[str, int, list[Entity]]] = {}

    @cached_property
    def _passages(self) -> Passages:
        return Passages(self._world, self._narrator)

    def forget(self, viewer: Character) -> None:
        self._last.pop(viewer, None)
        self._passages.forget(viewer)

    def compose(self, lines: Sequence[tuple[Character, str]], events: Sequence[Any]) -> list[tuple[Character, str]]:
        told: dict[Character, list[str]] = {}
        for viewer, text in lines:
            told.setdefault(viewer, []).append(text)
        return [(one, tidied(text)) for one, texts in told.items() for text in self._for(one, texts, events)]

    def _for(self, viewer: Character, texts: list[str], events: Sequence[Any]) -> list[str]:
        first, last, is_repeat = texts[0], self._last.pop(viewer, None), False
        if len(texts) == 1 and isinstance(first, Told):
            minute, named = first.source[4], [one for _, _, one in first.source[2] if isinstance(one, Entity)]
            self._last[viewer] = (text := str(first)), minute, named
            is_repeat = last is not None and last[0] == text and last[1] < minute
            other = next((one for one in named if one not in last[2]), None) if last and is_repeat else None
            if other is not None and not viewer[NUMBERS]:
                return [text.replace(name_of(other, "", viewer), f"another {name_of(other, 'name', viewer)}", 1)]
            is_plain = first.source[0].name not in self._passages and not any(has_twins(one, viewer) for one in named)
            if not is_repeat and is_plain:
                return [text]
        if viewer[NUMBERS] or not any(isinstance(text, Told) for text in texts):
            return [str(text) for text in texts]
        reports = self._passages.apply(self._reports(viewer, texts, events), viewer, is_repeat)
        if viewer[DEAD]:
            reports = [one for one in reports if one.stands != "last"] or reports
        if is_repeat and reports[0].text == first:
            return [self._once_more(reports[0], viewer)]
        if not any(report.words for report in reports) and all(one.is_listing or one.is_apart for one in reports):
            return [report.text for report in reports]
        reports = joined(_without_a_short_wait(_in_order(reports)), viewer)
        writer = Writer(reports, viewer)
        return [text for paragraph in _paragraphs(reports, viewer) for text in _written(paragraph, writer, viewer)]

    def _reports(self, viewer: Character, texts: list[str], events: Sequence[Any]) -> list[Report]:
        reports, seen, is_asking, is_listing = [], 0, False, False
        for text in texts:
            if not isinstance(text, Told):
                reports.append(Report(text, is_apart=True))
                continue
            phrase, _, trace, count, _ = text.source
            if seen < count <= len(events):
                actions = (one for one in reversed(events[seen:count]) if hasattr(one, "interruptible"))
                if (action := next(actions, None)) is not None:
                    # A request to the game, such as help, gets an answer and not a story.
                    is_request = not (action.minutes or action.interruptible or action.reach or action.right)
                    is_asking = is_request or self._describes(action)
                seen, is_listing = count, is_asking or self._describes(events[count - 1])
            stands = self._passages.places.get(phrase.name, "")
            # Most lines of a place or a list stay as they are, and are not worth taking apart.
            is_kept = is_listing and not (stands or phrase.name in self._passages or _goes_on_from(trace))
            report = Report(str(text), is_apart=stands_apart(text)) if is_kept else report_of(text, viewer)
            report.stands, report.is_listing = stands, is_listing and not stands
            reports.append(report)
        return reports

    def _describes(self, event: object) -> bool:
        return _name_of(type(event).__name__) in self._world[DESCRIBING]

    def _once_more(self, report: Report, viewer: Character) -> str:
        wordings = self._world[REPEATED]
        if not wordings or report.subject != (viewer,) or report.is_state or report.is_listing or report.aside:
            return report.text
        deed = "".join([word.text for word in report.words[2:]])
        # After a second clause, "again" would be said of that one.
        wordings = tuple(one for one in wordings if "," not in deed or one.endswith("{deed}")) or ("You {deed}",)
        return end_line(wordings[report.minute % len(wordings)].replace("{deed}", deed))


@cache
def _name_of(kind: str) -> str:
    return snake(kind.removesuffix("Event"))


def _goes_on_from(trace: Trace) -> bool:
    """Whether it begins with a pronoun, and so belongs with the line before."""
    return getattr(trace[0][1], "style", "") in CASES


def _without_a_short_wait(reports: list[Report]) -> list[Report]:
    """One who waits a minute and has news needs only the news."""
    is_a_wait = reports[0].stands == "first" and reports[0].roles.get("minutes") == 1
    has_news = any(not (one.is_alone or one.name.startswith("parser.")) for one in reports[1:2])
    return reports[1:] if is_a_wait and has_news else reports


def _in_order(reports: list[Report]) -> list[Report]:
    """Nothing moves past a heading, a list or a prompt."""
    runs = groupby(reports, lambda one: one.is_alone or one.is_listing)
    return [report for _, run in runs for report in _by_standing(list(run))]


def _by_standing(run: list[Report]) -> list[Report]:
    """What lasted a while comes after the steps that led to it, such as lying down, and before all else."""
    began = min(
        (one.minute - one.roles["minutes"] for one in run if one.stands == "first" and one.roles.get("minutes")),
        default=-1,
    )
    steps = [one for one in run if one.minute <= began and not one.stands]
    # A journey is told as it begins, so all that comes before it led to it.
    steps = next((run[:at] for at, one in enumerate(run) if one.stands == "first" and "total" in one.roles), steps)
    return sorted(run, key=lambda one: -2 if one in steps else _PLACES.get(one.stands, 0))


def _paragraphs(reports: list[Report], viewer: Character) -> Iterator[list[Report]]:
    paragraph: list[Report] = []
    for report in reports:
        if paragraph and not _goes_on(paragraph, report, viewer):
            yield paragraph
            paragraph = []
        paragraph.append(report)
    yield paragraph


def _goes_on(paragraph: list[Report], report: Report, viewer: Character) -> bool:
    first, last = paragraph[0], paragraph[-1]
    if report.is_alone or last.is_alone or report.is_listing != last.is_listing:
        return False
    if report.is_listing:
        return bool(report.words) and report.words[0].style in CASES
    if report.stands == "last":
        return last.stands == "last" or len(paragraph) < _MOST_SENTENCES - 1
    # What others do in answer, a minute later, is a paragraph of its own.
    is_reply = report.minute > last.minute == first.minute and viewer in first.things
    # But a blow and its answer are one exchange.
    is_reply = is_reply and not (last.roles.get("style") and last.roles.get("target") is report.roles.get("actor"))
    return not is_reply or first.stands == "first" or (last is first and report.subject == last.subject)


def _written(paragraph: list[Report], writer: Writer, viewer: Character) -> Iterator[str]:
    """A long paragraph is broken where the subject changes."""
    texts: list[str] = []
    subject = None
    writer.break_off()
    for sentence in sentences_of(paragraph, viewer):
        opening = sentence[0][1]
        if len(texts) >= _MOST_SENTENCES - 1 and opening.subject not in ((), subject):
            yield " ".join(texts)
            texts = []
            writer.break_off()
        texts.append(writer.write(sentence))
        subject = opening.subject or subject
    yield " ".join(texts)
