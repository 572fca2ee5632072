"""The verbs that packs add. Each gets an event of its own, so rules and effects name it like any other."""

import re
from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import Any, ClassVar

from msgspec import defstruct

from ..bus import Action, Meta
from ..bus.events import event_name
from ..world import Condition, Effects, Entity, Field, Section, World
from ..world.limits import LONGEST_ACTION
from ..world.reading import Idle, Invalid, Reader
from ..world.shapes import Choice, Flag, Many, Minutes, Schema, Shape, Table, Text, Word
from ..world.words import quote
from .effects import Steps
from .expressions import Compiled, Sentences, normal
from .names import Names

PLACEHOLDER = re.compile(r"\{(\w+)\}")
# Slots of these names hold what is typed; any other holds a thing.
LITERAL_SLOTS = {"text": str, "number": int}
_RETIMED = "verbs retimed"
_RESERVED = (
    "actor",
    "self",
    "place",
    "minutes",
    "reach",
    "right",
    "interruptible",
    "things",
    "changes",
    "entities",
    "verb",
)


class _Pattern(Text):
    def read(self, raw: Any, reader: Reader) -> str:
        pattern = super().read(raw, reader).lower()
        slots = PLACEHOLDER.findall(pattern)
        if any(set(word) & set("{}") and not PLACEHOLDER.fullmatch(word) for word in pattern.split()):
            raise Invalid('A slot is one word in braces, with spaces around it, as in "{item} on {target}".')
        for slot in slots:
            if slot in _RESERVED or not re.fullmatch("[a-z][a-z0-9_]*", slot) or slots.count(slot) > 1:
                raise Invalid(f"{quote(slot)} cannot name this slot: try item, target or tool, each once.")
        return pattern


class _InVerb(Shape[Any]):
    """A script whose roles are the verb's slots. They are known once the verb is whole, so it is compiled then."""

    def __init__(self, compiler: Any, kind: str) -> None:
        self._compiler, self._kind = compiler, kind

    def read(self, raw: Any, reader: Reader) -> Any:
        verb, late = reader.defining, _Late(raw)

        def compile_now() -> None:
            roles = Names(reader, {}).manner_roles() | {slot: slot not in LITERAL_SLOTS for slot in slots_of(verb)}
            late.script = Compiled(self._compiler, Names(reader, roles)).read(raw, reader)

        reader.later(compile_now)
        return late

    def schema(self) -> Schema:
        return {"$ref": f"#/$defs/{self._kind}"}


class _Late(Condition, Effects):
    script: Any

    def __init__(self, raw: Any) -> None:
        self.source = normal(raw)

    def holds(self, roles: Any) -> bool:
        return bool(self.script.holds(roles))

    def events(self, roles: Any) -> Any:
        return self.script.events(roles)


class _ForItsOwn(Shape[Any]):
    """A key that would do nothing for a built-in verb, unless `suits_one` holds of that verb's event."""

    def __init__(self, shape: Shape[Any], suits_one: Callable[[World, Any], bool] = lambda *_: False) -> None:
        self._shape, self._suits_one = shape, suits_one

    def read(self, raw: Any, reader: Reader) -> Any:
        if not reader.in_library:
            reader.last(partial(self._confirm, reader.defining))
        return self._shape.read(raw, reader)

    def _confirm(self, verb: Entity) -> None:
        if (command := _built_in(verb)) is not None and not self._suits_one(
            verb.world, getattr(command, "event", None)
        ):
            word = verb.definition.key
            rule = f'{{"on": "{event_name(command.event) if hasattr(command, "event") else word}", "instead": ...}}'
            raise Idle(f"{quote(word)} is built in, so this would do nothing. To change it, write a rule: {rule}.")

    def schema(self) -> Schema:
        return self._shape.schema()


def _built_in(verb: Entity) -> Any:
    """The command that it only adds to, if any."""
    vocabulary, word = verb.world.vocabulary, verb.definition.key
    return None if word in vocabulary.verbs else vocabulary.keywords.get(word)


def _can_be_retimed(world: World, kind: Any) -> bool:
    """A wait has a length of its own, and a request such as undo is outside the story."""
    return world[AS_WRITTEN] and kind is not None and not (issubclass(kind, Meta) or kind.interruptible)


