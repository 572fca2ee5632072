"""The JSON Schema of a pack, made from the same declarations that the loader reads packs with."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ..bus import Event, Meta
from ..packs.edits import ADD, OPERATORS, REMOVE, SCALE
from ..packs.entries import WORLD_KEYS, sections_of
from ..packs.faults import PackError
from ..packs.finding import FORMATS, PackSpec, find_packs
from ..packs.naming.glossary import words_schema
from ..script.arguments import parameters
from ..script.askers import ASKS
from ..script.effects import STEP_WORDS
from ..script.rules import RULE_KEYS
from ..script.variety import WAYS
from ..world import Field
from ..world.references import Do, If, Ref, Say
from ..world.scalars import Scalar
from ..world.shapes import Form, Many, Number, Schema, Table, Text
from ..world.vocabulary import Vocabulary
from ..world.words import any_case, key_of
from .schema_events import misspellings, only_these

_OPERATOR = f"[{''.join(sorted(OPERATORS, key=lambda one: one != REMOVE))}]?"
_NAMES, _NUMBER = Many(Text()).schema(), Number().schema()
_KINDS = Many(Ref("kinds")).schema()
_SECTIONS = {
    "pack": "About this pack: its name, its player and what it needs.",
    "settings": "Limits and switches for the whole game.",
    "kinds": 'What things, characters and locations inherit from, with "is".',
    "materials": 'What things are made of, with "material".',
    "things": 'Objects. Each is placed by naming it in a "contains".',
    "characters": "People and creatures. One that is placed nowhere stands at the start.",
    "locations": "Places. The first is the start, unless the pack says otherwise.",
    "guilds": "Groups that characters can join.",
}


def pack_schema(vocabulary: Vocabulary, specs: Sequence[PackSpec] = ()) -> Schema:
    """It offers the names that the bundled library defines, and those of these packs. Raises `PackError`."""
    packs, faults = find_packs([*specs, {"pack": {"format": FORMATS[-1]}}])
    if faults:
        raise PackError(faults)
    names: dict[str, dict[str, None]] = {section: {} for section in sections_of(vocabulary)}
    for data in (source.data for pack in packs for source in pack.sources if isinstance(source.data, dict)):
        for section, entries in data.items():
            if key_of(section) in names and isinstance(entries, dict):
                names[key_of(section)] |= dict.fromkeys(entries)
    return _Builder(vocabulary, names).build()


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _told(description: str, schema: Schema) -> Schema:
    return {"description": description, **schema}


def _one_or_many(schema: Schema) -> Schema:
    return {"anyOf": [schema, {"type": "array", "items": schema}]}


def _keyed(properties: Mapping[str, Schema], *, operators: bool = False) -> Schema:
    """An object with only these keys. One in another letter case is let through with its value unchecked."""
    patterns: dict[str, Any] = {any_case(properties, _OPERATOR * operators): True}
    if operators:
        # As patterns they are checked, but an editor does not offer five forms of each key.
        patterns |= {r"^\s*\$": True, **_operated(properties)}
    return {"type": "object", "properties": properties, "patternProperties": patterns, "additionalProperties": False}


def _operated(names: Iterable[str]) -> dict[str, Schema]:
    plain = "|".join(name for name in names if name != "variables" and name.isidentifier())
    return {f"^[{ADD}{SCALE}]({plain})$": _ref("operand"), f"^{REMOVE}({plain})$": _ref("removal")}


def _lenient(schema: Any, is_patch: bool) -> Any:
    """A shape's schema, with the keys of its forms in any letter case."""
    if isinstance(schema, list):
        return [_lenient(part, is_patch) for part in schema]
    if not isinstance(schema, dict):
        return schema
    if schema.get("additionalProperties") is not False:
        return {key: _lenient(part, is_patch) for key, part in schema.items()}
    keyed = _keyed(
        {key: _lenient(part, is_patch) for key, part in schema.get("properties", {}).items()}, operators=True
    )
    for key in () if is_patch else schema.get("required", ()):
        in_some_case = {"not": {"propertyNames": {"not": {"pattern": any_case([key])}}}}
        keyed.setdefault("allOf", []).append({"anyOf": [{"required": [key]}, in_some_case]})
    return keyed


