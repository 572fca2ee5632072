"""What each name in the packs was taken for, and why."""

import json
from collections.abc import Iterator
from typing import Any

from ..packs.loading import Loaded
from ..packs.naming.circumstances import keys_of
from ..packs.naming.reading import UNKNOWN, Reading
from ..systems.items.keys import KEY
from ..systems.matter.liquids import Blend
from ..systems.matter.properties import weight_of
from ..systems.matter.reactions import Reaction
from ..systems.stats.modifiers import Modifier
from ..systems.trade.worth import value_of
from ..world import PHYSICAL, Entity
from ..world.definition import Definition
from ..world.fields import TAG
from ..world.perception import is_lit
from ..world.reading import Script
from ..world.references import Placement
from ..world.words import key_of, quote

_BASES = ("thing", "location", "character")
# Rules are too long to show, and the rest say how a name is worded or read and not what it does.
_FOR_READING = ("natural", "soft", "sculpted", "portrayed", "colour", "titled", "reservoir", "storage", "modern")
_NOT_SHOWN = ("name", "rules", "rarity", "named_while", *(TAG + tag for tag in _FOR_READING))


def named_in(loaded: Loaded) -> list[Definition]:
    """The places, things and characters that the authors' packs name."""
    definitions = (one for section in PHYSICAL for one in loaded.entries.definitions[section].values())
    return [one for one in definitions if not loaded.entries.of[one][0].source.is_library]


def called(loaded: Loaded, name: str) -> list[Definition]:
    definitions = (one for section in PHYSICAL for one in loaded.entries.definitions[section].values())
    return [one for one in definitions if key_of(name) in (one.key, key_of(one.values["name"]))]


def unknown_names(loaded: Loaded) -> list[str]:
    """Of things, and of characters without a proper name. A place that is not known is merely indoors and lit."""
    readings = loaded.entries.library.readings
    unknown = (one for one in named_in(loaded) if one in readings and _is_unknown(readings[one]))
    names = ((one.section, one.values["name"]) for one in unknown if one not in loaded.entries.locals)
    return [name for section, name in names if section == "things" or (section == "characters" and name.islower())]


def dark_unasked(loaded: Loaded) -> list[str]:
    """The places that are dark now, by their names or the hour, though no pack says "dark" of them."""
    guessed = (one for one in named_in(loaded) if one.section == "locations" and one in loaded.entries.library.readings)
    unsaid = (one for one in guessed if "dark" not in keys_of(loaded.entries.of[one]))
    return [one.entity.name for one in unsaid if not is_lit(one.entity)]


def _is_unknown(reading: Reading) -> bool:
    return reading.kind is None or reading.how == UNKNOWN


def summary(loaded: Loaded, definition: Definition) -> str:
    name, reading = definition.values["name"], loaded.entries.library.readings.get(definition)
    kinds = [one.values["name"] for one in definition.lineage[-2::-1] if one.section != "materials"]
    line = ", ".join(kind for kind in kinds if kind not in _BASES)
    if reading is None:
        is_old = loaded.entries.of[definition][0].source.format == 1
        why = "names are not read in format 1" if is_old else "as the pack says"
        return f"{name}: {line or 'plain'} ({why})."
    notes = list(_notes(definition, reading))
    if _is_unknown(reading):
        plain = {"things": "thing", "characters": "character", "locations": "place"}[definition.section]
        return "; ".join((f"{name}: unknown, so a plain {plain}", *notes)) + "."
    return "; ".join((f"{name}: {line}", *notes)) + "."


def _notes(definition: Definition, reading: Reading) -> Iterator[str]:
    if reading.how and not _is_unknown(reading):
        yield f"{quote(reading.word)} {reading.how}"
    if made_of := definition.values.get("material"):
        yield f"made of {made_of.name}"
    if reading.liquid is not None and definition.values.get("liquid"):
        yield f"holds {_shown(definition.values['liquid'])}"
    if reading.contents and definition.values.get("contains"):
        yield f"holds {_shown(definition.values['contains'])}"
    if reading.count > 1:
        yield f"{reading.count} of them"
    yield from (word for word, change in reading.changes if change.raw.keys() - {"of"})
    if key := definition.values.get(KEY.key):
        yield f"opened by {key.name}"


def details(loaded: Loaded, definition: Definition) -> Iterator[str]:
    """The summary, and then each key with what gave it."""
    yield summary(loaded, definition)
    guesses = loaded.entries.library.guesses.get(definition, ())
    written = {(entry.source.name, entry.trail) for entry in loaded.entries.of[definition]}
    origins: dict[str, str] = {}
    for one in definition.lineage:
        for edit in one.edits:
            if one is not definition:
                origins[edit.key] = f"from {one.values['name']}"
            elif not guesses or any(edit.source.name == file and edit.trail[: len(at)] == at for file, at in written):
                origins[edit.key] = f"stated at {edit.source.where(edit.trail)}"
            elif edit.key in origins or edit.operator in ("", "="):
                origins[edit.key] = "from its name"
    for key, value in definition.values.items():
        if key not in _NOT_SHOWN and value not in (None, ()):
            yield f"  {key.removeprefix(TAG)}: {_shown(value)} ({origins.get(key, 'implied')})"
    if definition.entity.section == "things":
        thing = definition.entity
        yield f"  It weighs {weight_of(thing):g} kg, and is worth {value_of(thing)} gold."


def _shown(value: Any) -> str:
    if isinstance(value, Entity):
        return value.name
    if isinstance(value, Placement):
        return _shown(value.what) + f" x{value.count}" * (value.count > 1)
    if isinstance(value, Blend):
        return _shown(tuple(fluid for fluid, _ in value.parts))
    if isinstance(value, Reaction):
        return f"to {value.to}"
    if isinstance(value, tuple):
        return ", ".join(map(_shown, value))
    if isinstance(value, dict):
        return ", ".join(_shown(key) + f" {entry}" * isinstance(entry, Modifier | int) for key, entry in value.items())
    if isinstance(value, Script | bool):
        return json.dumps(getattr(value, "source", value), ensure_ascii=False, default=str)
    return f"{value:g}" if isinstance(value, float) else str(value)
