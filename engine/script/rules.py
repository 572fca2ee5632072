"""A pack's rules: on an event, if a condition holds, refuse it, do something instead, or do something after."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Any

from ..bus import Action, Attempt, Event, Outcome
from ..bus.events import event_name
from ..world import Character, Condition, Effects, Entity, Field, Formula, Prose, Roles, World
from ..world.durations import read_minutes
from ..world.limits import LONGEST_TIME
from ..world.reading import Idle, Invalid, Reader, Script
from ..world.references import Do, If, Say
from ..world.shapes import Choice, Flag, Form, Many, Minutes, Schema, Shape, Text, Word, expected
from ..world.words import key_of
from .arguments import own_roles_of, roles_of
from .effects import Steps
from .expressions import Compiled, Expression, Sentences, normal, prose
from .names import CHANCE, Names
from .operators import number
from .triggers import Trigger as Trigger
from .triggers import Triggers as Triggers
from .triggers import of_the_ground, trigger
from .variety import mark_of

# For `as`: the thing with the rule is not named by the event, but is in the same place, or on the actor.
NEAR, CARRIED = "near", "carried"
ENDS = ("refuse", "before", "instead", "report", "after")
# The roles of a rule on "any", unless a pack has their names, and whether each is a thing.
DEED = {"deed": False, "item": True}
# A role of a "report": where the thing was before, or else the actor.
ORIGIN = "origin"
_ASKS_FOR = re.compile(r"(\w+) is (?!not )([\w' -]+?)(?: and .*)?")
_MEANT_AS_A_LENGTH = re.compile(r"\s*[\d.]+\s*\w*\s*")
_TRIGGERS = Many(Text()).schema()
# The keys of a rule, and what each is for.
RULE_KEYS: dict[str, tuple[str, Schema]] = {
    "name": ("What traces, refusals, patches and saves know it by.", Text().schema()),
    "on": ('The events that it is for, such as "take" or "go north".', _TRIGGERS),
    "when": ("Or a condition: it runs each time that this comes true.", If().schema()),
    "except": ("The events that it leaves alone.", _TRIGGERS),
    "as": ("The part that its owner must play in the event.", {"type": "string", "examples": ["actor", NEAR, CARRIED]}),
    "if": ("It applies only while this holds.", If().schema()),
    "refuse": ("Stop the attempt with these words. No time passes.", Say().schema()),
    "before": ("What happens first; then the attempt goes on.", Do().schema()),
    "instead": ("What happens in place of the attempt.", Do().schema()),
    "report": ("What its actor is told of its success, in place of the usual words.", Say().schema()),
    "after": ("What happens once the event has succeeded.", Do().schema()),
    "else": ('With "when": what happens each time that it stops being true.', Do().schema()),
    "once": ("It runs only the first time.", Flag().schema()),
    "delay": ('How long to wait before "after".', Minutes().schema()),
    "every": ('How often to repeat "after"; or "turn", for after each deed of a player.', Minutes().schema()),
    "until": ("Stop repeating when this holds.", If().schema()),
}


class TurnTakenEvent(Outcome, frozen=True):
    """A player has done something that takes time, and all that follows from it is over."""

    actor: Character


class Rule(Script):
    on: tuple[Trigger, ...] = ()
    except_: tuple[Trigger, ...] = ()
    as_: str = ""
    if_: Condition | None = None
    refuse: Prose | None = None
    before: Effects | None = None
    instead: Effects | None = None
    report: Prose | None = None
    after: Effects | None = None
    else_: Effects | None = None
    once: bool = False
    delay: int = 0
    every: int = 0
    until: Condition | None = None
    when: Condition | None = None
    # The role and the name of an "if" that begins as "item is lamp" does.
    asks_for = ("", "")
    # For a rule on "any": its roles, of which each is nothing unless the deed has it.
    of_any_deed: tuple[str, ...] = ()
    # The roles of its events that give way to the pack's own names.
    unseen: frozenset[str] = frozenset()
    # For a "delay" or "every" that is worked out each time. The attribute of that name is then 1.
    _formulas: Mapping[str, Formula] = {}

    def __init__(self, raw: Any, reader: Reader) -> None:
        if not isinstance(raw, dict):
            raise expected('a rule, such as {"on": "take", "refuse": "It is too hot"}', raw)
        self.source = normal(raw)
        given = self.source.get("name")
        # What saves know it by. A name lets it be edited without forgetting that it has run.
        self.key = key_of(str(given)) if given else mark_of(self.source)
        self.name = str(given or "pack_rule")
        reader.world.scripts[self.sort, repr(self.source)] = self
        self.where, self.is_authored = reader.where(), not reader.in_library
        reader.later(lambda: self._compile(raw, reader))

    def _compile(self, raw: dict[str, Any], reader: Reader) -> None:
        triggers = Many(Compiled(trigger, Names(reader, {})))
        written = next((key for key in raw if key_of(key) == "on"), None)
        if written is not None:
            self.on = reader.child(triggers, raw[written], written) or ()
            if raw[written] == []:
                raise Idle('"on" lists no event, so this would never run.')
            if not self.on:
                return
            self.on += tuple(of_the_ground(self.on, reader))
        elif key_of(str(self.source.get("every"))) == "turn":
            self.on, written = (Trigger(TurnTakenEvent),), next(key for key in raw if key_of(key) == "every")
        names = Names(reader, {})
        roles = {role: sure for one in self.on for role, sure in own_roles_of(one.kind, names).items()}
        self.unseen = frozenset(role for one in self.on for role in roles_of(one.kind) if role not in roles)
        if any(issubclass(one.kind, Action) for one in self.on):
            roles = names.manner_roles() | roles
        if any(one.kind is Action for one in self.on):
            roles = {role: sure for role, sure in DEED.items() if not names.is_taken(role)} | roles
            self.of_any_deed = tuple(roles)
        steady, free = Names(reader, roles), Names(reader, {**roles, CHANCE: False})
        effects = Compiled(Steps, free)
        form: Form[dict[str, Any]] = Form(
            dict,
            name=Word(),
            except_=triggers,
            as_=Choice.of(*dict.fromkeys(("actor", *(role for role, sure in roles.items() if sure), NEAR, CARRIED))),
            if_=Compiled(Sentences, steady if "refuse" in self.source else free),
            refuse=Compiled(prose, steady),
            report=Compiled(prose, steady if steady.is_taken(ORIGIN) else steady.plus({ORIGIN: True})),
            before=effects,
            instead=effects,
            after=effects,
            else_=effects,
            once=Flag(),
            delay=Compiled(partial(self._length, "delay"), free),
            every=Compiled(partial(self._length, "every"), free),
            until=Compiled(Sentences, free),
            when=Compiled(Sentences, steady),
        )
        # Listed only so that a misspelling of it gets a suggestion.
        form.keys["on"] = ("on", triggers)
        vars(self).update(form.read({key: value for key, value in raw.items() if key != written}, reader))
        self._check()
        if self.as_ and reader.defining is reader.world.root:
            raise Idle('The pack plays no part in an event, so with "as" this would never run.')
        if self.on and {*self.on} <= {*self.except_}:
            raise Idle('"except" leaves out all that "on" lists, so this would never run.')
        if "if" in self.source:
            reader.last(lambda: self._note_what_it_asks_for(steady))

    def _length(self, key: str, raw: Any, names: Names) -> int:
        if not isinstance(raw, str) or read_minutes(raw) is not None or _MEANT_AS_A_LENGTH.fullmatch(raw):
            return Minutes(1).read(raw, names.reader)
        self._formulas = {**self._formulas, key: Expression(raw, names)}
        return 1

    def minutes_to_wait(self, roles: Roles, *, again: bool = False) -> int:
        key = "delay" if self.delay and not again else "every"
        minutes = number(self._formulas[key].value(roles)) if key in self._formulas else getattr(self, key)
        return min(int(minutes), LONGEST_TIME)

    def _note_what_it_asks_for(self, names: Names) -> None:
        first = self.source["if"][0] if isinstance(self.source["if"], list) and self.source["if"] else self.source["if"]
        found = _ASKS_FOR.fullmatch(key_of(first)) if isinstance(first, str) and " or " not in key_of(first) else None
        if found and names.roles.get(found[1]) and (term := names.term(found[2])) and term.named is not None:
            is_plain = not (names.is_attribute(found[2]) or any(map(names.term, _longer(found[2], key_of(first)))))
            self.asks_for = (found[1], found[2]) if is_plain else ("", "")

    def _check(self) -> None:
        ends = [key for key in ENDS if key in self.source]
        if len(ends) != 1:
            raise Invalid('A rule needs exactly one of "refuse", "before", "instead", "report" and "after".')
        if not {"on", "when", "delay", "every"} & self.source.keys():
            raise Invalid('A rule needs "on" or "when", or else "delay" or "every" to run by the clock.')
        if "when" in self.source and self.on:
            raise Invalid('"when" stands in place of "on". Beside "on", a condition is "if".')
        if ends != ["after"] and {"delay", "every", "when"} & self.source.keys():
            raise Invalid('"when", "delay" and "every" go with "after".')
        if self.until is not None and "every" not in self.source:
            raise Invalid('"until" goes with "every".')
        if "else" in self.source and "when" not in self.source:
            raise Invalid(
                'In a rule, "else" goes with "when". To choose between effects, put "if" and "else" in a step.'
            )
        if self.once and self.refuse:
            raise Invalid('A refusal changes nothing, so it cannot be "once": use "instead".')
        late = next((one.kind for one in self.on if not issubclass(one.kind, Attempt)), None)
        if late is not None and ends != ["after"]:
            raise Invalid(f'"{event_name(late)}" has already happened, so a rule on it can only use "after".')

    @property
    def is_by_the_clock(self) -> bool:
        return not self.on and self.when is None

    def concerns(self, event: Event) -> bool:
        return any(one.matches(event) for one in self.on) and not any(one.matches(event) for one in self.except_)


def _longer(name: str, sentence: str) -> list[str]:
    """The names that it could be only the start of, as "salt" is of "salt and pepper"."""
    words = sentence.partition(f" is {name}")[2].split()
    return [" ".join((name, *words[: at + 1])) for at in range(len(words))]


class _RuleShape(Shape[Rule]):
    def read(self, raw: Any, reader: Reader) -> Rule:
        return Rule(raw, reader)

    def schema(self) -> Schema:
        return {"$ref": "#/$defs/rule"}


RULES: Field[tuple[Rule, ...]] = Field(
    "rules", (), Many(_RuleShape()), "What it refuses, does instead or does afterwards.", on="*"
)


# Each owner and rule whose "when" held at the last reading.
HELD: Field[frozenset[tuple[Entity, str]]] = Field("cues_held", frozenset(), on=("world", "characters"))


def rules_of(world: World) -> list[Rule]:
    return [script for script in world.scripts.values() if isinstance(script, Rule)]


class RuleApplied(Event, frozen=True):
    """A note for an author's trace. It is never posted, and its name keeps packs from seeing it."""

    owner: Entity
    rule: Rule


class RuleDueEvent(Event, frozen=True):
    """The time has come for a rule with `delay` or `every`. It keeps the roles of the event that started it."""

    owner: Entity
    rule: str
    roles: dict[str, Any]


class CueLapsed(Event, frozen=True):
    """The "when" of a rule that has an "else" holds no more. Its name keeps packs from seeing it."""

    rule: Rule
    roles: dict[str, Any]
