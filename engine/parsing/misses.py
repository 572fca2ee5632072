"""What to say, and to offer, when a command is not understood."""

from typing import NamedTuple

from ..narration import Message, Phrase
from ..systems.places.ways import open_exits
from ..systems.talk.small_talk import DETAILS, IDIOMS
from ..world import Entity
from ..world.perception import is_lit
from ..world.traits import FIXED
from ..world.words import nearest, quote
from .context import Context
from .elsewhere import Elsewhere, anywhere, known_words
from .ideas import ideas
from .lexicon import label_of, lexicon
from .matching import read
from .parts import whole_of
from .prose import compound_of, mentioner, sentence_with
from .reading import Reading
from .rephrasing import PARTICLES
from .slots import Miss
from .tokens import Span, line_of, word_set, words_of

_COMMA = frozenset(",")
_LOOKING = word_set("x examine look l inspect check study watch observe admire view see read peer listen smell sniff")
_FEELING = {"touch": "feel", "feel": "feel", "smell": "smell", "sniff": "smell", "listen": "hear", "search": "find"}
# What does no harm to the whole when it is meant for a part; and what only looks.
_SIGHTS = word_set("Examine Look Read Inventory")
_GENTLE = _SIGHTS | word_set(
    "Search Touch Smell Listen Open Close Climb Enter Knock Put Type Activate Deactivate Pet Use Dig"
)
_STAIRS = word_set("stairs staircase stairway stair steps")
_GOING = word_set("go walk run head enter climb follow take cross descend ascend")


class Explanation(NamedTuple):
    # None if the first line can change nothing, and so is simply to be run.
    prompt: Phrase | None
    # Whole commands to offer in its place.
    lines: list[str]
    is_a_correction: bool = False
    # The prompt answers the command, or tells how it was read before the first line is run.
    understood: bool = False


