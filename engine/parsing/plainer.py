"""Plainer wordings of a command that was not understood. Each leaves out only words that ask for nothing more."""

from collections.abc import Iterator

from .grammar import Grammar
from .tokens import Span

_LEAD_INS = sorted(
    (
        tuple(words.split())
        for words in (
            *("please", "ok", "okay", "now", "just", "so", "well", "also", "first", "keep", "continue", "start"),
            *("i", "i'll", "i will", "i want to", "i'd like to", "i would like to", "i need to", "let's", "lets"),
            *("let me", "can i", "could i", "may i", "try", "try to", "try and", "attempt to", "go", "go and"),
        )
    ),
    key=len,
    reverse=True,
)
_ASIDES = frozenset(("please", "again", "now", "instead", "anyway", "too", "also", "hard", "harder", "closer", "first"))
# These may be left out next to the verb or at the end. Elsewhere they are prepositions.
_PARTICLES = frozenset(
    ("around", "round", "about", "here", "there", "back", "over", "up", "down", "off", "out", "away", "aside", "at")
)
_BARE_HANDS = frozenset(("with", "my", "bare", "hands", "hand", "fist", "fists", "foot"))
_LONGEST = 24


def wordings(grammar: Grammar, span: Span) -> Iterator[str]:
    """From the least changed to the most."""
    if span.end - span.start > _LONGEST:
        return
    keys = span.line.keys
    kept = _without_lead_in(grammar, span)
    verb = _verb_in(grammar, span.line.words[kept[0]])

    def text(places: list[int]) -> str:
        first, *rest = (span.line.span(at, at + 1).text for at in places)
        return " ".join((verb or first, *rest))

    yield text(kept)
    kept[1:] = (at for at in kept[1:] if not _is_an_aside(keys[at]))
    yield text(kept)
    # What it is done for: "climb the ivy to get over the wall".
    purpose = next((n for n, at in enumerate(kept[1:-1], 1) if keys[at] == "to" and keys[at + 1] in grammar.by_word), 0)
    hands = next((n for n, at in enumerate(kept[:-1]) if n and _BARE_HANDS.issuperset(keys[at : span.end])), 0)
    kept = kept[: purpose or hands or None]
    yield text(kept)
    for n in (len(kept) - 1, 1):
        if 0 < n < len(kept) and keys[kept[n]] in _PARTICLES:
            del kept[n]
            yield text(kept)


def _without_lead_in(grammar: Grammar, span: Span) -> list[int]:
    keys, at = span.line.keys, span.start
    while at < span.end - 1:
        size = next((len(one) for one in _LEAD_INS if keys[at : at + len(one)] == one), 0)
        size = size or keys[at] == "," or (_is_an_aside(keys[at]) and keys[at] not in grammar.by_word)
        if not size or at + size >= span.end:
            break
        at += size
    return list(range(at, span.end))


def _is_an_aside(word: str) -> bool:
    return word in _ASIDES or (word.endswith("ly") and len(word) > 5)


def _verb_in(grammar: Grammar, word: str) -> str | None:
    """The verb that "fishing", "digging", "hiding" or "relight" is a form of."""
    stem = word.removesuffix("ing")
    forms = (word, stem, stem[:-1], f"{stem}e") if stem != word else (word, word.removeprefix("re").lstrip("-"))
    return next((form for form in forms if form in grammar.by_word and (form == word or len(form) > 2)), None)
