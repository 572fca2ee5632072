"""Plainer wordings of a command that was not understood. Each leaves out only words that ask for nothing more."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..bus import Meta
from ..systems.talk.small_talk import IDIOMS
from ..world.dictionary import is_a_verb
from .context import Context
from .elsewhere import known_words
from .grammar import Grammar
from .lexicon import PART
from .matching import read, whole_reading
from .phrases import RELATIONS, takes_phrases
from .reading import Reading
from .rewordings import padding, plain_commands, synonyms, word_class
from .slots import FreeText, Miss
from .tokens import PARTICLES, Span, word_set

_SPELLINGS = {"thru": "through", "w/": "with", "abt": "about", "wiht": "with", "wth": "with", "teh": "the", "ot": "to"}
_SPELLINGS |= {"arond": "around", "aroudn": "around", "udner": "under"}
# Not "firefly", "jelly" or "lily".
_ADVERB = re.compile(r"\w{2,}([cdeghkmnrstw]|ful|al|[a-z]{2}i|[mr]p|ief)ly")
_QUESTIONS, _MODALS = word_set("what who whom where"), word_set("can could should may do")
# A wish to do these may be mere talk, and they cannot be taken back in a shared world.
_GRAVE = ("Fighting", "Crime", "Guilds", "Land")
_LONGEST, _ANY_DEED = 24, "adjust"


class Plainer(NamedTuple):
    text: str
    # It was asked or promised, and so is to be offered and not done.
    is_a_musing: bool = False
    # The same deed with the player's own verb, where that was a rarer one.
    own: str = ""


def plainer(context: Context, span: Span, *, is_speech: bool) -> Plainer | None:
    """The text to read in its place, if any. With `is_speech`, the words would do as they are, said to someone."""
    words = span.words
    if len(words) > _LONGEST:
        return None
    if len(words) == 4 + (words[-1] in RELATIONS) and words[0] in _QUESTIONS and words[1] in _MODALS:
        # For "what can I build", the keyword, which lists its choices.
        command = context.grammar.by_verb.get(words[3]) if words[2] == "i" else None
        return None if command is None else Plainer(command.keyword)
    first, openings = _after_openings(context.grammar, span)
    if openings - padding("courtesy") and not {"you", "your"}.isdisjoint(words):
        return None
    span, whole = span.after(first - span.start), span
    own = span.text if span.words[0] in synonyms() or _is_an_idle_verb(context, span) else ""
    wordings = list(_wordings(context, span))
    for text in wordings:
        if (found := whole_reading(context, text)) is not None:
            command = found.form.command
            if is_speech and openings == {("i",)} and command.category in _GRAVE:
                return None
            if takes_phrases(command) or not is_speech or openings & padding("wish") - {("i",)}:
                is_a_musing = bool(
                    openings & padding("musing") or (openings & padding("wish") and command.category in _GRAVE)
                )
                return Plainer(text, is_a_musing, own)
    # Whatever else is wrong with it, the reply should be about the words that matter.
    polite = wordings[0].lower().split()
    is_changed = polite != whole.text.lower().split() and polite[0] in context.grammar.by_word
    # But not about a plain word that the player never typed.
    is_changed = is_changed and not (own and isinstance(plain := read(context, wordings[0]), Miss) and not plain.unseen)
    return Plainer(wordings[0], own=own) if is_changed and not is_speech and openings <= padding("courtesy") else None


def as_an_idiom(context: Context, span: Span, rival: Reading | None, *, or_unseen: bool = False) -> str | None:
    """The plain command that the words stand for, unless they are the start of a pack's own.

    A `rival` that is whole, though its things do not suit it, gives way only to one whose things do. With
    `or_unseen`, one that names what is not here will do, so that the reply is about that name.
    """
    if not context.world[IDIOMS] or len(span.words) > _LONGEST or span.words[0] in context.grammar.own:
        return None
    plains = {text: read(context, text) for text in plain_commands(span.words)}
    # Of "eat" and "drink" for "have some", the one that suits the thing.
    for text, plain in sorted(plains.items(), key=lambda pair: not _suits(pair[1])):
        if isinstance(plain, Miss):
            if or_unseen and plain.unseen:
                return text
        elif rival is not None and rival.is_whole:
            least = min((PART, *(one.quality for one in rival.matches.values())))
            if plain.is_whole_and_likely and all(one.quality >= least for one in plain.matches.values()):
                return text
        elif (plain.is_whole or " " not in text) and not plain.is_a_last_resort:
            return text
    return None


def _suits(found: Reading | Miss) -> bool:
    return isinstance(found, Miss) or found.is_whole_and_likely


def is_a_deed(found: Reading | Miss) -> bool:
    """Whether it would take time or change something, and is not itself a matter of words."""
    if isinstance(found, Miss) or not found.is_whole:
        return False
    command = found.form.command
    is_speech = any(isinstance(command.slots.get(name), FreeText) for name in found.matches)
    is_speech = is_speech and command.category not in _GRAVE
    event = getattr(command, "event", Meta)
    return bool(event.minutes or event.right or event.interruptible) and not is_speech and command.keyword != "Talk"


def _wordings(context: Context, span: Span) -> Iterator[str]:
    """From the least changed to the most."""
    line, verb = span.line, _verb_in(context.grammar, span.words[0])
    # A name alone or before a comma is no verb, though "tape" or "Pat" could be.
    if span.words[0] in known_words(context) and span.words[1:2] in ((), (",",)):
        verb = None
    end = span.end - next((len(tail) for tail in padding("tail") if span.words[1:][-len(tail) :] == tail), 0)
    reasons = padding("reason")
    end = next((at for at in range(span.start + 2, end) if reasons & {line.keys[at : at + n] for n in (1, 2, 3)}), end)
    times = {one for at in range(span.start + 2, end) if line.keys[at] == "times" for one in (at - 1, at)}
    kept = [at for at in range(span.start + 1, end) if not _is_an_aside(line.keys[at]) and at not in times]
    keys = [line.keys[at] for at in kept]
    words = [_SPELLINGS.get(line.keys[at]) or line.span(at, at + 1).text for at in kept]
    verb = verb or (_ANY_DEED if _is_an_idle_verb(context, span) else span.before(1).text)
    yield " ".join((verb, *words)).rstrip(" ,")
    if len(keys) > 1 and keys[0] in PARTICLES:
        yield " ".join((verb, *words[1:], words[0]))
    # A particle may be left out next to the verb, before a preposition or at the end.
    for at in reversed(range(len(keys))):
        is_loose = at in (0, len(keys) - 1) or keys[at + 1] in RELATIONS
        if keys[at] in PARTICLES and is_loose:
            del keys[at], words[at]
            yield " ".join((verb, *words))
    if verb.lower() in synonyms():
        yield " ".join((synonyms()[verb.lower()], *words))


def _is_an_idle_verb(context: Context, span: Span) -> bool:
    """Whether it opens with one that English has, and neither the commands nor the story's names do."""
    word, *rest = span.words
    is_taken = word in context.grammar.by_word or word in known_words(context) or context.leaves_misses()
    if is_taken or rest[:1] in ([], [","]) or not context.world[IDIOMS]:
        return False
    stems = (word, word[2:]) if word.startswith(("un", "re")) and len(word) > 4 else (word,)
    return any(stem in context.grammar.by_verb or is_a_verb(stem) for stem in stems)