AS_WRITTEN = Field(
    "as_written",
    False,
    Flag(),
    'A "refuse" rule outranks an "instead" that comes after it, and "minutes" holds for a built-in verb.',
    on="settings",
)
VERBS = Section("verbs", "New verbs, and new ways to say those that exist.", short="do")
SYNTAX: Field[tuple[str, ...]] = Field(
    "syntax", (), Many(_Pattern()), 'What follows the verb, such as "{item} with {tool}"; "" for nothing.', on="verbs"
)
PHRASINGS: Field[tuple[str, ...]] = Field(
    "phrasings", (), Many(_Pattern()), 'Whole other ways to say it, such as "hang {item} on {holder}".', on="verbs"
)
HELP = Field("help", "", _ForItsOwn(Text()), "One line that says what it is for.", on="verbs")
SUITS: Field[Mapping[str, Condition]] = Field(
    "suits", {}, Table(_InVerb(Sentences, "condition")), "For each slot, which things to offer first.", on="verbs"
)
DO: Field[Effects | None] = Field(
    "do", None, _ForItsOwn(_InVerb(Steps, "effects")), "What happens when no rule steps in.", on="verbs"
)
OTHERWISE: Field[Effects | None] = Field(
    "otherwise",
    None,
    _ForItsOwn(_InVerb(Steps, "effects")),
    'What happens when there is no "do" and no rule answers.',
    on="verbs",
)
AFAR: Field[tuple[str, ...]] = Field(
    "afar", (), _ForItsOwn(Many(Word())), "The slots that may name whoever or whatever is not here.", on="verbs"
)
ASSUMES: Field[tuple[str, ...]] = Field(
    "assumes", (), _ForItsOwn(Many(Word())), "The slots that are not asked for when just one thing suits.", on="verbs"
)
STOCK = Field("stock", False, Flag(), 'A later "syntax" or "do" for this verb replaces it whole.', on="verbs")
MINUTES = Field("minutes", 1, _ForItsOwn(Minutes(0, LONGEST_ACTION), _can_be_retimed), "How long it takes.", on="verbs")
RIGHT = Field(
    "right",
    "take",
    _ForItsOwn(Choice.of("none", "enter", "place", "take", "build")),
    "What it needs on a plot.",
    on="verbs",
)


class PackAction(Action, frozen=True):
    """The base of every event that a pack's verb makes."""

    verb = ""
    afar: ClassVar[tuple[str, ...]] = ()

    def things(self) -> list[Entity]:
        distant = [getattr(self, slot) for slot in self.afar]
        return [thing for thing in Action.things(self) if thing not in distant]


def patterns_of(verb: Entity) -> tuple[str, ...]:
    """What may follow the verb: a thing, unless it says otherwise."""
    return verb[SYNTAX] or ("{item}",)


def slots_of(verb: Entity) -> list[str]:
    return list(dict.fromkeys(slot for pattern in patterns_of(verb) for slot in PLACEHOLDER.findall(pattern)))


def retimed(world: World) -> dict[type[Action], int]:
    """The events of the built-in verbs to which a pack gives `minutes`."""
    memo = world.root.definition.memo
    if _RETIMED not in memo:
        timed = (verb for verb in world.section(VERBS.name) if MINUTES.key in verb.definition.values)
        kinds = {getattr(_built_in(verb), "event", None): verb[MINUTES] for verb in timed}
        memo[_RETIMED] = {kind: minutes for kind, minutes in kinds.items() if _can_be_retimed(world, kind)}
    found: dict[type[Action], int] = memo[_RETIMED]
    return found


def minutes_of(deed: Action) -> int:
    return retimed(deed.actor.world).get(type(deed), deed.minutes)


def declare_event(verb: Entity, *, is_stock: bool = False) -> None:
    """Give a pack's own verb its event."""
    vocabulary, word = verb.world.vocabulary, verb.definition.key
    if not word.replace(" ", "").isalpha():
        raise Invalid(f'The name of a verb has only letters and spaces. Give {quote(word)} under "phrasings".')
    for slot in verb[AFAR]:
        if slot not in slots_of(verb) or slot in LITERAL_SLOTS:
            raise Invalid(f'{quote(slot)} in "afar" is not a slot of this verb that names a thing.')
    for slot in verb[ASSUMES]:
        if slot not in verb[SUITS]:
            raise Invalid(f'{quote(slot)} in "assumes" needs a condition in "suits", to say what will do.')
    kind = _event_class(word, tuple(slots_of(verb)), verb[AFAR], verb[MINUTES], verb[RIGHT])
    vocabulary.verbs[word] = kind
    if not is_stock:
        vocabulary.plugged_events.pop(word, None)
    elif word in vocabulary.plugged_events:
        vocabulary.displaced_events.setdefault(word, kind)
    vocabulary.events.setdefault(word, kind)
    vocabulary.types.setdefault(kind.__name__, kind)


@cache
def _event_class(word: str, slots: tuple[str, ...], afar: tuple[str, ...], minutes: int, right: str) -> type[Any]:
    """It holds no state, so games with the same verb share it, and all that has been worked out about it."""
    return defstruct(
        f"{word.title().replace(' ', '')}Event",
        [(slot, LITERAL_SLOTS.get(slot, Entity) | None, None) for slot in slots],
        bases=(PackAction,),
        namespace={"verb": word, "afar": afar, "minutes": minutes, "right": None if right == "none" else right},
        frozen=True,
    )
