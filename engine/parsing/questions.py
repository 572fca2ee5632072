"""A question that is open, and which of its choices some words pick."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ..bus import Event
from ..narration import Phrase
from ..systems.talk.small_talk import IDIOMS
from .context import Context
from .nouns import ALL
from .slots import Choice, Match, Slot, ordinal, read_number
from .things import Things
from .tokens import ARTICLES, Line, without_article, word_set, words_of

_YES = word_set("y yes yeah yep yup aye ok okay sure")
_NO = word_set("n no nope nah")
_ANY = word_set("any either whichever")
_ANSWERING = word_set("say answer reply respond type choose")
_ASKING = word_set("what what's who where where's why how which have do did can are")
_HEARER = Things()
_PADDING = ARTICLES | word_set("one ones number option please i mean meant of them")


class Intent(NamedTuple):
    """What one command comes to: attempts to make, then words to say and choices to offer."""

    events: Sequence[Event] = ()
    # The command in full, with the answers to its questions.
    line: str = ""
    prompt: Phrase | None = None
    labels: Sequence[str] = ()
    understood: bool = True
    # False if the labels need no printing: the prompt has them, or they were printed before.
    is_listed: bool = True
    # True if the words came to no command at all, and not just to one that needs more.
    is_a_miss: bool = False


class Question(NamedTuple):
    """Each choice's value is a list."""

    choices: Sequence[Choice]
    resume: Callable[[Match, str], Iterator[Intent]]
    # Reads an answer that is none of the labels.
    slot: Slot | None = None
    is_suggestion: bool = False
    # Whether "all" is an answer.
    takes_many: bool = False
    # The rest of the chain that it broke into.
    then: tuple[str, ...] = ()

    def surely(self, words: tuple[str, ...]) -> list[Choice]:
        """By a whole label, a number, a yes or a no. These answer even where they could be read as a command."""
        choices, word = self.choices, words[0] if len(words) == 1 else ""
        meant = ("yes",) if word in _YES else ("no",) if word in _NO else without_article(words)
        if picked := [one for one in choices if without_article(words_of(one.label)) in (meant, words)]:
            return picked[:1]
        if len(choices) == 1 and (word in _YES or not words):
            return [choices[0]]
        return list(choices[int(word) - 1 : int(word)]) if word.isdecimal() and len(word) < 9 else []

    def loosely(self, words: tuple[str, ...]) -> list[Choice]:
        """By "the red one", "second" or "both"."""
        choices, kept = list(self.choices), [word for word in words if word not in _PADDING] or words[-1:]
        if fitting := [one for one in choices if set(kept) <= set(words_of(one.label))]:
            return [] if self.is_suggestion else fitting
        word = kept[0] if len(kept) == 1 else ""
        place = len(choices) if word in ("last", "latter") else int(word in _ANY) or ordinal(word) or read_number(word)
        return choices if word in ALL else choices[place - 1 : place] if place and place > 0 else []


def words_said(context: Context, line: Line) -> str:
    """The answer in "say yes", "answer yes to Zul" or "Zul, yes"; or nothing, for a line of any other form."""
    if len(line.words) < 2 or (line.words[0] not in _ANSWERING and "," not in line.keys):
        return ""
    span, commas = line.span(), line.span().find(frozenset(","))
    if line.words[0] in _ANSWERING:
        to = [at for at in span.find(frozenset(("to",))) if 1 < at < len(line.words) - 1]
        is_addressed = bool(to) and isinstance(_HEARER.match(context, span.after(to[-1] + 1)), Match)
        return (span.before(to[-1]) if is_addressed else span).after(1).text
    is_addressed = any(commas[:1]) and isinstance(_HEARER.match(context, span.before(commas[0])), Match)
    return span.after(commas[0] + 1).text if is_addressed else ""


def asks_back(context: Context, line: Line) -> bool:
    """As "how much is the toll?" does. "Is it a river?" and "what about a river?" are answers."""
    words = line.words
    return context.world[IDIOMS] and len(words) > 3 and words[0] in _ASKING and words[1] not in ("it", "about")


def failure(prompt: Phrase, choices: Sequence[Choice] = ()) -> Intent:
    return Intent(prompt=prompt, labels=[choice.label for choice in choices], understood=False)