def _is_an_aside(word: str) -> bool:
    return word in word_class("aside") or bool(_ADVERB.fullmatch(word))


def _after_openings(grammar: Grammar, span: Span) -> tuple[int, set[tuple[str, ...]]]:
    keys, at, found = span.line.keys, span.start, set[tuple[str, ...]]()
    openings = sorted(padding("courtesy") | padding("wish") | padding("musing"), key=len, reverse=True)
    while True:
        fitting = (one for one in openings if keys[at : at + len(one)] == one and at + len(one) < span.end)
        # These lead in only to another verb: "go fishing", but not "let me in".
        opening = next(
            (one for one in fitting if one[0] not in ("go", "let") or _leads_to_a_verb(grammar, keys[at + len(one)])),
            (),
        )
        is_padding = keys[at] == "," or (_is_an_aside(keys[at]) and keys[at] not in grammar.by_word)
        if not opening and not (is_padding and at + 1 < span.end):
            return at, found
        at, found = at + (len(opening) or 1), found | {opening} - {()}


def _leads_to_a_verb(grammar: Grammar, word: str) -> bool:
    """Not in "go to work"."""
    return word not in synonyms() and _verb_in(grammar, word) is not None


def _verb_in(grammar: Grammar, word: str) -> str | None:
    """The verb that "fishing", "digging", "relight" or "pickup" is a form of."""
    if word in synonyms() and word not in grammar.by_word:
        return synonyms()[word]
    for particle in ("up", "down", "on", "off", "at", "to", "in", "out"):
        if word not in grammar.by_word and word.removesuffix(particle) in word_class("joined"):
            return f"{word.removesuffix(particle)} {particle}"
    stem = word.removesuffix("ing")
    forms = (word, stem, stem[:-1], f"{stem}e") if stem != word else (word, word.removeprefix("re").lstrip("-"))
    return next((form for form in forms if form in grammar.by_word and (form in (word, "go") or len(form) > 2)), None)