class Misses:
    try_help = Message('{reason}. Type "help" for a list of commands')
    suggestion = Message("{reason}. Type 1 if you meant this")
    detail = Message("You notice no more about the {words} than you did before, and nothing that would be of use")
    part = Message("By the {words} you may mean {whole}")
    which_way = Message("Choose which way")
    idle = Message("Nothing would come of troubling with the {words}")
    seen = Message("{sentence:sentence} There is no more to it than that")
    ordinary = Message("You {sense} nothing out of the ordinary about the {words}")
    ordinary_part = Message("You {sense} nothing out of the ordinary about {whole:s} {words}")
    idle_part = Message("Nothing would come of troubling with {whole:s} {words}")
    of_a_piece = Message("Nothing can be done with the {words} apart from {whole}")
    taken_as = Message("Taking that as {line}")
    other_verbs = Message("{reason}. These suit {thing}")

    @classmethod
    def explain(cls, context: Context, miss: Miss, span: Span) -> Explanation:
        line, start, _ = span
        at = min(miss.at, len(line.words) - 1)
        context.slip = line.text[line.bounds[start][0] : line.bounds[at][0]], line.text[line.bounds[at][1] :]
        name = miss.unseen or (span.before((span.find(_COMMA) or [0])[0]) if at == start else None)
        if name is not None and (absence := Elsewhere.absence(context, name.words)) is not None:
            return Explanation(absence, [])
        # After "enter", the words may have been looked for among places.
        sought = miss.unseen or (line.span(at, span.end) if at > start and span.words[0] in _GOING else None)
        if sought and span.words[0] in _GOING and sought.words[-1] in _STAIRS:
            ways = [f"go {way}" for way in ("up", "down") if way in open_exits(context.actor)]
            ways = [one for one in ways if one[3:] in span.words] or ways
            if ways:
                return Explanation(None if len(ways) == 1 else cls.which_way(), ways)
        if sought and len(sought.words) > 1 and sought.words[-1] in PARTICLES:
            sought = sought.before(len(sought.words) - 1)
        if sought and len(sought.words) > 1 and sought.words[0] in PARTICLES and context.world[DETAILS]:
            sought = sought.after(1) if mentioner(context, sought.words) is None else sought
        if sought and is_lit(context.actor):
            whole = mentioner(context, sought.words) if miss.known else None
            is_told = whole is not None and sentence_with(context, sought.words, whole)
            if (not is_told or whole is not context.actor.place) and (part := cls._part(context, sought, span)):
                return part
            if whole is not None:
                return cls._detail(context, sought, whole, span)
        elif at > start and is_lit(context.actor) and (part := cls._part(context, line.span(at, span.end), span)):
            return part
        if miss.unseen and (longer := _spelt_out(context, miss.unseen.words)) is not None:
            return cls._standing_for(context, miss.unseen, longer, span) or Explanation(miss.reason, [])
        if sought and context.world[DETAILS] and (word := compound_of(context, sought.words[-1])):
            return cls._detail(context, line_of(word).span(), context.actor.place or context.actor, span)
        may_be_a_slip = len(line.words[at]) > 2 and line.words[at] not in known_words(context)
        meant = nearest(line.words[at], miss.known()) if miss.known and may_be_a_slip else None
        if not (miss.known and at == start):
            if meant is None or not _makes_sense(context, meant.join(_around(span, at)), surely=False):
                return Explanation(miss.reason, [])
        elif meant is None or not _makes_sense(context, f"{meant} {span.after(1).text}"):
            if (found := ideas(context, span.after(1)) or ideas(context, span)) is not None:
                return Explanation(cls.other_verbs(reason=miss.reason, thing=found[0]), found[1])
            return Explanation(cls.try_help(reason=miss.reason), [])
        corrected = context.slip[0] + meant + line.text[line.bounds[at][1] : line.bounds[span.end - 1][1]]
        if context.world[IDIOMS] and len(meant) > 3 + (at > start) and _keyword(context, corrected) in _SIGHTS:
            return Explanation(cls.taken_as(line=quote(corrected)), [corrected], understood=True)
        return Explanation(cls.suggestion(reason=miss.reason), [corrected], is_a_correction=True)

    @classmethod
    def _part(cls, context: Context, words: Span, span: Span) -> Explanation | None:
        """A part of a thing stands for the thing, where that can do no harm."""
        # The word before may say whose it is.
        start = words.start - (span.line.words[words.start - 1] in ("my", "his", "her", "its", "their"))
        whole = whole_of(context, span.line.words[start : words.end])
        if whole is None:
            return None
        verb, name = span.words[0], words.words[-1]
        if whole.section == "things":
            before, after = span.before(start - span.start), span.after(words.end - span.start)
            text = f"{before.text} {label_of(whole)} {after.text}".strip()
            keyword = _keyword(context, text)
            if keyword in _GENTLE or (keyword in ("Push", "Pull", "Turn") and whole.matches("device")):
                return Explanation(cls.taken_as(line=quote(text)), [text], understood=True)
            return Explanation(cls.of_a_piece(words=name, whole=whole), [], understood=True)
        sense = _FEELING.get(verb, "see" if verb in _LOOKING else "")
        plain, idle = (cls.ordinary, cls.idle) if whole is context.actor.place else (cls.ordinary_part, cls.idle_part)
        return Explanation((plain if sense else idle)(sense=sense, whole=whole, words=name), [], understood=True)

    @classmethod
    def _detail(cls, context: Context, words: Span, whole: Entity, span: Span) -> Explanation:
        """What only a description mentions is a part of its fixture, a way that it names, or a thing to look at."""
        if whole.section == "things" and whole[FIXED] and (found := cls._standing_for(context, words, whole, span)):
            return found
        if not context.world[DETAILS]:
            return Explanation(cls.detail(words=words.text), [])
        sentence = sentence_with(context, words.words, whole)
        ways = [way for way in open_exits(context.actor) if way in words_of(sentence)]
        if len(ways) == 1 and span.words[0] in _GOING:
            return Explanation(None, [f"go {ways[0]}"])
        if sense := _FEELING.get(span.words[0]):
            return Explanation(cls.ordinary(sense=sense, words=words.text), [], understood=True)
        is_a_look = sentence and span.words[0] in _LOOKING
        return Explanation(
            cls.seen(sentence=Phrase(sentence)) if is_a_look else cls.idle(words=words.text), [], False, True
        )

    @classmethod
    def _standing_for(cls, context: Context, words: Span, thing: Entity, span: Span) -> Explanation | None:
        """The command with the thing for the words: run if it can change nothing, and else offered."""
        before, after = span.before(words.start - span.start), span.after(words.end - span.start)
        text = f"{before.text} {label_of(thing)} {after.text}".strip()
        if not isinstance(found := read(context, text), Reading) or not found.is_whole:
            return None
        if thing[FIXED] and not found.is_whole_and_likely:
            return None
        if getattr(getattr(found.form.command, "event", None), "minutes", 1) == 0:
            return Explanation(None, [text])
        if context.world[IDIOMS] and found.form.command.keyword in {*_GENTLE, "Take"}:
            return Explanation(cls.taken_as(line=quote(text)), [text], understood=True)
        return Explanation(cls.suggestion(reason=cls.part(words=words.text, whole=thing)), [text], is_a_correction=True)


def _spelt_out(context: Context, words: tuple[str, ...]) -> Entity | None:
    """The one thing in sight whose name the word is short for: "photo", or "light" for a flashlight."""
    word = words[-1]
    is_a_name = anywhere(context, words) if context.world[IDIOMS] else word in known_words(context)
    if len(words) > 1 or len(word) < 3 or is_a_name:
        return None
    longer = {
        lexicon(one).name: one
        for one in context.scope
        for head in lexicon(one).heads
        if len(head) > len(word) + 2 and (head.startswith(word) or head.endswith(word))
    }
    return longer.popitem()[1] if len(longer) == 1 else None


def _keyword(context: Context, text: str) -> str | None:
    found = read(context, text)
    return found.form.command.keyword if isinstance(found, Reading) and found.is_whole else None


def _around(span: Span, at: int) -> tuple[str, str]:
    return f"{span.before(at - span.start).text} ", f" {span.after(at + 1 - span.start).text}"


def _makes_sense(context: Context, text: str, *, surely: bool = True) -> bool:
    """An unknown verb is often a real word and no slip: "pet the mare" does not mean "get the mare"."""
    found = read(context, text)
    return isinstance(found, Reading) and all(match.likelihood >= surely for match in found.matches.values())
