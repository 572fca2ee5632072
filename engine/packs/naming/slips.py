"""Which known words a misspelt one may stand for."""

import re
from collections.abc import Sequence

from .phrases import singulars

# Shorter words are too often one slip from another word.
LEAST_MISSPELT, _LEAST_TWICE_MISSPELT = 5, 9
_SOUNDS = str.maketrans("cqz", "kks", "aeiouy")


def slips_of(word: str, known: Sequence[str]) -> list[str]:
    """The longer the word, the more slips it may have; more still if they leave its consonants as they sound."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    most, close = (len(word) > LEAST_MISSPELT) + (len(word) >= _LEAST_TWICE_MISSPELT), []
    for form in singulars(word):
        for one, slips, _ in process.extract(form, known, scorer=OSA.distance, score_cutoff=3, limit=None):
            unlike = OSA.distance(_sounds(form), _sounds(one)) if slips <= (len(word) + 1) // 3 else None
            if unlike == 0 or (unlike is not None and slips <= most):
                close.append((unlike, slips, one))
    return [one for _, _, one in sorted(close)]


def _sounds(word: str) -> str:
    """Its consonants, each run once, with those that sound alike made the same."""
    plain = re.sub("c(?=[eiy])", "s", word).replace("ph", "f").translate(_SOUNDS)
    return re.sub(r"(.)\1+", r"\1", plain)
