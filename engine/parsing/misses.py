"""What to say, and to offer, when a command is not understood."""

from typing import NamedTuple

from ..narration import Message, Phrase
from ..world import Entity
from ..world.perception import is_lit
from ..world.traits import FIXED
from ..world.words import nearest
from .context import Context
from .elsewhere import Elsewhere, known_words
from .ideas import ideas
from .lexicon import label_of
from .matching import read
from .prose import mentioner
from .reading import Reading
from .slots import Miss
from .tokens import Span

_COMMA = frozenset(",")


class Explanation(NamedTuple):
    # None if the first line can change nothing, and so is simply to be run.
    prompt: Phrase | None
    # Whole commands to offer in its place.
    lines: list[str]
    is_a_correction: bool = False


class Misses:
    try_help = Message('{reason}. Type "help" for a list of commands')
    suggestion = Message("{reason}. Type 1 if you meant this")
    detail = Message("You notice no more about the {words} than you did before, and nothing that would be of use")
    part = Message("By the {words} you may mean {whole}")
    other_verbs = Message("{reason}. These suit {thing}")

    @classmethod
    def explain(cls, context: Context, miss: Miss, span: Span) -> Explanation:
        line, start, _ = span
        at = min(miss.at, len(line.words) - 1)
        context.slip = line.text[line.bounds[start][0] : line.bounds[at][0]], line.text[line.bounds[at][1] :]
        name = miss.unseen or (span.before((span.find(_COMMA) or [0])[0]) if at == start else None)
        if name is not None and (absence := Elsewhere.absence(context, name.words)) is not None:
            return Explanation(absence, [])
        if miss.known and miss.unseen and is_lit(context.actor) and (whole := mentioner(context, miss.unseen.words)):
            return cls._detail(context, miss.unseen, whole, span)
        may_be_a_slip = len(line.words[at]) > 2 and line.words[at] not in known_words(context)
        meant = nearest(line.words[at], miss.known()) if miss.known and may_be_a_slip else None
        if not (miss.known and at == start):
            if meant is None or not _makes_sense(context, meant.join(_around(span, at)), surely=False):
                return Explanation(miss.reason, [])
        elif meant is None or not _makes_sense(context, f"{meant} {span.after(1).text}"):
            if (found := ideas(context, span.after(1)) or ideas(context, span)) is not None:
                return Explanation(cls.other_verbs(reason=miss.reason, thing=found[0]), found[1])
            return Explanation(cls.try_help(reason=miss.reason), [])
        return Explanation(cls.suggestion(reason=miss.reason), [meant.join(context.slip)], is_a_correction=True)

    @classmethod
    def _detail(cls, context: Context, words: Span, whole: Entity, span: Span) -> Explanation:
        """What only a fixture's description mentions is a part of that fixture."""
        before, after = span.before(words.start - span.start), span.after(words.end - span.start)
        text = f"{before.text} {label_of(whole)} {after.text}".strip()
        found = read(context, text) if whole.section == "things" and whole[FIXED] else None
        if not isinstance(found, Reading) or not found.is_whole_and_likely:
            return Explanation(cls.detail(words=words.text), [])
        if getattr(getattr(found.form.command, "event", None), "minutes", 1) == 0:
            return Explanation(None, [text])
        return Explanation(cls.suggestion(reason=cls.part(words=words.text, whole=whole)), [text], is_a_correction=True)


def _around(span: Span, at: int) -> tuple[str, str]:
    return f"{span.before(at - span.start).text} ", f" {span.after(at + 1 - span.start).text}"


def _makes_sense(context: Context, text: str, *, surely: bool = True) -> bool:
    """An unknown verb is often a real word and no slip: "pet the mare" does not mean "get the mare"."""
    found = read(context, text)
    return isinstance(found, Reading) and all(match.likelihood >= surely for match in found.matches.values())
