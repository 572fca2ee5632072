"""Words a phrase for one viewer, and ends each line as the period rule says."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Any

from msgspec import Struct

from ..world import Entity, Field, Prose, World
from ..world.durations import write_minutes
from ..world.fields import VARIABLE
from ..world.manner import roles_in
from ..world.references import Say
from ..world.shapes import Table
from ..world.words import printable
from .english import CASES, PASSED, Noun, noun, person_of, pronoun, series, word_for_in
from .figures import in_words, named_in, ordinal
from .messages import Phrase
from .styles import DRAWING, END, EXIT, THING, TITLE, plain
from .templates import Filled, Part, Placeholder, Verb, parts_of

REWORDINGS: Field[Mapping[str, Prose]] = Field(
    "messages", {}, Table(Say("*")), "New wordings for named messages.", on="world"
)
# What a text was made of, in order: each piece's words, its part of the template, and its value.
Trace = list[tuple[str, Part, Any]]
_END_MARKS = tuple(".!?…。！？")
_CLOSERS = "\"'”’)»」" + END
_MARKED = {"exit": EXIT, "title": TITLE, "drawing": DRAWING}
_MISSING, _TRACED = object(), object()
# Ruled out first, since asking whether a value is of an abstract class is slow.
_NOT_PROSE = (str, list, tuple, int)
# Prose may show other prose, and so could show itself.
_DEEPEST = 8


def _span(minutes: int) -> str:
    """A length of time in words: "an hour and twenty minutes"."""
    words = re.sub(r"\d+", lambda found: in_words(int(found[0])), write_minutes(minutes))
    words = re.sub("^thirty minutes", "half an hour", re.sub("(hours?) and thirty minutes", r"\1 and a half", words))
    return re.sub(r"(?<!-)\bone (h?)", lambda found: "an h" if found[1] else "a ", words)


def _roughly(minutes: int) -> str:
    """Nobody tells the odd minutes of a long way."""
    step = 30 if minutes > 120 else 5 if minutes > 30 else 1
    return "about " * bool(minutes % step) + _span(round(minutes / step) * step)


def _loosely(minutes: int) -> str:
    """As one who has no watch would put it."""
    hours, over = divmod(minutes, 60)
    if minutes <= 30 or not over:
        return _span(minutes)
    if over >= 45:
        return f"nearly {_span(60 * (hours + 1))}"
    if not hours:
        return f"some {_span(max(35, round(minutes / 5) * 5))}"
    return f"{'well over' if over > 10 else 'about'} {_span(60 * hours)}"


_NUMBER_STYLES: dict[str, Callable[[int], str]] = {"words": in_words, "ordinal": ordinal}
_NUMBER_STYLES |= {"time": write_minutes, "span": _span, "roughly": _roughly, "loosely": _loosely}


@lru_cache(maxsize=1024)
def end_line(line: str) -> str:
    line = line.rstrip()
    if not line or line.rstrip(_CLOSERS).endswith(_END_MARKS):
        return line
    return line.rstrip(":,;") + "."


class Narrator:
    def __init__(self, world: World) -> None:
        self._world = world

    def tell(self, phrase: Phrase, viewer: Entity | None, event: object = None, trace: Trace | None = None) -> str:
        """Finished lines, with marks of style. A placeholder that the phrase lacks is a field of `event`."""
        text = self._word(phrase, viewer, event, 0, trace)
        return "\n".join(map(end_line, text.split("\n"))) if "\n" in text else end_line(text)

    def words(self, phrase: Phrase) -> str:
        """As part of a sentence, for nobody in particular."""
        return plain(self._word(phrase, None, None, 0))

    def named_by(self, phrase: Phrase, event: object) -> list[Entity] | None:
        """All but these read it in the same words. None if that cannot be known, as where a pack has a hand in it."""
        template, values, name = phrase
        if isinstance(template, Filled) or name in self._world.root[REWORDINGS]:
            return None
        found = [self._find(part, values, event)[1] for part in parts_of(template) if type(part) is Placeholder]
        named = [value for value in found if not isinstance(value, str | int)]
        return named if all(isinstance(one, Entity) for one in named) else None

    def _word(
        self, phrase: Phrase, viewer: Entity | None, event: object, depth: int, trace: Trace | None = None
    ) -> str:
        template, values, name = phrase
        if name and (reworded := self._world.root[REWORDINGS].get(name)):
            values = {**(roles_in(event) if isinstance(event, Struct) else {}), **values}
            template = reworded.template({"self": self._world.root, "actor": viewer, **values})
        if isinstance(template, Filled):
            values, template = template.as_shown(values), str(template)
        pieces, subject, plural = [], None, False
        for part in parts_of(template):
            value: Any = None
            if type(part) is str:
                text = part
            elif type(part) is Verb:
                text = part.plural if plural else part.singular
            elif isinstance(part, Placeholder):
                role, path, style, opens_sentence, is_subject, is_object, _ = part
                if role in values and not path:
                    owner, value = None, values[role]
                else:
                    owner, value = self._find(part, values, event)
                if isinstance(value, Entity):
                    again = value is subject and is_object and not (is_subject or style)
                    text = name_of(value, "themselves" if again else style, viewer)
                elif isinstance(value, Phrase) or (not isinstance(value, _NOT_PROSE) and isinstance(value, Prose)):
                    text = self._nested(value, owner or values.get("self"), viewer, event, depth, trace)
                    value = _TRACED if trace is not None else value
                    text, opens_sentence = end_line(text) if style == "sentence" else text, False
                elif value is _MISSING:
                    text, opens_sentence = part.written, False
                else:
                    text = self._show(value, style, viewer, event)
                if style == "cap" or (opens_sentence and _begins_in_lower_case(value, viewer, style)):
                    text = capitalised(text)
                if is_subject:
                    subject, plural = value, is_plural(value, viewer, style)
            pieces.append(text)
            if trace is not None and value is not _TRACED:
                trace.append((text, part, value))
        return "".join(pieces)

    def _nested(
        self, words: Phrase | Prose, owner: Any, viewer: Entity | None, event: object, depth: int, trace: Trace | None
    ) -> str:
        if not isinstance(words, Phrase):
            roles = {"self": owner, "actor": viewer}
            words = Phrase(words.template(roles) if depth < _DEEPEST else "", roles)
        return self._word(words, viewer, event, depth + 1, trace)

    def _find(self, part: Placeholder, values: Mapping[str, Any], event: object) -> tuple[Any, Any]:
        """The value of a placeholder, and the entity it belongs to. Paths follow declared fields alone."""
        owner = values.get("self")
        if part.role in values:
            value = values[part.role]
        elif part.role in getattr(event, "__struct_fields__", ()):
            value = getattr(event, part.role)
        else:
            value = self._from_packs(part.role, owner or self._world.root, values)
        for step in part.path:
            owner = value
            if isinstance(value, Entity):
                declared = getattr(type(value), step, None)
                found = self._world.vocabulary.look_up(value, step)
                value = value[declared] if found is None and isinstance(declared, Field) else found
            elif value is not None:
                value = (
                    getattr(value, step) if isinstance(value, Struct) and step in value.__struct_fields__ else _MISSING
                )
        return owner, value

    def _from_packs(self, name: str, owner: Entity, values: Mapping[str, Any]) -> Any:
        for holder in (owner, self._world.root):
            if (value := holder.get(VARIABLE + name)) is not None:
                return value
        if name == "place":
            return (values.get("actor") or owner).place
        for holder in (owner, self._world.root):
            if (value := self._world.vocabulary.look_up(holder, name)) is not None:
                return value
        return _MISSING

    def _show(self, value: Any, style: str, viewer: Entity | None, event: object) -> str:
        if isinstance(value, Entity):
            return name_of(value, style, viewer)
        if isinstance(value, Phrase):
            return self._word(value, viewer, event, 1)
        if isinstance(value, (list, tuple)) and style == "via" and all(isinstance(one, Entity) for one in value):
            # "Along the beach and the path" needs no second "along".
            runs = (list(run) for _, run in groupby(value, itemgetter(PASSED)))
            return series([name_of(one, style * (one is run[0]), viewer) for run in runs for one in run], "and")
        if isinstance(value, (list, tuple)):
            return series(self._each(value, style, viewer, event), "or" if style == "or" else "and")
        if isinstance(value, float) and 1e6 <= abs(value) < 1e19:
            value = round(value)
        if type(value) is int:
            return _NUMBER_STYLES[style](value) if style in _NUMBER_STYLES else f"{value:,}"
        if isinstance(value, Mapping | frozenset | Struct) and (parts := named_in(value)) is not None:
            return self._show(parts, style or "name", viewer, event)
        text = "" if value is None else f"{value:g}" if isinstance(value, float) else printable(str(value))
        return f"{_MARKED[style]}{text}{END}" if style in _MARKED else text

    def _each(self, values: Iterable[Any], style: str, viewer: Entity | None, event: object) -> list[str]:
        """The words for a list, with things of one name counted: "3 nails"."""
        words: dict[object, str] = {}
        counts: dict[str, int] = {}
        for value in values:
            if not isinstance(value, Entity) or value is viewer:
                words[len(words)] = self._show(value, style, viewer, event)
            elif (name := (named := noun(value)).bare) in words:
                counts[name] = counts.get(name, 1) + 1
                words[name] = f"{counts[name]:,} {THING}{named.several}{END}"
            else:
                words[name] = named.styled.get(style) or name_of(value, style, viewer)
        return list(words.values())


def name_of(entity: Entity, style: str, viewer: Entity | None) -> str:
    if style == "line":
        return printable(str(entity))
    if style in CASES:
        return pronoun("you" if entity is viewer else person_of(entity), style)
    if entity is viewer and style != "name":
        return "your" if style == "s" else "you"
    if style == "at":
        return f"{word_for_in(entity)} {name_of(entity, '', viewer)}"
    if style == "via":
        return f"{entity[PASSED]} {name_of(entity, '', viewer)}"
    named = noun(entity)
    if style not in named.styled:
        named.styled[style] = _styled(named, style)
    return named.styled[style]


def _styled(named: Noun, style: str) -> str:
    if style in ("name", "title", "plural"):
        return f"{_MARKED.get(style, THING)}{named.several if style == 'plural' else named.bare}{END}"
    full = named.indefinite if style == "a" else named.definite
    text = f"{full[: len(full) - len(named.bare)]}{THING}{full[len(full) - len(named.bare) :]}{END}"
    return text + ("'" if named.is_plural else "'s") if style == "s" else text


def _begins_in_lower_case(value: Any, viewer: Entity | None, style: str) -> bool:
    """Whether a sentence must capitalise it. A proper name keeps its own spelling, and so does a name in a list."""
    if isinstance(value, list | tuple):
        return not value or _begins_in_lower_case(value[0], viewer, style)
    if not isinstance(value, Entity) or style in ("name", "line"):
        return False
    return value is viewer or style in CASES or not noun(value).is_proper


def capitalised(text: str) -> str:
    at = 2 if text[:1] in (THING, TITLE) else 1
    return text[:at].upper() + text[at:]


def is_plural(value: Any, viewer: Entity | None, style: str) -> bool:
    if isinstance(value, list | tuple):
        return len(value) > 1 or any(is_plural(entry, viewer, style) for entry in value)
    if not isinstance(value, Entity):
        return type(value) is int and value != 1
    if style == "s":
        return False
    if value is viewer and style != "name":
        return True
    return person_of(value) == "they" if style in CASES else noun(value).is_plural
