"""The `on` of a rule or a stage: an event, and perhaps a name that narrows it."""

from collections.abc import Iterator, Sequence
from enum import Enum
from operator import contains
from typing import Any, NamedTuple

from msgspec.structs import astuple

from ..bus import Action, Event, Meta
from ..bus.events import event_name
from ..world import Entity
from ..world.location import SHORT_DIRECTIONS
from ..world.reading import Invalid, Occasion, Reader
from ..world.shapes import Many, Word
from ..world.traits import ALIASES
from ..world.words import key_of, quote, suggest
from .arguments import Parameter, directions, parameters, roles_of
from .expressions import Compiled, normal
from .names import Names
from .operators import same

# What authors write for these can mean nothing else.
_PLAINLY = {
    "light": "burn",
    "press": "push",
    "play": "tinker",
    **dict.fromkeys(("switch on", "turn on", "start"), "activate"),
    **dict.fromkeys(("switch off", "turn off"), "deactivate"),
}
_PARTICLES = ("up", "down", "off", "on", "out", "at", "in", "to")
_FIXED_WORDS = {"outcome": ("won", "lost")}


class Trigger(NamedTuple):
    """An event, and optionally a name that one of its fields must answer to, as in "go north"."""

    kind: type[Event]
    name: str = ""

    def covers(self, kind: type[Event]) -> bool:
        return issubclass(kind, self.kind) and not (self.kind is Action and issubclass(kind, Meta))

    def matches(self, event: Event) -> bool:
        return self.covers(type(event)) and (not self.name or any(same(value, self.name) for value in astuple(event)))


def names_in(event: Event) -> Iterator[str]:
    """Every name by which a trigger could match it."""
    for value in astuple(event):
        if isinstance(value, Entity):
            yield from (*value.definition.kinds, *value.tags)
        elif isinstance(value, Enum | str | int):
            yield key_of(value.name if isinstance(value, Enum) else str(value))


def trigger(raw: Any, names: Names) -> Trigger:
    events = names.events
    written = Word().read(raw, names.reader)
    words = (written if written in events else _PLAINLY.get(written, written)).split(" ")
    cut = next((at for at in range(len(words), 1, -1) if " ".join(words[:at]) in events), 1)
    word, name = " ".join(words[:cut]), " ".join(words[cut:])
    if word != "any" and word not in events:
        raise Invalid(f"{quote(word)} names no event.{_as_typed(word, names) or suggest(word, events)}")
    if name in _PARTICLES and all(roles_of(events.get(word, Action)).values()):
        tracing = ' In author\'s mode, "trace" shows what a command posts.'
        raise Invalid(f"An event is one word, not {quote(raw)}.{_as_typed(f'{word} {name}', names) or tracing}")
    kind = Action if word == "any" else events[word]
    name = SHORT_DIRECTIONS.get(name, name) if "direction" in roles_of(kind) else name
    if name:
        names.definition(name)
        names.reader.last(lambda: _confirm(kind, name, names))
    return Trigger(kind, name)


def of_the_ground(triggers: Sequence[Trigger], reader: Reader) -> Iterator[Trigger]:
    """A place's rule on "dig" is for digging there too, which is the standard pack's verb "delve"."""
    vocabulary, kinds = reader.world.vocabulary, [one.kind for one in triggers if not one.name]
    delve, verb = vocabulary.verbs.get("delve"), reader.world.named("verbs", "delve")
    is_stock = verb is not None and not reader.is_authored(verb) and reader.defining.section == "locations"
    if is_stock and delve is not None and vocabulary.events.get("dig") in kinds and delve not in kinds:
        yield Trigger(delve)


def _as_typed(word: str, names: Names) -> str:
    """Where it is a word that players type, the event that comes of it."""
    world, typed = names.reader.world, word.replace("_", " ").split()
    forms = {one.definition.key: (*one[ALIASES], *one.get("phrasings", ())) for one in world.section("verbs")}
    for command in world.vocabulary.keywords.values():
        one: Any = command
        if hasattr(one, "event"):
            name = event_name(one.event)
            forms[name] = (*forms.get(name, ()), one.keyword.lower(), *one.aliases, *one.phrasings)
    patterns = sorted(((one, name) for name, each in forms.items() for one in each), key=lambda pair: len(pair[0]))
    for pattern, name in patterns:
        head = [part.split("|") for part in pattern.partition(" {")[0].split()]
        if name in names.events and len(head) == len(typed) and all(map(contains, head, typed)):
            return f' A player who types that makes the event {quote(name)}. For a verb of your own, see "verbs".'
    return ""


def _confirm(kind: type[Event], name: str, names: Names) -> None:
    """That some field of the event could answer to the name."""
    taken = [_words_for(parameter, name, names) for parameter in parameters(kind).values()]
    if any(name in words for words in taken) or names.is_attribute(name) or names.definition(name):
        return
    hint = suggest(name, (word for words in taken for word in words))
    raise (
        Invalid(f"Nothing is called {quote(name)}, so this would never happen.{hint}") if hint else names.unknown(name)
    )


def _words_for(parameter: Parameter, name: str, names: Names) -> Any:
    kind = parameter.kinds[0]
    if isinstance(kind, type) and issubclass(kind, Enum):
        return [member.name.lower() for member in kind]
    if parameter.name == "direction":
        return directions(names)
    is_free = (kind is str and parameter.name not in ("tag", "name")) or (kind is int and name.isdecimal())
    return _FIXED_WORDS.get(parameter.name, (name,) if is_free else ())


class Triggers(Occasion):
    def __init__(self, raw: Any, names: Names) -> None:
        self.source = normal(raw)
        self.each: tuple[Trigger, ...] = ()
        names.reader.later(lambda: setattr(self, "each", Many(Compiled(trigger, names)).read(raw, names.reader)))

    def covers(self, kind: type[Event]) -> bool:
        return any(one.covers(kind) for one in self.each)

    def matches(self, event: Event) -> bool:
        return any(one.matches(event) for one in self.each)
