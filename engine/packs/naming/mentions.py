"""What a place's description tells of becomes part of the place: a stream to drink from, a hum to hear."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import product, takewhile

from ...narration.clauses import clauses_of
from ...narration.narrator import end_line
from ...world.definition import Definition
from ...world.words import split_sentences
from ..source import Entry
from .glossary import ADJECTIVES
from .guessing import GUESSED
from .library import Library
from .phrases import is_possessive, singulars
from .pronouns import pronoun_for
from .reading import NameReader, is_a_noun

SCENERY, UNSURE, _SENSES = "scenery", "unsure", ("sound", "smell")
# A noun is taken for a thing only this near to an article, since "well", "sink" and "spring" are other words too.
_ARTICLES, _MOST_ADJECTIVES = ("a", "an", "the"), 2
_ENDS = (",", ";", ":", "is", "are", "of", "in", "on", "will", "may", "can", "must", "to", "as", "and")
_WORD = re.compile(r"[a-z]+(?:[-'][a-z]+)*|[,;:]")
# What a place's name suggests gives way to these: each key, with the words that tell of it and its value then.
_STATES = {"dark": ("light", False), "afloat": ("shore", False)}
# In metres.
_CLOSE_BY = 15
_LIMBS = dict.fromkeys(("leg", "ankle", "knee", "foot"), "left leg") | dict.fromkeys(
    ("arm", "hand", "wrist"), "left arm"
)
_LIMBS |= {"head": "head", "forehead": "head", "paw": "leg"}
_CALLED = re.compile(
    r"(?:named|called|name is|This is|answers to|tag (?:says|reads)) \W?([A-Z][a-z]{2,})"
    r"|^([A-Z][a-z]{2,})(?: (?:is|has|looks|sits|lies|stands|wags|watches|wears) |, (?:an?|the|your) )"
)
# The tag of a kind that is "he" only for want of knowing.
_PRESUMED = "presumed male"
_NO_NAME = ("she", "this", "that", "there", "one", "nobody", "nothing", "someone", "something", "here")


def _written(entries: Sequence[Entry]) -> tuple[dict[str, object], str]:
    """Its keys, and its description if that is plain text in a format 2 pack."""
    keys = {key.strip().lower(): raw for one in entries if isinstance(one.raw, dict) for key, raw in one.raw.items()}
    text = keys.get("description", entries[-1].raw)
    is_plain = isinstance(text, str) and "{" not in text and all(one.source.format > 1 for one in entries)
    return keys, str(text) * is_plain


class Mentions:
    def __init__(self, library: Library, told: Mapping[str, Sequence[str]]) -> None:
        """`told` has the kinds that become scenery, the words that put a sentence in doubt, and those of each sense."""
        self._library, self._told = library, told
        self._reader = NameReader(library, lambda kind: not library.is_a(kind, "location"))
        self._sort_of = cache(self._read)

    def of(self, place: Definition, entries: Sequence[Entry], defined: set[str]) -> Entry | None:
        """The keys that its author might have added. `defined` has the words of every name that a pack defines."""
        keys, text = _written(entries)
        if not text:
            return None
        found, scenery = self._senses(keys, text), dict[str, str]()
        told = [
            (name, sentence)
            for sentence in split_sentences(text)
            for words in self._sure_sentences(sentence)
            for name in self._names(words)
            if name.split()[-1] not in defined
        ]
        # Reading every word that the place has is costly, and seldom needed.
        written = f"{place.key} {[raw for key, raw in keys.items() if key != 'description']}" if told else ""
        taken = {None, *map(self._sort_of, _WORD.findall(written.lower()))}
        for name, sentence in told:
            if (sort := self._sort_of(name.split()[-1])) not in taken:
                taken.add(sort)
                scenery[name] = sentence
        for key, (sign, value) in _STATES.items():
            signs = self._told.get(sign, ())
            if key not in keys and any(not {*one}.isdisjoint(signs) for one in self._sure_sentences(text)):
                found[key] = value
        # A fire that nobody placed must not light a place that its author made dark.
        found |= {SCENERY: scenery} if scenery and "dark" not in keys else {}
        return Entry(GUESSED, (), found) if found else None

    def of_a_thing(self, thing: Definition, entries: Sequence[Entry], defined: set[str]) -> Entry | None:
        """Its sound and its smell; and the name by which its description calls a beagle or a cook."""
        keys, text = _written(entries)
        found = self._senses(keys, text)
        # A widow with a dripping umbrella makes no sound of it.
        found = {key: raw for key, raw in found.items() if thing.section == "things" or key == "smell"}
        if "sound" not in keys | found and not {*_WORD.findall(text.lower())}.isdisjoint(self._told.get("silence", ())):
            found["variables"] = {"silent": True}
        called = _CALLED.search(text) if thing.section == "characters" else None
        name = called and called[called.lastindex or 0].lower()
        names = [name] if name and name not in _NO_NAME and not is_a_noun(self._library, name) else []
        if thing.section == "characters":
            found |= self._wound(text) if "rules" not in keys else {}
            names += self._calling(text)
            found |= self._pronoun(thing, entries, keys)
        if names := [one for one in names if one not in defined]:
            found["aliases"] = names
        return Entry(GUESSED, (), found) if found else None

    def _pronoun(self, one: Definition, entries: Sequence[Entry], keys: Mapping[str, object]) -> dict[str, object]:
        stated = self._library.stated(one, "pronoun")
        is_presumed = stated == "he" and "pronoun" not in keys and self._library.is_a(one, _PRESUMED)
        if any(entry.source.format == 1 for entry in entries) or (stated and not is_presumed):
            return {}
        pronoun = pronoun_for(str(keys.get("name", one.values["name"])), str(keys.get("description", "")))
        return {"pronoun": pronoun} if pronoun else {}

    def _wound(self, text: str) -> dict[str, object]:
        for words in self._sure_sentences(text):
            if not set(words).isdisjoint(self._told.get("wound", ())):
                part = next((_LIMBS[one] for one in words if one in _LIMBS), "")
                effect = {"quietly": {"wound": {"target": "self", **({"part": part} if part else {})}}}
                return {"rules": {"name": "starts_wounded", "when": "self is alive", "once": True, "after": effect}}
        return {}

    def _calling(self, text: str) -> list[str]:
        """The "monk" of "A round monk with inky fingers"."""
        words = _WORD.findall(text.lower())
        for word in takewhile(lambda one: one not in _ENDS, words[1:5] if words[:1] and words[0] in _ARTICLES else ()):
            kind = self._reader.read(word, guessing=False).kind if is_a_noun(self._library, word) else None
            if kind is not None and self._library.is_a(kind, "character") and word not in ("man", "woman"):
                # "The master's familiar" is not the master.
                return [] if is_possessive(word) else [word]
        return []

    def _sure_sentences(self, text: str) -> Iterator[list[str]]:
        sentences = (_WORD.findall(one.lower()) for one in split_sentences(text))
        return (words for words in sentences if set(words).isdisjoint(self._told.get(UNSURE, ())))

    def _senses(self, keys: Mapping[str, object], text: str) -> dict[str, object]:
        found: dict[str, object] = {}
        for sense, sentence in product((one for one in _SENSES if one not in keys), split_sentences(text)):
            for clause in clauses_of(sentence) if self._tells_of(sense, sentence) else ():
                if self._tells_of(sense, clause):
                    found[sense] = f"{found.get(sense, '')} {end_line(clause)}".lstrip()
        # What a description tells of is heard only on the spot.
        return found | ({"loudness": _CLOSE_BY} if "sound" in found and "loudness" not in keys else {})

    def _tells_of(self, sense: str, text: str) -> bool:
        words = {form for word in _WORD.findall(text.lower()) for form in singulars(word)}
        return not words.isdisjoint(self._told.get(sense, ()))

    def _names(self, words: list[str]) -> Iterator[str]:
        """Each noun of a wanted kind that follows an article, with the words between that tell its state."""
        for start in (
            at + 1 for at, word in enumerate(words) if word in _ARTICLES and words[at - 1] not in ("of", "to", "as")
        ):
            for at, word in enumerate(words[start : start + _MOST_ADJECTIVES + 1], start):
                following = words[at + 1] if at + 1 < len(words) else ""
                if word in _ENDS:
                    break
                # A "table lamp" is no table, but "a table stands" is one.
                is_head = following != "of" and (following.endswith("s") or not is_a_noun(self._library, following))
                # In "the saloon stands", nothing is a stand.
                is_a_verb = at > start and word.endswith("s") and is_a_noun(self._library, words[at - 1])
                if is_head and not is_a_verb and self._sort_of(word):
                    states = [one for one in words[start:at] if self._library.glossary.changes(ADJECTIVES, one)]
                    yield " ".join((*states, word))
                    break

    def _read(self, word: str) -> str | None:
        kind = self._reader.read(word, guessing=False).kind if is_a_noun(self._library, word) else None
        return next((one for one in self._told.get(SCENERY, ()) if kind and self._library.is_a(kind, one)), None)
