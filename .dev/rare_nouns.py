"""Writes content/standard/rare-nouns.txt again from WordNet 3.0, as Debian's wordnet-base installs it.

    python .dev/rare_nouns.py [FOLDER]

Each of standard's nouns is pinned to its first sense of the right sort. Any other noun means the nearest pinned one
above it.
"""

import textwrap
from pathlib import Path

import wordnet
from wordnet import ANIMAL, ARTIFACT, BODY, FOOD, MONEY, NATURE, PERSON, PLACE, PLANT, SUBSTANCE, WEATHER, WRITING

from questbus.engine.discovery.catalogue import discover
from questbus.engine.packs.loading import load
from questbus.engine.packs.naming.glossary import ADJECTIVES, LIQUIDS, NOUNS
from questbus.engine.packs.naming.reading import UNKNOWN, NameReader

TARGET = Path(__file__).parents[1] / "content" / "standard" / "rare-nouns.txt"
# The sorts of sense that a kind may be pinned to. The first kind that a noun is of decides.
SORTS = {
    "animal": (ANIMAL,),
    "character": (PERSON,),
    "food": (FOOD,),
    "serving": (FOOD, SUBSTANCE),
    "plant": (PLANT,),
    "writing": (ARTIFACT, WRITING),
    "coin": (MONEY,),
    "phenomenon": (NATURE, WEATHER),
    "landscape": (NATURE, PLACE, ARTIFACT),
    "stuff": (ARTIFACT, SUBSTANCE, NATURE, BODY),
    "valuable": (ARTIFACT, SUBSTANCE),
    "": (ARTIFACT,),
}
# Wide classes, by a word and the number of its sense, that none of standard's nouns would be pinned to rightly.
CLASSES = {
    ("artifact", 1): "object", ("device", 1): "tool", ("instrument", 1): "tool", ("structure", 1): "structure",
    ("container", 1): "holder", ("vessel", 2): "boat", ("vessel", 3): "vessel", ("musical_instrument", 1): "instrument",
    ("fabric", 1): "textile", ("footwear", 2): "shoes", ("headdress", 1): "hat", ("way", 6): "path",
    ("housing", 1): "building", ("facility", 1): "building", ("area", 5): "room", ("seat", 3): "chair",
    ("food", 1): "food", ("food", 2): "food", ("beverage", 1): "beverage", ("dish", 2): "meal", ("plant", 2): "plant",
    ("woody_plant", 1): "bush", ("plant_part", 1): "plant", ("edible_fruit", 1): "fruit", ("fish", 1): "swimmer",
    ("invertebrate", 1): "insect", ("geological_formation", 1): "landscape", ("body_of_water", 1): "waters",
    ("celestial_body", 1): "phenomenon", ("material", 1): "stuff", ("body_part", 1): "organ",
    ("imaginary_being", 1): "monster", ("evil_spirit", 1): "demon", ("wheeled_vehicle", 1): "cart",
    ("electronic_equipment", 1): "gadget", ("publication", 1): "book", ("document", 1): "document",
    ("equipment", 1): "object", ("covering", 2): "object", ("opening", 10): "hole",
    ("protective_covering", 1): "object", ("body_armor", 1): "armour", ("armor_plate", 1): "armour",
}  # fmt: skip
# Standard means something else by these than their first fitting sense does.
UNPINNED = {"tissue", "chalk", "lord", "cot", "barrow", "system", "part", "cutlery", "list", "cola", "stave", "area"}
UNPINNED |= {"model", "crank", "pike", "reactor", "net", "glass", "change", "weather", "radiation", "shell", "bust"}
UNPINNED |= {"fitting", "folio", "mixture", "surface", "unit", "piece", "set", "design", "pattern", "stand", "plant"}
# A sense further down a word's list than this is too unlikely to be meant.
LIKELY = 3


def pins(library, reader, synsets, senses):
    pinned = {}
    for word in (*library.keys("kinds"), *library.glossary.words(NOUNS), *library.glossary.words(LIQUIDS)):
        if word not in UNPINNED and (kind := reader.read(word, guessing=False).kind) is not None:
            sorts = next(sorts for one, sorts in SORTS.items() if not one or library.is_a(kind, one))
            fitting = (one for one in senses.get(word.replace(" ", "_"), ())[:LIKELY] if synsets[one].sort in sorts)
            pinned.setdefault(next(fitting, None), word)
    return pinned | {senses[word][number - 1]: meaning for (word, number), meaning in CLASSES.items()}


def meaning_of(word, synsets, senses, pinned):
    likely = [one for one in senses[word][: LIKELY - 1] if synsets[one].is_fit and word in synsets[one].words]
    # What is placed in a game is more often a thing than a trade, and a fruit than its tree.
    if word.endswith(("er", "or")):
        likely += (one for one in senses[word] if synsets[one].sort == ARTIFACT and word in synsets[one].words)
    for sense in sorted(likely, key=lambda one: synsets[one].sort in (PERSON, PLANT)):
        level = [sense]
        while level:
            if found := next((pinned[one] for one in level if one in pinned), None):
                return found
            level = [above for one in level for above in synsets[one].above]
    return None


def main():
    synsets, senses = wordnet.read_part("noun")
    library = load([{"pack": {"format": 2}, "locations": {"Here": {}}}], discover().vocabulary()).entries.library
    reader = NameReader(library, lambda kind: not library.is_a(kind, "location"))
    pinned, table = pins(library, reader, synsets, senses), {}
    adjectives = set(library.glossary.words(ADJECTIVES))
    TARGET.write_text("")
    others = (word for part in ("adj", "verb") for word in wordnet.read_part(part)[1])
    for word in sorted({*senses, *others}):
        is_new = word.isalpha() and len(word) > 2 and word not in adjectives
        if is_new and reader.read(word, guessing=False).kind is None:
            meaning = meaning_of(word, synsets, senses, pinned) if word in senses else None
            # A word of no known sort is listed only if it would otherwise be taken for a slip or a compound.
            table.setdefault(meaning or (reader.read(word).kind and UNKNOWN), []).append(word)
    lines = ["# Derived from WordNet 3.0: a meaning, and then the rare nouns that have it.", "#"]
    lines += (f"# {line}".rstrip() for line in wordnet.licence())
    for meaning in sorted(filter(None, table)):
        lines += (f"{meaning}: {part.rstrip(',')}" for part in textwrap.wrap(", ".join(table[meaning]), 100))
    TARGET.write_text("\n".join(lines) + "\n")
    print(sum(len(words) for meaning, words in table.items() if meaning not in (None, UNKNOWN)), "nouns")


if __name__ == "__main__":
    main()
