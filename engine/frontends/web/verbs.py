"""The verbs to offer for a thing that is tapped, found from the grammar's own sense of what suits each slot."""

from collections.abc import Iterator
from typing import NamedTuple

from ...narration.english import noun
from ...parsing import Command, Context, Slot, Things
from ...parsing.grammar import Form
from ...parsing.slots import Doubt, Match
from ...parsing.tokens import Line
from ...script.rules import RULES
from ...world import Entity
from .protocol import Action

_ANYTHING = Things(lambda actor, thing: 1)
_MOST_FIRST, _MOST_NAMESAKES = 8, 3
# Their verbs suit nearly anything, or are seldom meant, so they come first only where a pack has a rule for them.
_ON_REQUEST = frozenset(("Everyday", "Story", "Crafting", "Crime", "Game", "Author", "Land"))
_SELDOM = frozenset(("Look", "Search", "Dip", "Coat", "Rest", "Bribe", "Order", "Persuade", "Recruit", "Tell"))
_ORDER = ("People", "Things", "Gear", "Trade", "Places", "Fighting", "Liquids", "Matter")


class _Offer(NamedTuple):
    command: Command
    action: Action
    is_ruled: bool
    is_apt: bool


def verbs_for(context: Context, name: str) -> list[Action]:
    """Nothing, if the actor perceives no such thing. A line that stops short leads to the parser's own question."""
    actions: dict[str, Action] = {}
    for thing in _things_called(context, name)[:_MOST_NAMESAKES]:
        found = list(_offers(context, thing))
        ranked = sorted(found, key=_rank)
        first = [offer for offer in ranked if offer.is_ruled or offer.is_apt][:_MOST_FIRST]
        for offer in (*first, *found):
            label, line = offer.action.label, offer.action.line
            actions.setdefault(label, Action(label, line, "" if offer in first else offer.command.category))
    return sorted(actions.values(), key=lambda action: action.group)


def every_verb(context: Context) -> list[Action]:
    """A verb by itself either acts or lists its choices."""
    commands = sorted(
        context.grammar.commands,
        key=lambda command: (not command.is_basic, command.category != "Story", command.category),
    )
    return [Action(one.keyword, one.keyword.lower(), "" if one.is_basic else one.category) for one in commands]


def _things_called(context: Context, name: str) -> list[Entity]:
    exact = [thing for thing in context.scope if name.casefold() in map(str.casefold, _names(thing))]
    line = Line(name)
    found = None if exact or not line.words else _ANYTHING.match(context, line.span())
    if not isinstance(found, Match):
        return exact
    first = found.values[0]
    return [choice.value[0] for choice in first.choices()] if isinstance(first, Doubt) else [first]


def _names(thing: Entity) -> tuple[str, str]:
    named = noun(thing)
    return named.bare, named.several


def _rank(offer: _Offer) -> tuple[bool, bool, int]:
    category = offer.command.category
    return not offer.command.is_basic, not offer.is_ruled, _ORDER.index(category) if category in _ORDER else 0


def _offers(context: Context, thing: Entity) -> Iterator[_Offer]:
    ruled = {trigger.kind for rule in thing[RULES] for trigger in rule.on}
    events = {getattr(command, "event", None) for command in context.grammar.commands}
    for command, forms in context.grammar.forms.items():
        event = getattr(command, "event", None)
        # A flavour of another verb, as Slash is of Attack, is offered once, and not among the first.
        is_flavour = event is not None and not events.isdisjoint(event.__mro__[1:])
        is_usual = not is_flavour and command.category not in _ON_REQUEST and command.keyword not in _SELDOM
        fitting = [form for form in forms if _fits(context, form, thing, is_ruled=event in ruled)]
        for form in fitting[: 1 if is_flavour else None]:
            if form is fitting[0] or len(form.slots) > 1:
                # Nothing is bought or sold without a merchant, though the line need not name one.
                needed = command.slots if command.category == "Trade" else form.slots[1:]
                is_first = form.slots == fitting[0].slots and all(
                    _can_fill(context, command.slots[one]) for one in needed
                )
                yield _Offer(command, _action(context, form, thing), is_first and event in ruled, is_first and is_usual)


def _fits(context: Context, form: Form, thing: Entity, *, is_ruled: bool) -> bool:
    slot = form.command.slots[form.slots[0]] if form.slots and not form.is_phrasing else None
    if not isinstance(slot, Things):
        return False
    return bool(
        slot.likely(context.actor, thing) or (is_ruled and len(form.command.slots) == 1)
    ) and thing in slot.pool(context)


def _can_fill(context: Context, slot: Slot) -> bool:
    return not isinstance(slot, Things) or bool(slot.choices(context))


def _action(context: Context, form: Form, thing: Entity) -> Action:
    name = form.slots[0]
    slot = form.command.slots[name]
    assert isinstance(slot, Things)
    words = " ".join(form.line({name: ""}).split()).capitalize()
    return Action(words + "…" * (len(form.slots) > 1), form.line({name: slot.labels(context, [thing])[0]}))
