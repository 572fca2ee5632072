"""From the reading of a name to the keys that an author would have written, leaving alone those that one did."""

import re
from collections.abc import Iterator
from typing import Any, Protocol

from ...narration.english import PLAINLY_NAMED, article_of
from ...narration.figures import SMALL_NUMBERS
from ...world.definition import Definition
from ...world.dictionary import nouns_for
from ..source import Entry, Source
from .glossary import ADJECTIVES, PLACES, listed
from .phrases import singulars
from .reading import Kinds, Reading, is_a_noun

# What keys that come of a name are put down to.
GUESSED = Source("standard", None, format=2, is_library=True)
_DIRECTIONS = ("of", "becomes", "scale", "while")
_SCALED = ("size", "weight", "capacity", "restores")
# What a kind supplies only for want of the author's own word: a stated description is also what a sign says.
_YIELDS = {"contains": "contains", "description": "text"}
# Kilograms, for a thing that its author calls portable.
_PORTABLE = 20
# Kilograms. What is usually heavier than this is made no lighter by its material.
_BULKY = 60
# A thing of a heavier material is made thinner, so its weight grows more slowly than its density.
_THINNING = 0.5
# As in "ID badge" or "French windows", whose capitals make no proper name.
_INITIALS = re.compile(r"(?!An? |The |Some |My |Your )(?:[A-Z][A-Za-z]+ |[A-Z]-)(?!of |the )[a-z ]*[a-z]")
# As in "sword lying on the floor".
_PLACING = re.compile(
    r"(?<= )(?:hang(?:ing|s)|lying|leaning|resting|standing|sitting|dangling|propped|stuck|hung|tucked|wedged|floating)"
    r" (?:from|on|in|against|by|under|over|across|near|beside) .*"
)
# As "brewhouse" and "stableyard" are, which no list has.
_BUILT = re.compile(r"\w+(house|room|yard|shed|shop|loft)")
_OF_EITHER_SEX = ("human", "shaman", "caiman", "doberman", "german", "roman")
# How many fruits a plant has on it.
_CROP = 3


class Stated(Kinds, Protocol):
    def stated(self, definition: Definition, key: str) -> Any: ...
    def offered(self, definition: Definition, key: str) -> Iterator[Any]: ...


def keys_for(reading: Reading, name: str, own: dict[str, Any], kinds: Stated, *, is_place: bool) -> list[Entry]:
    """`own` is what the author wrote, by key."""
    said = [
        change._replace(raw={key: raw for key, raw in change.raw.items() if key not in _DIRECTIONS})
        for _, change in reading.changes
    ]
    if is_place:
        is_plain = not reading.how and _is_common(reading, name, kinds)
        return [*[Entry(GUESSED, (), {PLAINLY_NAMED.key: True})] * is_plain, *said]
    scale = float(reading.count)
    for _, change in reading.changes:
        scale *= _number(change.raw.get("scale"), 1)
    first = dict(
        _substance(reading, name, is_a_person=reading.kind is not None and kinds.is_a(reading.kind, "character"))
    )
    last = dict(_amounts(reading, scale, own, kinds))
    if reading.kind is not None and (answered := _events(own.get("rules"))):
        rules = (rule for raw in kinds.offered(reading.kind, "rules") for rule in listed(raw))
        last["-rules"] = [
            one["name"] for one in rules if _events(one) & answered and "name" in one and "instead" in one
        ]
    if reading.material is not None:
        last["material"] = reading.material.key
    if passing := dict(_passing(reading, name)):
        last["named_while"] = passing
    last |= {f"-{yielding}": True for key, yielding in _YIELDS.items() if key in own}
    return [entry for entry in (Entry(GUESSED, (), first), *said, Entry(GUESSED, (), last)) if entry.raw]


def _is_common(place: Reading, name: str, kinds: Stated) -> bool:
    """As "Engine Room" and "Witch's Kitchen" are, and "Osric's Tower" and "West of House" are not."""
    glossary, words = kinds.glossary, (*place.modifiers, place.word)

    def is_known(word: str) -> bool:
        return is_a_noun(kinds, word) or any(glossary.senses(PLACES, one) for one in singulars(word))

    is_whole = (
        " ".join(words) == name.lower()
        and place.word not in SMALL_NUMBERS
        and bool(
            place.kind is not None or is_known(place.word) or _BUILT.fullmatch(place.word) or nouns_for(place.word)
        )
    )
    # Any English word will do before a room's name, but Boot Hill is a name of its own.
    is_a_room = place.kind is not None and kinds.is_a(place.kind, "indoor place")
    return is_whole and all(
        is_known(word) or glossary.changes(ADJECTIVES, word) or (is_a_room and nouns_for(word))
        for word in place.modifiers
    )


