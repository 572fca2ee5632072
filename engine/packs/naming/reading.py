"""Reads a name: which kind its main word is, and what its other words add."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Protocol

from ...world.definition import Definition
from ..source import Entry
from .glossary import ADJECTIVES, LIQUIDS, MATERIALS, MEASURES, NOUNS, PLACES, Glossary, listed, rare_meaning
from .phrases import HOLDS, MADE_OF, OBJECT, OF, Phrase, is_participle, is_possessive, phrase_of, singulars, split
from .slips import LEAST_MISSPELT, slips_of

# The kinds that grammar itself calls for: a liquid or a material named alone, a carved animal, and an unknown thing.
SERVING, STUFF, LIKENESS, SMALL_LIKENESS, UNKNOWN = "serving", "stuff", "statue", "figurine", "oddment"
DRINK = "beverage"
# A tag and an adjective: what is named after something with the tag, as a "truck door" is, has the adjective.
MODERN = "modern"
# A "tomato plant" has tomatoes on it, and the adjective.
PLANT, CROPS, FRUITING = "plant", ("fruit", "vegetable"), "fruiting"
_LONGEST_NOUN = 4
_JOINING = (",", "and", "or")
# A shorter end of a word is too often a noun by chance. One of the greater length needs no known word before it.
_LEAST_PART, _SURE_PART = 3, 6
_SLIP, _END = "is taken for a slip for", "ends in"
# What follows one of these is not so, or not wholly.
_DENYING = ("half", "non", "not", "no", "never", "once", "formerly")

Suits = Callable[[Definition], bool]


class Kinds(Protocol):
    """What reading needs of the packs' definitions."""

    glossary: Glossary

    def recall(self, section: str, key: str, *, for_library: bool = False) -> Definition | None: ...
    def nouns_from(self, letter: str) -> list[str]: ...
    def is_common(self, noun: str) -> bool: ...
    def is_a(self, definition: Definition, quality: str) -> bool: ...

    def stated(self, definition: Definition, key: str) -> Any: ...
    def is_basic(self, kind: Definition) -> bool:
        """Whether it is one of `core`'s, which are bare so as to be built on. A noun called the same outranks it."""


@dataclass
class Reading:
    kind: Definition | None = None
    # The word that gave the kind, as the name has it, and how it was known if not as written.
    word: str = ""
    how: str = ""
    is_mass: bool = False
    count: int = 1
    material: Definition | None = None
    liquid: Definition | None = None
    # Whether the name says that it holds that liquid, as against being it.
    is_filled: bool = False
    contents: str = ""
    # What grows on it.
    fruit: str = ""
    # Each adjective or measure that applies, with what it says.
    changes: list[tuple[str, Entry]] = field(default_factory=list)
    # The words before the main one.
    modifiers: tuple[str, ...] = ()


def is_a_noun(kinds: Kinds, word: str) -> bool:
    """Whether a pack knows it as one, singular or plural."""
    return any(kinds.glossary.senses(NOUNS, one) or kinds.is_common(one) for one in singulars(word))


