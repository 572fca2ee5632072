"""Comparing and suggesting names."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_STRAIGHT = str.maketrans("‘’ʼ“”„–—øØłŁđĐ", "'''\"\"\"--oOlLdD")
_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_ACCENTS = re.compile("[\u0300-\u036f]")
_UNSEEN = ("Cc", "Cf", "Cs", "Zl", "Zp")
_JOINERS = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?])\s+")
_LONGEST_QUOTE = 40


@lru_cache(maxsize=8192)
def key_of(name: str) -> str:
    """The form in which pack keys are compared: any letter case, any spacing."""
    return " ".join((name if name.isascii() else unicodedata.normalize("NFC", name)).casefold().split())


def fold(text: str) -> str:
    """The form in which typed words are compared: any letter case, any quotes, accents or none."""
    if text.isascii():
        return text.lower()
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text.translate(_STRAIGHT))).casefold()


def split_sentences(text: str) -> list[str]:
    return _BETWEEN_SENTENCES.split(text)


def printable(text: str) -> str:
    """The text with a space for each character that a terminal would obey rather than show."""
    return text if text.isprintable() else _CONTROLS.sub(" ", text)


def visible(name: str) -> str:
    """Less the characters that show as nothing, but for those that join letters or the parts of an emoji."""
    if name.isprintable():
        return name
    return "".join(one for one in name if unicodedata.category(one) not in _UNSEEN or _JOINERS.match(one))


def quote(text: object) -> str:
    """A user's own words, cut short and made safe to show back."""
    shown = printable(str(text)).replace("\n", " ")
    return f'"{shown}"' if len(shown) <= _LONGEST_QUOTE else f'"{shown[:_LONGEST_QUOTE]}..."'


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known name that `word` is most likely a slip for, if any is close."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    slips = 1 if len(word) < 6 else 2 + len(word) // 12
    # Sorted, so that a tie is broken the same way in every process.
    found = process.extractOne(word, sorted(known), scorer=OSA.distance, processor=fold, score_cutoff=slips)
    return found[0] if found else None


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence to follow a fault about `word`, or nothing."""
    found = nearest(word, known)
    return f" The nearest is {quote(found)}." if found else ""


def any_case(names: Iterable[str], before: str = "") -> str:
    """A pattern for JSON Schema, which has no flags, that matches these names as `key_of` would."""

    def spelt(letter: str) -> str:
        if letter.isalpha():
            return f"[{letter.lower()}{letter.upper()}]"
        return r"\s+" if letter == " " else f"\\{letter}" if letter in r"\^$.|?*+()[]{}" else letter

    return rf"^\s*{before}({'|'.join(''.join(map(spelt, name)) for name in names)})\s*$"


@lru_cache(maxsize=4096)
def snake(class_name: str) -> str:
    return re.sub("(?<=[a-z0-9])(?=[A-Z])", "_", class_name).lower()
