"""One of several wordings or effects: by chance, in turn, or once each."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import Any

from ..world import Chance, Entity
from ..world.reading import Reader
from ..world.shapes import Number
from ..world.words import key_of

ONE_OF, IN_TURN, ONCE_EACH, SHUFFLED = WAYS = ("one of", "in turn", "once each", "shuffled")
# Stored keys begin so. No rule can read how far a text has got, so a search may ignore those.
TEXT_COUNT, EFFECT_COUNT = "~", "&"
_WEIGHT = Number(0, 10**9)


def mark_of(source: Any) -> str:
    """What a save knows a script by, if it has no name."""
    return blake2b(repr(source).encode(errors="replace"), digest_size=6).hexdigest()


def weighed(options: Sequence[Any], reader: Reader) -> tuple[list[Any], list[float]]:
    """Each option without its "weight", and the weights."""
    bare, weights = [], []
    for at, option in enumerate(options):
        key = next((key for key in option if key_of(key) == "weight"), None) if isinstance(option, dict) else None
        bare.append(option if key is None else {name: part for name, part in option.items() if name != key})
        weights.append(1 if key is None else reader.child(_WEIGHT, option[key], at) or 0)
    return bare, weights


def choose(way: str, weights: Sequence[float], count: int, holder: Entity, mark: str) -> int | None:
    """Which option comes after `count` others, if any. It changes nothing. One of no weight is passed over."""
    open_ = [at for at, weight in enumerate(weights) if weight > 0]
    if not open_ or (way == ONCE_EACH and count >= len(open_)):
        return None
    rounds, turn = divmod(count, len(open_))
    if way == SHUFFLED:
        last, this = (
            sorted(open_, key=lambda at: Chance(holder).fraction_for(f"{mark} {one} {at}"))
            for one in (rounds - 1, rounds)
        )
        # None comes twice running, even where one round meets the next.
        open_ = open_ if len(open_) < 3 else [this[1], this[0], *this[2:]] if this[0] == last[-1] else this
    return by_weight(weights, Chance(holder).fraction_for(f"{mark} {count}")) if way == ONE_OF else open_[turn]


def by_weight(weights: Sequence[float], fraction: float) -> int | None:
    left = fraction * sum(weights)
    for at, weight in enumerate(weights):
        if (left := left - weight) < 0:
            return at
    return None


def following(way: str, count: int, options: int) -> int:
    """The next count. It stays small where it can, so that a search sees the same state come round."""
    return (count + 1) % options if way == IN_TURN else min(count + 1, options) if way == ONCE_EACH else count + 1
