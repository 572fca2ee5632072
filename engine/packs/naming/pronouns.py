"""Whether a character is "he" or "she", where neither its author nor its kind says."""

import re
from functools import cache
from pathlib import Path

_FILE = Path(__file__).parents[3] / "content" / "standard" / "given-names.txt"
_WORDS = {"he": {"he", "his", "him", "himself"}, "she": {"she", "her", "hers", "herself"}}
_EPITHETS = ("old", "young", "little", "big", "black", "red", "mad", "blind", "poor", "long", "tiny")


def pronoun_for(name: str, description: str) -> str | None:
    """By the given name, or else by a description that speaks of one sex alone. "Dr Grace" has a surname."""
    told = {*re.findall(r"[a-z]+", re.sub(r'"[^"]*"', "", description.lower()))}
    used = [pronoun for pronoun, words in _WORDS.items() if told & words]
    first, *rest = name.lower().split() or [""]
    given = [first, *rest[: first in _EPITHETS or len(rest) > 1]] if name.istitle() else []
    named = [_given_names()[word] for word in given if word in _given_names()]
    return next(iter(named or used * (len(used) == 1)), None)


@cache
def _given_names() -> dict[str, str]:
    rows = (row.partition(": ") for row in _FILE.read_text("ascii").splitlines() if row[0] != "#")
    return {name: pronoun for pronoun, _, names in rows for name in names.split()}
