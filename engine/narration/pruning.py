"""Takes out of an author's text what is no longer so, and leaves as much as can stand alone."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from .clauses import PLACINGS, ends_a_name, has_a_verb
from .english import article_of, series
from .figures import SMALL_NUMBERS

_SEVERAL = "|".join((*SMALL_NUMBERS[2:], r"\d+", "both"))
_DETERMINER = rf"(?:an?|the|one|some|several|another|each|{_SEVERAL})"
# A quotation is passed over whole, and ends a sentence only if it has an end mark and no small letter follows.
_SENTENCES = re.compile(r"(?:[\"“][^\"”]*[\"”]|[^\n])+?(?:(?:(?<=[.!?])|(?<=[.!?][\"”]))(?=\s+[^\sa-z])|$)\s*", re.M)
_QUOTED = re.compile(r"[\"“][^\"”]*[\"”]|(?<!\w)'[^']*'(?!\w)|\{[^}]*\}")
_CLAUSES = re.compile(r"(; |, (?:and|but|while|where|with) )")
_ITEM = rf"{_DETERMINER}(?: (?!and\b)[\w'-]+){{1,4}}"
_LIST = re.compile(rf"(.*?)\b({_ITEM}(?:, {_ITEM})*,? and {_ITEM})", re.IGNORECASE)
_LEANS_BACK = re.compile(
    r"(?:it|its|he|she|his|her|they|their|inside|\w+ (?:to |of )?(?:it|them|him|her))\b", re.IGNORECASE
)
_STANDS_ALONE = re.compile(rf"(?i:{_DETERMINER}|there|you)\b|[A-Z]|\w+s (?:lead|run|are|hang|lie|stand|climb|rise)\b")


class Gone(NamedTuple):
    """How a word is used for what is no longer there."""

    is_plural: bool = False
    # A proper name needs no article, and a person is not meant by "a portrait of the king".
    is_proper: bool = False
    is_alive: bool = False
    # Some are left, so only a count of them is wrong.
    is_fewer: bool = False


class Changes(NamedTuple):
    gone: Mapping[str, Gone]
    # Words that are untrue of a thing, by a word for that thing; "" stands for whatever the text describes.
    untrue: Mapping[str, Collection[str]]
    # Words by which a sentence shows that it does not speak of what is here now.
    absence: Collection[str]


def pruned(text: str, changes: Changes, may_change: Callable[[str], bool]) -> str:
    kept, has_dropped = [], False
    for sentence in _SENTENCES.findall(text):
        body = sentence.rstrip().rstrip(".!?")
        if not may_change(body):
            left = body
        elif has_dropped and _LEANS_BACK.match(body):
            left = ""
        else:
            left = _sentence(body, changes)
        # In a thing's own description, "it" goes on meaning that thing.
        has_dropped = not left and (has_dropped or _first_gone(body, changes) is not None)
        if left:
            kept.append(sentence if left == body else left[0].upper() + left[1:] + sentence[len(body) :])
    return "".join(kept).rstrip()


def _sentence(body: str, changes: Changes) -> str:
    if _is_true(body, changes):
        return body
    if _QUOTED.search(body):
        return ""
    if (plainer := _without_epithets(body, changes)) != body:
        return _sentence(plainer, changes)
    if (found := _LIST.fullmatch(body)) and (shorter := _list(found[1], found[2], changes)) is not None:
        return shorter
    first, *rest = _clauses_and_links(body)
    text = _clause(first, changes)
    is_whole = bool(text)
    for link, clause in zip(rest[::2], rest[1::2], strict=True):
        is_a_clause = link == "; " or (link != ", with " and (_STANDS_ALONE.match(clause) or has_a_verb(clause)))
        can_stay = is_whole or (is_a_clause and not re.search(r"\b(it|its|them|him|her)\b", clause))
        left = _clause(clause, changes) if can_stay else ""
        text, is_whole = text + (link if text and left else "") + left, is_whole and bool(left)
    return text


def _clauses_and_links(body: str) -> list[str]:
    """A bare comma parts clauses too, in "the bed is slit, the chest is open, and dust lies on all"."""
    found: list[str] = []
    for part in _CLAUSES.split(body):
        pieces = re.split(r"(, )(?=(?:the|an?) )", part)
        found += pieces if all(map(has_a_verb, pieces[::2])) else [part]
    return found


def _without_epithets(body: str, changes: Changes) -> str:
    """Once it is open, "an iron door and a locked chest" has only a word too many."""

    def mended(found: re.Match[str]) -> str:
        article, rest = found[1], found[2] + found[3]
        return f"{article[0]}{article_of(rest)[1:]} {rest}" if article.lower() in ("a", "an") else f"{article} {rest}"

    for name, words in changes.untrue.items():
        epithet = rf"(?:{'|'.join(map(re.escape, words))}),? "
        pattern = rf"(?i)\b({_DETERMINER}) ((?:[\w-]+ )??){epithet}((?:[\w-]+ )?{re.escape(name)}\b)"
        body = re.sub(pattern, mended, body) if name else body
    return body


def _list(lead: str, items: str, changes: Changes) -> str | None:
    """None unless each entry is a bare name: "a desk and a chair stand there" is no list to shorten."""
    entries = re.split(r",? and |, ", items)
    if not _is_true(lead, changes) or re.search(
        rf"\b(?:{PLACINGS}|\w+s \w+|stand|lie|sit|are|hang)\b", entries[-1][4:]
    ):
        return None
    left = [entry for entry in entries if _is_true(entry, changes)]
    if len(left) == 1 and re.match(r"(?i)(an?|one) ", left[0]):
        lead = re.sub(r"\bare $", "is ", lead)
    return lead + series(left) if left else ""


def _clause(clause: str, changes: Changes) -> str:
    if _is_true(clause, changes):
        return clause
    # "A lever juts out behind the desk" still tells of the lever.
    found = re.fullmatch(rf"(.+) ({PLACINGS}) (?:the|an?) ((?:[\w-]+ ){{0,2}}([\w-]+))", clause)
    if found and (gone := changes.gone.get(found[4].lower())) and not gone.is_alive and _is_true(found[1], changes):
        place = "" if found[2] in ("on", "in", "at", "upon", "across", "against") else f"{found[2]} "
        return f"{found[1]} {place}where the {found[3]} {'were' if gone.is_plural else 'was'}"
    return ""


def _is_true(text: str, changes: Changes) -> bool:
    words = set(re.findall(r"[\w-]+", _QUOTED.sub("", text).lower().replace("bolted to ", "")))
    if not words.isdisjoint(changes.absence):
        return True
    # "A lift with its doors shut" says nothing of the door of the place.
    words -= set(re.findall(r"\b(?:its|their|his|her|whose) ([\w-]+)", text.lower())) & changes.untrue.keys()
    is_belied = any((not noun or noun in words) and not words.isdisjoint(bad) for noun, bad in changes.untrue.items())
    return not is_belied and _first_gone(text, changes) is None


def _first_gone(text: str, changes: Changes) -> str | None:
    text = _QUOTED.sub('""', text).lower()
    for found in re.finditer(r"[\w-]+", text):
        if (gone := changes.gone.get(found[0])) is None:
            continue
        before, after = text[: found.start()], text[found.end() :]
        if gone.is_alive and (after[:1] in ("'", "’") or re.search(r"\b(?:of|for|to|like) (?:\w+ ){0,2}$", before)):
            continue
        opener = _SEVERAL if gone.is_fewer else _DETERMINER
        is_named = re.search(rf"\b(?:{opener}) (?:(?!(?:{PLACINGS}|of|and) )[\w'-]+,? ){{0,3}}$", before)
        if gone.is_plural and (is_named or not gone.is_fewer):
            return found[0]
        if gone.is_proper or ((is_named or not before) and ends_a_name(after)):
            return found[0]
    return None
