"""What to say, and to offer, when a command is not understood."""

from typing import NamedTuple

from ..narration import Message, Phrase
from ..world import Entity
from ..world.perception import is_lit
from ..world.traits import FIXED
from ..world.words import nearest
from .context import Context
from .ideas import ideas
from .lexicon import label_of
from .matching import Matcher, Reading
from .prose import mentioner
from .slots import Miss
from .tokens import Line, Span

_WITH = frozenset(("with", "using"))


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
        if miss.known and miss.unseen and is_lit(context.actor) and (whole := mentioner(context, miss.unseen.words)):
            return cls._detail(context, miss.unseen, whole, span)
        meant = nearest(line.words[at], miss.known()) if miss.known and len(line.words[at]) > 2 else None
        if not (miss.known and at == start):
            if meant is None or not _makes_sense(context, meant.join(_around(span, at)), surely=False):
                return cls._with_a_tool(context, miss, span) or Explanation(miss.reason, [])
        elif meant is None or not _makes_sense(context, f"{meant} {span.after(1).text}"):
            if (found := ideas(context, span.after(1))) is not None:
                return Explanation(cls.other_verbs(reason=miss.reason, thing=found[0]), found[1])
            return Explanation(cls.try_help(reason=miss.reason), [])
        return Explanation(cls.suggestion(reason=miss.reason), [meant.join(context.slip)], is_a_correction=True)

    @classmethod
    def _detail(cls, context: Context, words: Span, whole: Entity, span: Span) -> Explanation:
        """What only a fixture's description mentions is a part of that fixture."""
        before, after = span.before(words.start - span.start), span.after(words.end - span.start)
        text = f"{before.text} {label_of(whole)} {after.text}".strip()
        found = Matcher(context, Line(text).span()).best() if whole.section == "things" and whole[FIXED] else None
        if not isinstance(found, Reading) or not found.is_whole_and_likely:
            return Explanation(cls.detail(words=words.text), [])
        if getattr(getattr(found.form.command, "event", None), "minutes", 1) == 0:
            return Explanation(None, [text])
        return Explanation(cls.suggestion(reason=cls.part(words=words.text, whole=whole)), [text], is_a_correction=True)

    @classmethod
    def _with_a_tool(cls, context: Context, miss: Miss, span: Span) -> Explanation | None:
        """A verb that takes no tool was given one. What "use" would do with it may be something else, so it asks."""
        for at in span.find(_WITH)[:1]:
            text = f"use {span.after(at + 1).text} on {span.before(at).after(1).text}"
            if at > 1 and _makes_sense(context, span.before(at).text, surely=False) and _makes_sense(context, text):
                return Explanation(cls.suggestion(reason=miss.reason), [text], is_a_correction=True)
        return None


def _around(span: Span, at: int) -> tuple[str, str]:
    return f"{span.before(at - span.start).text} ", f" {span.after(at + 1 - span.start).text}"


def _makes_sense(context: Context, text: str, *, surely: bool = True) -> bool:
    """An unknown verb is often a real word and no slip: "pet the mare" does not mean "get the mare"."""
    found = Matcher(context, Line(text).span()).best()
    return isinstance(found, Reading) and all(match.likelihood >= surely for match in found.matches.values())
