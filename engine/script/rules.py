"""A pack's rules: on an event, if a condition holds, refuse it, do something instead, or do something after."""

from hashlib import blake2b
from typing import Any, NamedTuple

from msgspec.structs import astuple

from ..bus import Action, Attempt, Event, Meta
from ..bus.events import event_name
from ..world import Condition, Effects, Entity, Field, Prose
from ..world.location import SHORT_DIRECTIONS
from ..world.reading import Invalid, Occasion, Reader, Script
from ..world.shapes import Choice, Flag, Form, Many, Minutes, Schema, Shape, Word, expected
from ..world.words import key_of, quote, suggest
from .arguments import roles_of
from .effects import Steps
from .expressions import Compiled, Sentences, normal, prose
from .names import CHANCE, Names
from .operators import same

# For `as`: the thing with the rule is not named by the event, but is in the same place, or on the actor.
NEAR, CARRIED = "near", "carried"
_PARTICLES = ("up", "down", "off", "on", "out", "at", "in", "to")


class Trigger(NamedTuple):
    """An event, and optionally a name that one of its fields must answer to, as in "go north"."""

    kind: type[Event]
    name: str = ""

    def covers(self, kind: type[Event]) -> bool:
        return issubclass(kind, self.kind) and not (self.kind is Action and issubclass(kind, Meta))

    def matches(self, event: Event) -> bool:
        return self.covers(type(event)) and (not self.name or any(same(value, self.name) for value in astuple(event)))


def _trigger(raw: Any, names: Names) -> Trigger:
    events = names.events
    word, _, name = Word().read(raw, names.reader).partition(" ")
    if word != "any" and word not in events:
        raise Invalid(f"{quote(word)} names no event.{suggest(word, events)}")
    if name in _PARTICLES and all(roles_of(events.get(word, Action)).values()):
        raise Invalid(f'An event is one word, not {quote(raw)}. In author\'s mode, "trace" shows what a command posts.')
    kind = Action if word == "any" else events[word]
    if name and all(roles_of(kind).values()):
        name = names.reader.quality(name)
    return Trigger(kind, SHORT_DIRECTIONS.get(name, name) if "direction" in roles_of(kind) else name)


class Triggers(Occasion):
    def __init__(self, raw: Any, names: Names) -> None:
        self.source = normal(raw)
        self.each: tuple[Trigger, ...] = ()
        names.reader.later(lambda: setattr(self, "each", Many(Compiled(_trigger, names)).read(raw, names.reader)))

    def covers(self, kind: type[Event]) -> bool:
        return any(trigger.covers(kind) for trigger in self.each)

    def matches(self, event: Event) -> bool:
        return any(trigger.matches(event) for trigger in self.each)


class Rule(Script):
    on: tuple[Trigger, ...] = ()
    except_: tuple[Trigger, ...] = ()
    as_: str = ""
    if_: Condition | None = None
    refuse: Prose | None = None
    instead: Effects | None = None
    after: Effects | None = None
    once: bool = False
    delay: int = 0
    every: int = 0
    until: Condition | None = None

    def __init__(self, raw: Any, reader: Reader) -> None:
        if not isinstance(raw, dict):
            raise expected('a rule, such as {"on": "take", "refuse": "It is too hot"}', raw)
        self.source = normal(raw)
        given = self.source.get("name")
        # What saves know it by. A name lets it be edited without forgetting that it has run.
        self.key = (
            key_of(str(given))
            if given
            else blake2b(repr(self.source).encode(errors="replace"), digest_size=6).hexdigest()
        )
        self.name = str(given or "pack_rule")
        reader.world.scripts[self.sort, repr(self.source)] = self
        self.where = reader.where()
        reader.later(lambda: self._compile(raw, reader))

    def _compile(self, raw: dict[str, Any], reader: Reader) -> None:
        triggers = Many(Compiled(_trigger, Names(reader, {})))
        written = next((key for key in raw if key_of(key) == "on"), None)
        if written is not None:
            self.on = reader.child(triggers, raw[written], written) or ()
            if not self.on:
                return
        roles = {role: sure for trigger in self.on for role, sure in roles_of(trigger.kind).items()}
        if any(issubclass(trigger.kind, Action) for trigger in self.on):
            roles = Names(reader, {}).manner_roles() | roles
        steady, free = Names(reader, roles), Names(reader, {**roles, CHANCE: False})
        effects = Compiled(Steps, free)
        form: Form[dict[str, Any]] = Form(
            dict,
            name=Word(),
            except_=triggers,
            as_=Choice.of(*dict.fromkeys(("actor", *(role for role, sure in roles.items() if sure), NEAR, CARRIED))),
            if_=Compiled(Sentences, steady if "refuse" in self.source else free),
            refuse=Compiled(prose, steady),
            instead=effects,
            after=effects,
            once=Flag(),
            delay=Minutes(1),
            every=Minutes(1),
            until=Compiled(Sentences, free),
        )
        # Listed only so that a misspelling of it gets a suggestion.
        form.keys["on"] = ("on", triggers)
        vars(self).update(form.read({key: value for key, value in raw.items() if key != written}, reader))
        self._check()

    def _check(self) -> None:
        ends = [key for key in ("refuse", "instead", "after") if key in self.source]
        if len(ends) != 1:
            raise Invalid('A rule needs exactly one of "refuse", "instead" and "after".')
        if not {"on", "delay", "every"} & self.source.keys():
            raise Invalid('A rule needs "on", or else "delay" or "every" to run by the clock.')
        if ends != ["after"] and (self.delay or self.every):
            raise Invalid('"delay" and "every" go with "after".')
        if self.until is not None and "every" not in self.source:
            raise Invalid('"until" goes with "every".')
        if self.once and self.refuse:
            raise Invalid('A refusal changes nothing, so it cannot be "once": use "instead".')
        late = next((trigger.kind for trigger in self.on if not issubclass(trigger.kind, Attempt)), None)
        if late is not None and ends != ["after"]:
            raise Invalid(f'"{event_name(late)}" has already happened, so a rule on it can only use "after".')

    def concerns(self, event: Event) -> bool:
        return any(trigger.matches(event) for trigger in self.on) and not any(
            one.matches(event) for one in self.except_
        )


class _RuleShape(Shape[Rule]):
    def read(self, raw: Any, reader: Reader) -> Rule:
        return Rule(raw, reader)

    def schema(self) -> Schema:
        return {"$ref": "#/$defs/rule"}


RULES: Field[tuple[Rule, ...]] = Field(
    "rules", (), Many(_RuleShape()), "What it refuses, does instead or does afterwards.", on="*"
)


class RuleApplied(Event, frozen=True):
    """A note for an author's trace. It is never posted, and its name keeps packs from seeing it."""

    owner: Entity
    rule: Rule


class RuleDueEvent(Event, frozen=True):
    """The time has come for a rule with `delay` or `every`. It keeps the roles of the event that started it."""

    owner: Entity
    rule: str
    roles: dict[str, Any]