class NameReader:
    def __init__(self, kinds: Kinds, suits: Suits, table: str = NOUNS, *, for_library: bool = False) -> None:
        self._kinds, self._glossary, self._suits = kinds, kinds.glossary, suits
        self._table, self._for_library = table, for_library
        self._following: set[str] = set()

    def read(self, name: str, *, guessing: bool = True) -> Reading:
        """With `guessing`, a word that no pack knows may be a rare one, a compound or a slip."""
        return self._read(split(name), guessing)

    def knows(self, noun: str) -> bool:
        """Whether it is a noun just as it is written."""
        return self._exactly(noun) is not None

    def qualify(self, reading: Reading, adjective: str) -> None:
        """Add what an adjective says, though the name does not have it."""
        self._change(reading, adjective, self._glossary.changes(ADJECTIVES, adjective))

    def substantiate(self, reading: Reading, words: tuple[str, ...]) -> None:
        """Make it of the solid that the words end in or call it, unless its name says what it is made of."""
        kind, is_a = reading.kind, self._kinds.is_a
        named = (word for word in words if word == words[-1] or word.endswith("en"))
        material = next(filter(None, map(self._material, named)), None)
        if kind is None or material is None or reading.material is not None or is_a(material, "loose"):
            return
        if not any(is_a(kind, one) for one in ("character", "edible", "natural", "writing", "stuff")):
            self._make_of(reading, material)

    def _read(self, words: tuple[str, ...], guessing: bool) -> Reading:
        phrase = self._phrase(words)
        reading = self._measured(phrase, guessing) or self._main(phrase, guessing)
        reading = self._portion(phrase, reading) or reading
        # A "peice of cheese" is cheese.
        kind = reading.kind
        is_vague = kind is None or (reading.how and phrase.link == OF and self._kinds.is_a(kind, UNKNOWN))
        if is_vague and phrase.rest and phrase.link in (OF, OBJECT, "(", ":", *_JOINING):
            return self._read(phrase.rest, guessing)
        # A "two handed sword" is one sword.
        if len(phrase.words) == 1 or len(list(singulars(phrase.words[-1] if phrase.words else ""))) > 1:
            reading.count *= phrase.number
        reading.is_mass &= not phrase.has_article
        return reading

    def _phrase(self, words: tuple[str, ...]) -> Phrase:
        phrase = phrase_of(words)
        # A "six shooter" is one gun.
        if phrase.number > 1 and not phrase.rest and len(phrase.words) == 1 and self._known(" ".join(words[-2:])):
            return phrase._replace(words=words[-2:], number=1)
        end = len(words) - len(phrase.rest) - 1
        if not phrase.rest or not phrase.words:
            return phrase
        # A noun may have a link inside it, and adjectives may have commas between them.
        whole = (" ".join(words[end - 1 : end + more]) for more in (3, 2) if end + more <= len(words))
        if (noun := next((one for one in whole if self._known(one)), None)) is not None:
            return phrase_of(words, end - 1 + len(noun.split()))
        if phrase.link in _JOINING and self._is_modifier(phrase.words[-1]):
            return self._phrase((*words[:end], *words[end + 1 :]))
        return phrase

    def _is_modifier(self, word: str) -> bool:
        return bool(self._glossary.changes(ADJECTIVES, word) or self._material(word)) or not self._known(word)

    def _measured(self, phrase: Phrase, guessing: bool) -> Reading | None:
        """A pile of bones is bones."""
        if phrase.link != OF or not phrase.words or self._table == PLACES:
            return None
        for word in singulars(phrase.words[-1]):
            if measures := self._glossary.changes(MEASURES, word):
                reading = self._read(phrase.rest, guessing)
                if reading.kind is not None and self._change(reading, word, measures):
                    self._modify(reading, phrase.words[:-1])
                    reading.is_mass = False
                    return reading
        return None

    def _portion(self, phrase: Phrase, whole: Reading) -> Reading | None:
        """A bone pile is a pile of bones and a rice ball a ball of rice, but a spice rack is a rack."""
        if len(phrase.words) < 2 or whole.word != phrase.words[-1] or phrase.link == OF:
            return None
        is_a, kind = self._kinds.is_a, whole.kind
        part = self._measured(phrase._replace(words=phrase.words[-1:], link=OF, rest=phrase.words[:-1]), guessing=False)
        if part is None or part.kind is None or is_a(part.kind, "character"):
            return None
        is_vague = kind is None or is_a(kind, UNKNOWN)
        is_shape = kind is not None and not any(is_a(kind, one) for one in ("fixture", "container", "edible"))
        return part if is_vague or (is_shape and is_a(part.kind, "edible")) else None

    def _main(self, phrase: Phrase, guessing: bool) -> Reading:
        words, found = phrase.words, None
        # In "torch hanging on the wall", the last word belongs to what follows.
        if phrase.link not in ("", OF) and len(words) > 1 and is_participle(words[-1]):
            found = self._ending(words[:-1])
        found = found or self._holder(phrase) or self._ending(words)
        # Lady Ashford is no sort of ford.
        earlier = self._earlier(words) if found is None else None
        found = earlier if earlier and earlier.kind and self._kinds.is_a(earlier.kind, "titled") else found
        if found is None and words and guessing:
            found = self._guess(words)
        found = found or self._earlier(words) or Reading(word=words[-1] if words else "", modifiers=words[:-1])
        if phrase.rest and found.kind is not None and self._table == NOUNS:
            self._complete(found, phrase)
        is_aside = phrase.link in (",", "(") and len(phrase.rest) == 1
        self._modify(found, found.modifiers + phrase.rest * is_aside)
        if len(words) > 1 and found.kind is not None:
            self._supply(found, found.kind, words[-2])
        return found

    def _supply(self, reading: Reading, kind: Definition, word: str) -> None:
        """A plant or a machine has what it is named for: pears, a sprig of rosemary, popcorn."""
        is_a, is_a_plant = self._kinds.is_a, self._kinds.is_a(kind, PLANT)
        goods = self._exactly(word) if is_a_plant or is_a(kind, "machine") else None
        if goods is None or (sort := goods.kind) is None:
            return
        if is_a_plant and not goods.is_mass and any(is_a(sort, one) for one in CROPS):
            reading.fruit = word
        elif is_a_plant and is_a(sort, "herb") and is_a(kind, "fixture"):
            reading.contents = f"sprig of {word}"
        elif not is_a_plant and is_a(sort, "edible"):
            reading.contents = word
        else:
            return
        self.qualify(reading, FRUITING if is_a_plant else "stocked")

    def _holder(self, phrase: Phrase) -> Reading | None:
        """Glasses of wine are not spectacles, nor is a horn of mead played."""
        if phrase.link not in (OF, HOLDS) or not phrase.rest or not self._kinds.recall(LIQUIDS, phrase.rest[-1]):
            return None
        vessels = NameReader(self._kinds, lambda kind: self._suits(kind) and self._kinds.is_a(kind, "vessel"))
        return vessels._ending(phrase.words)

    def _ending(self, words: tuple[str, ...]) -> Reading | None:
        """The longest noun that the words end in."""
        for start in range(max(0, len(words) - _LONGEST_NOUN), len(words)):
            noun = " ".join(words[start:])
            if reading := self._known(noun) or (len(words) - start == 2 and self._as_one_word(*words[start:])):
                reading.word, reading.modifiers = noun, words[:start]
                return reading
        return None

    def _as_one_word(self, first: str, last: str) -> Reading | None:
        """A tea pot is a teapot, but a red coat is no redcoat."""
        joined, alone = self._known(first + last), self._known(last)
        is_alive = [one and one.kind and self._kinds.is_a(one.kind, "character") for one in (joined, alone)]
        return None if is_alive[0] and alone and not is_alive[1] else joined

    def _earlier(self, words: tuple[str, ...]) -> Reading | None:
        """As in "door ajar" or "King Osric". A "horse blorp" is no horse, so an animal must not come of this."""
        for end in range(len(words) - 1, 0, -1):
            if is_possessive(words[end - 1]):
                break
            reading, after = self._ending(words[:end]), words[end]
            if reading is None or reading.kind is None:
                continue
            is_trailing = is_participle(after) or after.isdecimal() or self._glossary.changes(ADJECTIVES, after)
            if is_trailing or self._kinds.is_a(reading.kind, "titled"):
                reading.modifiers += words[end:]
                return reading
        return None

    def _known(self, noun: str) -> Reading | None:
        return next(filter(None, map(self._exactly, singulars(noun))), None)

    def _exactly(self, noun: str) -> Reading | None:
        senses = [] if noun in self._following else self._glossary.senses(self._table, noun)
        kind = self._kinds.recall("kinds", noun, for_library=self._for_library)
        if kind is not None and noun != "thing" and self._suits(kind) and not (senses and self._kinds.is_basic(kind)):
            return Reading(kind, is_mass=any(sense.is_mass for sense in senses[:1]))
        for sense in senses:
            self._following.add(noun)
            outer, self._for_library = self._for_library, sense.table.source.is_library
            reading = self.read(sense.meaning, guessing=False)
            self._for_library = outer
            self._following.remove(noun)
            if reading.kind is not None:
                reading.is_mass = sense.is_mass
                return reading
        if self._table == NOUNS:
            if liquid := self._kinds.recall(LIQUIDS, noun):
                return self._of_kind(SERVING, Reading(liquid=liquid, is_mass=True))
            if material := self._material(noun):
                return self._of_kind(STUFF, Reading(material=material, is_mass=True))
        return None

    def _of_kind(self, key: str, reading: Reading) -> Reading | None:
        kind = self._kinds.recall("kinds", key, for_library=True)
        if kind is None or not self._suits(kind):
            return None
        reading.kind = kind
        return reading

    def _guess(self, words: tuple[str, ...]) -> Reading | None:
        word = words[-1]
        if not word.isalpha() or self._is_adjective(word) or (is_participle(word) and self._earlier(words)):
            return None
        for how, noun in self._guesses(word):
            if (reading := self.read(noun, guessing=False)).kind is not None:
                reading.word, reading.how, reading.modifiers, reading.is_mass = word, how, words[:-1], False
                return reading
        return None

    def _guesses(self, word: str) -> Iterator[tuple[str, str]]:
        if self._table == NOUNS and (meaning := next(filter(None, map(rare_meaning, singulars(word))), None)):
            # A real word that names no known sort of thing is neither a compound nor a slip.
            yield from [(f'is taken for "{meaning}"', meaning)] * (meaning != UNKNOWN)
            return
        # A noun that does not suit, such as "pigeons" for scenery, is still rightly spelt.
        is_noun = any(self._glossary.senses(NOUNS, one) for one in singulars(word))
        may_slip = len(word) >= LEAST_MISSPELT and self._table == NOUNS and not is_noun
        near, far = slips_of(word, self._kinds.nouns_from(word[0]), self._kinds.is_common) if may_slip else ([], [])
        joints = range(_LEAST_PART, len(word) - _LEAST_PART + 1)
        ends = [word[at:] for at in joints if self._known(word[:at]) or self._is_adjective(word[:at])]
        long_ends = [word[at:] for at in joints if len(word) - at >= _SURE_PART]
        # A "carpit" is no pit, but a "firesword" is no firewood.
        for nouns, how in ((near, _SLIP), (ends, _END), (far, _SLIP), (long_ends, _END)):
            yield from ((f'{how} "{noun}"', noun) for noun in nouns)

    def _is_adjective(self, word: str) -> bool:
        return bool(self._glossary.changes(ADJECTIVES, word))

    def _is_for_things(self, adjective: str) -> bool:
        return any(one.raw.get("of") != "person" for one in self._glossary.changes(ADJECTIVES, adjective))

    def _material(self, word: str) -> Definition | None:
        return self._kinds.recall(MATERIALS, word)

    def _complete(self, reading: Reading, phrase: Phrase) -> None:
        """What follows "of": a liquid in it, things in it, or its material."""
        assert reading.kind is not None
        kind, is_a, inner = reading.kind, self._kinds.is_a, phrase_of(phrase.rest)
        if phrase.link == "with" and inner.words:
            self.qualify(reading, f"with {inner.words[-1]}")
        if phrase.link not in (OF, HOLDS, MADE_OF) or not inner.words:
            return
        material = next(filter(None, map(self._material, singulars(inner.words[-1]))), None)
        if phrase.link != MADE_OF and any(is_a(kind, one) for one in ("container", "supporter", "vessel")):
            held = NameReader(self._kinds, lambda one: not is_a(one, "location"))._read(phrase.rest, guessing=True)
            # A mug of "glorp" holds a drink, though a jar of "glorps" does not.
            is_drink = held.kind is None and is_a(kind, "receptacle") and not inner.words[-1].endswith("s")
            names: tuple[str, ...] = (" ".join(inner.words[-2:]), inner.words[-1], *[DRINK] * is_drink)
            # Ice cream is no cream.
            names = () if held.kind is not None and " " in held.word and not held.liquid else names
            if liquid := next(filter(None, (self._kinds.recall(LIQUIDS, one) for one in names)), held.liquid):
                reading.liquid, reading.is_filled = liquid, True
                return
            # A vial of a herb holds what is brewed from it.
            essence = held.kind and is_a(kind, "vial") and self._kinds.stated(held.kind, "essence")
            essence = essence if is_a(held.kind or kind, "herb") else None
            # A bottle of healing potion is the potion, and holds no second bottle.
            if held.kind and is_a(held.kind, "potion") and is_a(kind, "bottle"):
                said = [change.raw["liquid"] for _, change in held.changes if "liquid" in change.raw]
                essence = said[-1] if said else self._kinds.stated(held.kind, "liquid")
            if essence:
                reading.liquid, reading.is_filled = self._kinds.recall(LIQUIDS, essence), True
                return
            is_its_own = material is not None and phrase.link == OF and not is_a(kind, "storage")
            is_loose = held.kind is not None and not any(is_a(held.kind, one) for one in ("fixture", "character"))
            # A bowl of "porrige" holds porridge, but a box of some rare thing may only be named for it.
            is_loose &= not held.how or (held.kind is not None and is_a(held.kind, "edible"))
            if is_loose and not is_its_own and not is_a(kind, "enterable"):
                reading.contents = " ".join(inner.words)
                return
        if material is not None and phrase.link != HOLDS:
            self._make_of(reading, material)
        elif phrase.link == OF and (is_a(kind, "writing") or is_a(kind, "magical")):
            # A book of archery is an archery book.
            self.qualify(reading, inner.words[-1])

    def _modify(self, reading: Reading, words: tuple[str, ...]) -> None:
        is_a = self._kinds.is_a
        for at, word in enumerate(words):
            if at and words[at - 1] in _DENYING:
                continue
            following = words[at + 1] if at + 1 < len(words) else ""
            if self._change(reading, word, self._glossary.changes(ADJECTIVES, word)) or self._table == PLACES:
                continue
            # An iron-bound chest is not made of iron, though an iron cooking pot is.
            is_trim = is_participle(following) and not (following.endswith("ing") or self._is_for_things(following))
            kind = reading.kind
            may_hold = kind and (
                is_a(kind, "vessel") if following == "filled" else not following and is_a(kind, "reservoir")
            )
            if may_hold and (liquid := self._kinds.recall(LIQUIDS, word)):
                reading.liquid = liquid
            elif not is_trim and (material := self._material(word)):
                # A snow shovel is for snow, but a snow wall is of it.
                if not (kind and is_a(material, "loose") and is_a(kind, "useful")):
                    self._make_of(reading, material)
            elif reading.material is None and self._is_modern(word):
                self.qualify(reading, MODERN)

    def _is_modern(self, word: str) -> bool:
        kinds = (self._kinds.recall("kinds", one, for_library=True) for one in singulars(word))
        return any(kind is not None and self._kinds.is_a(kind, MODERN) for kind in kinds)

    def _make_of(self, reading: Reading, material: Definition) -> None:
        """A golden apple is an apple and a silver gown is cloth, but a stone lion is no lion."""
        kind, is_a = reading.kind, self._kinds.is_a
        if kind is not None and is_a(kind, "portrayed") and is_a(material, "sculpted"):
            if self._of_kind(SMALL_LIKENESS if is_a(kind, "critter") else LIKENESS, reading):
                reading.material = material
        elif kind is None or not (is_a(kind, "natural") or (is_a(kind, "soft") and is_a(material, "colour"))):
            reading.material = material

    def _change(self, reading: Reading, word: str, meanings: list[Entry]) -> bool:
        """Apply the first meaning that suits. One that names no kinds is for things, and not for people or places."""
        kind, is_a = reading.kind, self._kinds.is_a
        for meaning in meanings:
            if wanted := listed(meaning.raw.get("of")):
                applies = kind is not None and any(is_a(kind, str(one)) for one in wanted)
                applies |= self._table == PLACES and "location" in wanted
            else:
                applies = self._table != PLACES and (kind is None or not is_a(kind, "character"))
            if applies and ("becomes" not in meaning.raw or self._become(reading, str(meaning.raw["becomes"]))):
                reading.changes.append((word, meaning))
                return True
        return False

    def _become(self, reading: Reading, key: str) -> bool:
        was = reading.kind
        if self._of_kind(key, reading) is None:
            return False
        if reading.kind is not was:
            reading.changes.clear()
        return True
