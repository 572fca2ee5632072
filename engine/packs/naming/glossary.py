"""The `words` section of the packs: what each word means, looked up only when a name uses it."""

from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from ...world.words import key_of, quote, suggest
from ..faults import Fault
from ..source import Entry
from .phrases import split

SECTION = "words"
# Each of these maps a meaning to the words that have it.
NOUNS, PLACES, MATERIALS, LIQUIDS = LISTS = ("nouns", "places", "materials", "liquids")
# Each of these maps words, parted by bars, to what they change.
ADJECTIVES, MEASURES = CHANGES = ("adjectives", "measures")
_RARE_NOUNS = Path(__file__).parents[3] / "content" / "standard" / "rare-nouns.txt"
_UNCOUNTED, _SECOND = "some ", "("


class Sense(NamedTuple):
    # A phrase, such as "large iron pot".
    meaning: str
    # It takes "some" and not "a".
    is_mass: bool
    # The table that gives it.
    table: Entry


def _as_read(word: str) -> str:
    """As it would stand in a name. Most words are plain, and are spared the cost."""
    return word if word.isascii() and word.isalpha() and word.islower() else " ".join(split(word))


class Glossary:
    def __init__(self, faults: list[Fault]) -> None:
        self._faults = faults
        # The latest pack's come first.
        self._tables: dict[str, list[Entry]] = {name: [] for name in (*LISTS, *CHANGES)}
        self._indexes: dict[str, list[dict[str, Any]]] = {}

    def gather(self, section: Entry) -> None:
        source = section.source
        for written, raw in section.raw.items():
            name, trail = key_of(written), (*section.trail, written)
            if name.startswith("$"):
                continue
            if name not in self._tables:
                hint = suggest(name, self._tables) or f" There are {', '.join(self._tables)}."
                self._faults.append(source.fault(trail, f"{quote(written)} is no table of words.{hint}", at_key=True))
            elif not isinstance(raw, dict):
                self._faults.append(source.fault(trail, f"{quote(written)} must be an object in braces."))
            else:
                table = Entry(source, trail, raw)
                self._tables[name].insert(0, table if source.is_library else self._checked(name, table))

    def _checked(self, name: str, table: Entry) -> Entry:
        wanted, what = (str, 'words in quotes, such as "mug, cup"') if name in LISTS else (dict, "an object in braces")
        sound = {}
        for key, raw in table.raw.items():
            if key.startswith("$"):
                continue
            if all(isinstance(one, wanted) for one in listed(raw)):
                sound[key] = raw
            else:
                self._faults.append(table.source.fault((*table.trail, key), f"Expected {what}, or a list of such."))
        return table._replace(raw=sound)

    def senses(self, name: str, word: str) -> list[Sense]:
        """A word's meanings in one of the lists, the likeliest first."""
        return [
            Sense(meaning, written.removeprefix(_SECOND) != word, table)
            for forms in ((word, _UNCOUNTED + word), (_SECOND + word, _SECOND + _UNCOUNTED + word))
            for table, index in self._indexed(name)
            for written in forms
            for meaning in index.get(written, ())
        ]

    def changes(self, name: str, word: str) -> list[Entry]:
        """What an adjective or a measure may mean. The first that suits the noun holds."""
        return [
            Entry(table.source, (*table.trail, key, at), raw)
            for table, index in self._indexed(name)
            for key in index.get(word, ())
            for at, raw in enumerate(listed(table.raw[key]))
        ]

    def words(self, name: str) -> Iterator[str]:
        return (word.removeprefix(_SECOND).removeprefix(_UNCOUNTED) for _, one in self._indexed(name) for word in one)

    def authored(self) -> Iterator[tuple[str, str, Entry]]:
        """Each meaning that an author's pack gives, with the name of its list."""
        for name in LISTS:
            for table in (one for one in self._tables[name] if not one.source.is_library):
                yield from ((name, meaning, table) for meaning in table.raw)

    def _indexed(self, name: str) -> Iterator[tuple[Entry, dict[str, Any]]]:
        tables = self._tables[name]
        if name not in self._indexes:
            self._indexes[name] = [
                _index(tuple(_lists(table))) if name in LISTS else _bars(tuple(table.raw)) for table in tables
            ]
        return zip(tables, self._indexes[name], strict=True)


def listed(raw: Any) -> list[Any]:
    return raw if isinstance(raw, list) else [] if raw is None else [raw]


def _lists(table: Entry) -> Iterator[tuple[str, str]]:
    """Each meaning with its words. Standard's are written just as they are read, which spares every game the work."""
    for meaning, raw in table.raw.items():
        words = ", ".join(listed(raw))
        if not table.source.is_library:
            parts = words.replace(";", ",").split(",")
            words = ", ".join(_SECOND * (_SECOND in one) + _as_read(one.strip().strip("()")) for one in parts)
        yield meaning, words


@lru_cache(maxsize=64)
def _index(table: tuple[tuple[str, str], ...]) -> dict[str, tuple[str, ...]]:
    """The meanings of each word, which keeps the marks that come before it."""
    index: dict[str, tuple[str, ...]] = {}
    for meaning, words in table:
        more = dict.fromkeys(words.replace(")", "").split(", "), (meaning,))
        index |= more | {word: (*index[word], meaning) for word in more.keys() & index.keys()}
    return index


@lru_cache(maxsize=64)
def _bars(keys: tuple[str, ...]) -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for key in keys:
        for word in key.split("|"):
            index.setdefault(_as_read(word), []).append(key)
    return index


def rare_meaning(word: str) -> str | None:
    """From the long list that is read only when a name ends in a word that no pack knows."""
    text = _rare_nouns()
    at = text.find(f",{word},")
    return None if at < 0 else text[text.rfind("\n", 0, at) + 1 : at + 1].partition(":")[0]


@cache
def _rare_nouns() -> str:
    lines = _RARE_NOUNS.read_text(encoding="utf-8").splitlines()
    return "\n".join(line.replace(": ", ":,").replace(", ", ",") + "," for line in lines if line[:1] != "#")


def words_schema() -> dict[str, Any]:
    def tables(names: tuple[str, ...], each: str) -> dict[str, Any]:
        meanings = {"type": [each, "array"], "items": {"type": each}}
        return {name: {"type": "object", "additionalProperties": meanings} for name in names}

    properties = tables(LISTS, "string") | tables(CHANGES, "object")
    return {"description": "What the words in names mean.", "type": "object", "properties": properties}
