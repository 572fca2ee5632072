"""What anyone may be told or asked, known by its likeness to examples."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import islice, pairwise, product
from math import log

from msgspec import Struct

from ...world import Field, Prose, World
from ...world.references import Say
from ...world.shapes import Form, Many, Table, Text
from ...world.words import fold

# How much of the words, and of an example, the two must have in common.
SAME, ALIKE = 0.99, 0.68
_MOST_WORDS, _MOST_WORDINGS = 16, 500
# What a pair of words counts for beside a word, and what a word does that no example has.
_PAIR, _STRANGE = 0.5, 2
_SPELT_OUT = {"can't": "can not", "cannot": "can not", "cant": "can not", "won't": "will not", "wont": "will not"}
_SPELT_OUT |= {"let's": "let us", "lets": "let us", "im": "i am", "ive": "i have", "u": "you", "ya": "you", "r": "are"}
_SPELT_OUT |= {"gonna": "going to", "wanna": "want to", "alright": "all right", "okay": "ok", "ur": "your"}
_SPELT_OUT |= {"youre": "you are", "dunno": "i do not know", "its": "it is", "anybody": "anyone", "round": "around"}
_ENDINGS = {"n't": " not", "'m": " am", "'re": " are", "'s": " is", "'ve": " have", "'ll": " will", "'d": " would"}
_SHORTENED = re.compile(r"n't\b|'(?:m|re|s|ve|ll|d)\b")
_UNMARKED = re.compile(r"\b(?:(do|did|is|are|does|was|have)n(?=t\b)|(what|that|where|who|how|there)(?=s\b))")
_IDLE = frozenset("a an the oh um uh er hmm sir madam mister mate dude buddy actually anyway exactly".split())  # noqa: SIM905
# These count only when nothing else is said.
_SLIGHT = frozenset("so well just please really very quite hey then now yeah and but".split())  # noqa: SIM905


class Remark(Struct, frozen=True):
    # Each is one or more wordings, parted by semicolons. In one, `a|b` is either word.
    heard: tuple[str, ...] = ()
    # Words for the topics that would answer it better.
    topics: tuple[str, ...] = ()
    say: Prose | None = None


REMARKS: Field[Mapping[str, Remark]] = Field(
    "remarks",
    {},
    Table(Form(Remark, short="say", heard=Many(Text()), topics=Many(Text()), say=Say()), Text()),
    "Things that anyone may be told or asked, each with wordings of it and a reply.",
    on="settings",
)


def remark_like(world: World, text: str, least: float = ALIKE, leaving: Iterable[str] = ()) -> str:
    """The name of the one with the likest wording, if any is like enough. `leaving` has the hearer's names."""
    memo = world.root.definition.memo
    if REMARKS.key not in memo:
        memo[REMARKS.key] = _examples(tuple((name, one.heard) for name, one in world[REMARKS].items()))
    examples: _Examples = memo[REMARKS.key]
    likeness, name = examples.likest(_words(text, {*leaving}))
    return name if likeness >= least else ""


def _words(text: str, leaving: set[str]) -> tuple[str, ...]:
    spelt = (_SPELT_OUT.get(word, word) for word in re.findall(r"[\w']+", fold(text)))
    text = _SHORTENED.sub(lambda found: _ENDINGS[found[0]], _UNMARKED.sub(r"\g<0>'", " ".join(spelt)))
    words = [word for word in text.split() if word not in _IDLE and word not in leaving]
    return tuple([word for word in words if word not in _SLIGHT] or words)


def _features(words: tuple[str, ...]) -> list[str]:
    """Pairs tell "are you cold" from "you are cold"."""
    return sorted({*words, *map(" ".join, pairwise(("^", *words)))})


class _Examples:
    def __init__(self, heard: Iterable[tuple[str, tuple[str, ...]]]) -> None:
        # A later pack's wording takes the place of the same one in an earlier.
        names = {words: name for name, rows in heard for row in rows for words in _wordings(row)}
        self._names, each = list(names.values()), list(map(_features, names))
        self._having: dict[str, list[int]] = {}
        for at, features in enumerate(each):
            for feature in features:
                self._having.setdefault(feature, []).append(at)
        self._sizes = [sum(map(self._weight, features)) for features in each]

    def _weight(self, feature: str) -> float:
        """A word that few examples have tells most. One that none has is the story's, and tells against them all."""
        rarity = log((len(self._names) + 1) / (len(self._having.get(feature, ())) + 0.5))
        return rarity * (_PAIR if " " in feature else 1 if feature in self._having else _STRANGE)

    def likest(self, words: tuple[str, ...]) -> tuple[float, str]:
        weights = {one: self._weight(one) for one in _features(words)} if len(words) <= _MOST_WORDS else {}
        shared: dict[int, float] = {}
        for feature, weight in weights.items():
            for at in self._having.get(feature, ()):
                shared[at] = shared.get(at, 0) + weight
        size = sum(weights.values())
        rated = ((2 * common / (size + self._sizes[at]), self._names[at]) for at, common in shared.items())
        return max(rated, default=(0, ""))


_examples = lru_cache(maxsize=4)(_Examples)


def _wordings(row: str) -> Iterable[tuple[str, ...]]:
    for example in row.split(";"):
        choices = product(*(word.split("|") for word in example.split()))
        for words in islice(choices, _MOST_WORDINGS):
            yield _words(" ".join(words), set())
