"""Which known words a misspelt one may stand for."""

import re
from collections.abc import Callable, Sequence

from .phrases import singulars

# Shorter words are too often one slip from another word.
LEAST_MISSPELT = 4
# What a slip costs, if it is one that people often make. Any other costs 1.
_DOUBLING, _SWAP, _VOWEL, _OMISSION = 0.3, 0.5, 0.7, 0.8
# What is left of the cost if the two sound alike, and what comes off it for a common word.
_ALIKE, _COMMON = 0.7, 0.2
_VOWELS = "aeiouy"
_SOUNDS = str.maketrans("cqzj", "kksg", _VOWELS + "hw")
# The most that the slips in a word may cost, by its length.
_MOST_COST = {4: 0.7, 5: 0.8, 6: 1.1, 7: 1.3, 8: 1.5}
_MOST_IN_A_LONG_WORD = 2


def slips_of(word: str, known: Sequence[str], is_common: Callable[[str], bool]) -> tuple[list[str], list[str]]:
    """Those that are one usual slip away, and those that are further. In each, the likeliest is first."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA, Prefix

    close = []
    for form in singulars(word):
        for one, _, _ in process.extract(form, known, scorer=OSA.distance, score_cutoff=3, limit=None):
            cost = _cost(form, one) * (_ALIKE if _sounds(form) == _sounds(one) else 1)
            if cost <= _MOST_COST.get(len(word), _MOST_IN_A_LONG_WORD):
                # People seldom go wrong early in a word.
                close.append((cost - _COMMON * is_common(one), -Prefix.similarity(form, one), one))
    close.sort()
    return [one for cost, _, one in close if cost <= _OMISSION], [one for cost, _, one in close if cost > _OMISSION]


def _cost(typed: str, meant: str) -> float:
    """An edit distance."""
    rows = [[float(at) for at in range(len(meant) + 1)]]
    for i, letter in enumerate(typed):
        row = [i + 1.0]
        for j, other in enumerate(meant):
            change = 0 if letter == other else _VOWEL if letter in _VOWELS and other in _VOWELS else 1
            ways = [rows[i][j] + change, rows[i][j + 1] + _gap(typed, i), row[j] + min(_OMISSION, _gap(meant, j))]
            if i and j and (letter, typed[i - 1]) == (meant[j - 1], other):
                ways.append(rows[i - 1][j - 1] + _SWAP)
            row.append(min(ways))
        rows.append(row)
    return rows[-1][-1]


def _gap(word: str, at: int) -> float:
    """For this letter to be in one word and not in the other."""
    return _DOUBLING if at and word[at] in (word[at - 1], " ") else _VOWEL if word[at] in _VOWELS else 1


def _sounds(word: str) -> str:
    """Its consonants, each run once, with those that sound alike made the same."""
    plain = re.sub("c(?=[eiy])", "s", word).replace("ph", "f").replace("dg", "g").translate(_SOUNDS)
    return re.sub(r"(.)\1+", r"\1", plain)
