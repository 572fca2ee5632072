"""Reads WordNet 3.0, as Debian's wordnet-base installs it."""

import sys
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(sys.argv[1] if sys.argv[1:] else "/usr/share/wordnet")
# The sorts of noun that can be seen, as WordNet numbers them.
ANIMAL, ARTIFACT, BODY, WRITING, FOOD, PLACE, NATURE, PERSON, WEATHER, PLANT, MONEY, SUBSTANCE = VISIBLE = (
    5, 6, 8, 10, 13, 15, 17, 18, 19, 20, 21, 27,
)  # fmt: skip


class Synset(NamedTuple):
    sort: int
    words: list[str]
    above: list[str]
    is_fit: bool
    gloss: str


def licence():
    lines = (FOLDER / "data.noun").read_text().splitlines()
    return [line.strip().partition(" ")[2].strip() for line in lines if line.startswith(" ")]


def read_part(part):
    """The synsets of "noun", "verb" or "adj" by number, and the numbers of each word's senses, the commonest first."""
    synsets, senses = {}, {}
    for line in (one for one in (FOLDER / f"data.{part}").read_text().splitlines() if one[0] != " "):
        head, _, gloss = line.partition("|")
        fields = head.split()
        end = 4 + 2 * int(fields[3], 16)
        pointers = list(zip(fields[end + 1 :: 4], fields[end + 2 :: 4], strict=False))
        # Proper names have an instance pointer, and slang and slurs a usage pointer.
        is_fit = not any(mark in ("@i", ";u") for mark, _ in pointers)
        words, above = [one.partition("(")[0] for one in fields[4:end:2]], [to for mark, to in pointers if mark == "@"]
        synsets[fields[0]] = Synset(int(fields[1]), words, above, is_fit, gloss.partition('; "')[0].strip())
    for fields in (line.split() for line in (FOLDER / f"index.{part}").read_text().splitlines() if line[0] != " "):
        senses[fields[0]] = fields[-int(fields[2]) :]
    return synsets, senses


def irregular(part):
    return {fields[0]: fields[1] for fields in map(str.split, (FOLDER / f"{part}.exc").read_text().splitlines())}