class _Builder:
    def __init__(self, vocabulary: Vocabulary, defined: Mapping[str, Mapping[str, None]]) -> None:
        self._vocabulary, self._defined = vocabulary, defined
        self._defs: dict[str, Schema] = {}
        self._names: dict[Field[Any], str] = {}

    def build(self) -> Schema:
        vocabulary, top = self._vocabulary, {}
        for header in ("pack", "settings"):
            top[header] = _told(_SECTIONS[header], _keyed(self._keys(header), operators=True))
        for section in sections_of(vocabulary):
            declared = vocabulary.sections.get(section)
            self._defs[section] = self._definition(section, declared.short if declared else "description")
            entries = {"type": "object", "additionalProperties": _ref(section)}
            top[section] = _told(declared.doc if declared else _SECTIONS[section], entries)
        top |= {key: one for key, one in self._keys("world").items() if key.lstrip("".join(OPERATORS)) in WORLD_KEYS}
        wordings = {name: _told(wording, Say().schema()) for name, wording in vocabulary.messages.items()}
        top["words"] = words_schema()
        top["messages"] = _told("New wordings for named messages.", _keyed(wordings))
        offered = {f"names.{section}": {"examples": list(names)} for section, names in self._defined.items()}
        schema = {
            "$schema": "https://json-schema.org/draft/2020-12/schema",
            "title": "A questbus pack",
            **_keyed(top, operators=True),
            "$defs": self._defs | offered | self._scripts(),
        }
        return only_these(schema, self._event_names(), (*self._step()["properties"], "weight"))

    def _event_names(self) -> list[str]:
        return list(dict.fromkeys((*self._vocabulary.events, *map(key_of, self._defined["verbs"]))))

    def _definition(self, section: str, short: str) -> Schema:
        # A thing that inherits from a creature is a character.
        keys = self._keys("characters" if section == "things" else section)
        if section in self._vocabulary.sections and self._vocabulary.sections[section].is_bare:
            return keys[short]
        alone = {"type": ["string", "array"]} if short == "description" else {"not": {"type": "object"}}
        return {"anyOf": [_keyed(keys, operators=True), {**alone, "allOf": [keys[short]]}]}

    def _keys(self, section: str) -> dict[str, Schema]:
        keys = {
            "is": _told("The kinds or definitions that it inherits from; later ones win.", _KINDS),
            "tags": _told("Words that rules and conditions can ask about.", _NAMES),
            "variables": _told("Named values that rules read and set.", Table(Scalar()).schema()),
        }
        keys = {
            name: {"anyOf": [one, {"type": "null"}], "description": one["description"]} for name, one in keys.items()
        }
        for name, field in self._vocabulary.keys(section).items():
            if field.shape is None:
                continue
            doc = field.doc if name == field.name else f'The opposite of "{field.name}".'
            keys[name] = _told(doc, self._value(field))
        return keys

    def _value(self, field: Field[Any]) -> Schema:
        """Sections share most of their keys, so each is described once."""
        assert field.shape is not None
        if field not in self._names:
            name = self._names[field] = f"{field.on[0].replace('*', 'all')}.{field.name.replace(' ', '_')}"
            # A patch need not repeat what a form requires.
            schema = _lenient(field.shape.schema(), is_patch=isinstance(field.shape, Form | Table))
            self._defs[name] = {"anyOf": [schema, {"type": "null"}]}
        return _ref(self._names[field])

    def _scripts(self) -> dict[str, Schema]:
        sentence = {"type": ["string", "number", "boolean"]}
        wording = _keyed({"if": If().schema(), "text": Say().schema(), "weight": _NUMBER})
        several = _keyed({"else": Say().schema(), **{way: {"type": "array", "items": Say().schema()} for way in WAYS}})
        unmistaken = {
            "not": {"enum": [one for one in misspellings(self._event_names()) if one not in STEP_WORDS]},
            "errorMessage": "This names no event.",
        }
        return {
            "operand": {"anyOf": [_NUMBER, {"type": "null"}]},
            "removal": {"anyOf": [_NAMES, {"enum": [True, None]}]},
            "formula": _told('A number, or arithmetic such as "actor.level * 2".', sentence),
            "condition": _told(
                'A sentence such as "actor has lamp", or a list that must all hold.', _one_or_many(sentence)
            ),
            "prose": _told(
                "Text, or a list of wordings of which the first that holds is shown.",
                {"anyOf": [Text().schema(), wording, several, {"type": "array", "items": _ref("prose")}]},
            ),
            "effects": _told("Words to say, an effect, or a list of them.", _one_or_many(_ref("step"))),
            "step": {"anyOf": [{"type": "string"}, self._step()]},
            "rule": self._rule(),
            "triggers": _one_or_many({"type": "string", **_ref("trigger")}),
            "trigger": {"examples": ["any", *self._events(), *self._defined["verbs"]], **unmistaken},
            "step key": unmistaken,
        }

    def _step(self) -> Schema:
        values = {"type": "object", "additionalProperties": _one_or_many(_ref("formula"))}
        option = {"anyOf": [Do().schema(), {"type": "object", "required": ["weight"]}]}
        forms = {
            **dict.fromkeys(("add", "remove", "let"), values),
            **dict.fromkeys(("each", "as"), Text().schema()),
            **{way: {"type": "array", "items": option} for way in WAYS},
            "if": If().schema(),
            "set": {"type": "object"},
            "now": _NAMES,
            "repeat": _ref("formula"),
            "question": {"anyOf": [Text().schema(), self._value(ASKS)]},
        }
        keys = {
            **dict.fromkeys(self._defined["verbs"], True),
            **{name: self._event(kind) for name, kind in self._events().items()},
            **{word: _told(doc, forms.get(word, Do().schema())) for word, doc in STEP_WORDS.items()},
        }
        # Any other key may be a verb of the pack's own.
        return {"type": "object", "properties": keys, "propertyNames": _ref("step key")}

    def _events(self) -> dict[str, type[Event]]:
        return {name: kind for name, kind in self._vocabulary.events.items() if not issubclass(kind, Meta)}

    def _event(self, kind: type[Event]) -> Schema:
        names = list(parameters(kind))
        summary = (kind.__doc__ or "").strip().partition("\n")[0]
        takes = f"It takes {', '.join(names) or 'only true'}."
        return {"description": f"{summary} {takes}".strip(), "properties": dict.fromkeys(names, True)}

    def _rule(self) -> Schema:
        triggers = _ref("triggers")
        return _keyed(
            {key: _told(doc, triggers if key in ("on", "except") else form) for key, (doc, form) in RULE_KEYS.items()}
        )