def _substance(reading: Reading, name: str, *, is_a_person: bool) -> Iterator[tuple[str, Any]]:
    if reading.liquid is not None:
        yield "liquid", reading.liquid.key
    if is_a_person and reading.word.endswith("man") and reading.word not in _OF_EITHER_SEX:
        yield "pronoun", "she" if reading.word.endswith("woman") else "he"
    if reading.contents:
        yield from (("contains", reading.contents), ("tags", "laden"))
    if reading.fruit:
        yield "contains", {f"ripe {reading.fruit}": _CROP}
    if reading.count > 1 and not name.lower().startswith(("a ", "the ", "some ")):
        yield from (("article", ""), ("plural", name))
    elif reading.is_mass and name[:1].islower():
        yield "article", "some"
    elif reading.kind is not None and _INITIALS.fullmatch(name) and not is_a_person and reading.word in name.lower():
        yield "article", "some" if name.endswith("s") and not name.endswith("ss") else article_of(name)
    elif reading.kind is not None and not is_a_person and name.isupper() and name.lower() == reading.word:
        yield "article", article_of(name)
    elif reading.kind is not None and name != reading.kind.key:
        yield "-article", True


def _events(rules: Any) -> set[str]:
    """What these rules answer. A thing's own rule must not be forestalled by one that only its name suggests."""
    keys = (pair for rule in listed(rules) if isinstance(rule, dict) for pair in rule.items())
    triggers = (on for key, raw in keys if key.strip().lower() == "on" for on in listed(raw))
    return {str(on).strip().lower().partition(" ")[0] for on in triggers}


def _passing(reading: Reading, name: str) -> Iterator[tuple[str, str]]:
    """The words of a name that play may make untrue, each with its condition."""
    yield from ((word, change.raw["while"]) for word, change in reading.changes if "while" in change.raw)
    if placing := _PLACING.search(name):
        yield placing[0], "self is undisturbed"
    filling = re.search(r"(?i)(?<= )(of|full of|filled with) .*", name)
    if filling and reading.liquid is not None and reading.is_filled and "'" not in reading.liquid.key:
        yield filling[0], f"self contains '{reading.liquid.key}'"


def _amounts(reading: Reading, scale: float, own: dict[str, Any], kinds: Stated) -> Iterator[tuple[str, Any]]:
    if reading.kind is None:
        return
    factors = dict.fromkeys(_SCALED, scale) | {"value": float(reading.count)}
    made_of = _material(own.get("material"), kinds) or reading.material
    if made_of is not None:
        usual = _material(kinds.stated(reading.kind, "material"), kinds)
        heavier = _ratio(made_of, usual, "density", kinds) ** _THINNING
        # A velvet couch is only covered in velvet.
        is_bulky = _number(kinds.stated(reading.kind, "weight"), 0) > _BULKY
        factors["weight"] *= max(heavier, is_bulky)
        factors["value"] *= _ratio(made_of, usual, "rarity", kinds)
    if _is(own.get("portable"), True) or _is(own.get("fixed"), False):
        weight = _number(kinds.stated(reading.kind, "weight"), _PORTABLE) * factors.pop("weight")
        yield "weight", min(_PORTABLE, weight)
    yield from ((f"*{key}", round(factor, 3)) for key, factor in factors.items() if factor != 1)


def _material(name: Any, kinds: Stated) -> Definition | None:
    return kinds.recall("materials", name.strip().lower()) if isinstance(name, str) else None


def _ratio(material: Definition, usual: Definition | None, key: str, kinds: Stated) -> float:
    return _number(kinds.stated(material, key), 1) / _number(usual and kinds.stated(usual, key), 1)


def _number(raw: Any, default: float) -> float:
    return raw if isinstance(raw, int | float) and 0 < raw < 10**6 else default


def _is(raw: Any, truth: bool) -> bool:
    return str(raw).strip().lower() == str(truth).lower()
