"""The lines that the grammar offers for some things and words."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from ..bus import Event, Meta
from ..bus.events import event_name
from ..parsing import Context, Things
from ..parsing.grammar import Form
from ..parsing.slots import Choice, Slot
from ..script.verbs import STOCK, VERBS
from ..world import Entity
from ..world.traits import CONTAINER, SUPPORTER
from ..world.words import key_of

# Of the lines of one form, so that a crowded place does not swamp the rest.
_MOST_OF_A_FORM, _MOST_ASIDES = 40, 8
_STEM = 4
# Recipes are planned for, and the others only stand for other deeds.
_NEVER_BLIND = ("make", "use", "travel")


class Move(NamedTuple):
    line: str
    form: Form | None = None
    things: tuple[Entity, ...] = ()


def deed_forms(context: Context) -> list[Form]:
    """A command sees only its slots' values, so forms with the same slots are one move."""
    found: list[Form] = []
    for command, forms in context.grammar.forms.items():
        if hasattr(command, "event") and not issubclass(command.event, Meta):
            found += reversed({frozenset(form.slots): form for form in reversed(forms)}.values())
    return found


def line_of(form: Form, chosen: Sequence[Choice]) -> str:
    """Things go on a table, and not in it."""
    line = form.line({name: one.label for name, one in zip(form.slots, chosen, strict=True)})
    last = chosen[-1].value if len(chosen) > 1 else None
    if isinstance(last, Entity) and last[SUPPORTER] and not last[CONTAINER]:
        return re.sub(f" in (?={re.escape(chosen[-1].label)}$)", " on ", line)
    return line


def reply(answer: str) -> str:
    """The line that answers a question."""
    return f"choose {answer}"


def stock_words(context: Context) -> set[str]:
    """The verbs that do next to nothing until a pack has a rule for them."""
    return {verb.definition.key for verb in context.world.section(VERBS.name) if verb[STOCK]}


class Focus(NamedTuple):
    """What a line should be about: things, words that a choice may be called, and text for a slot that takes any."""

    things: Collection[Entity] = ()
    words: Collection[str] = ()
    literals: Sequence[str] = ()


class Deeds:
    def __init__(self, context: Context) -> None:
        self._context, self._forms = context, deed_forms(context)
        stock = stock_words(context)
        active = (form for form in self._forms if form.command.keyword.lower() not in stock)
        active = (form for form in active if event_name(form.command.event) not in _NEVER_BLIND)
        self._plain = [form for form in active if len(form.slots) <= 2 and not form.is_phrasing]
        # The forms that have worked when tried blind.
        self.proven: set[Form | None] = set()

    def named(self, event: str, *things: Entity) -> list[Move]:
        """The lines for an event that name all of these things and no other."""
        kind = self._context.world.vocabulary.events[event]
        forms = [form for form in self._forms if form.command.event is kind and len(form.slots) == len(things)]
        moves = (move for form in forms for _, move in self._moves(form, Focus(things), unlikely_too=True))
        return [move for move in moves if move.things == things][:1]

    def is_an_assault(self, move: Move) -> bool:
        """A fight takes many moves to try, so it is planned for and seldom tried blind."""
        is_a_blow = move.form and issubclass(move.form.command.event, self._context.world.vocabulary.events["attack"])
        return bool(is_a_blow) and any(one.section == "characters" for one in move.things)

    def posting(self, kind: type[Event], focus: Focus) -> list[Move]:
        """The lines that attempt this event, or whose attempt is declared beside it. The most focused come first."""
        forms = [form for form in self._forms if issubclass(form.command.event, kind)]
        forms = forms or [form for form in self._forms if form.command.event.__module__ == kind.__module__]
        forms.sort(key=lambda form: (len(form.slots), form.is_phrasing))
        found = [pair for form in forms for pair in self._moves(form, focus, unlikely_too=True)]
        return [move for _, move in sorted(found, key=lambda pair: -pair[0])]

    def blind(self, focus: Focus, *, unlikely_too: bool, asides: bool) -> list[Move]:
        """Whatever might be done with the focus; with `asides`, also quick deeds that name no thing.

        Verbs that sound like one of its words come first.
        """

        def rank(form: Form) -> tuple[bool, bool, int]:
            name = event_name(form.command.event)
            is_akin = any(word.startswith(name[:_STEM]) for word in focus.words)
            return not is_akin, form not in self.proven, len(form.slots) or 3

        found = []
        for form in sorted(self._plain, key=rank):
            moves = list(self._moves(form, focus, unlikely_too))
            is_an_aside = asides and len(moves) <= _MOST_ASIDES and not getattr(form.command.event, "interruptible", 0)
            found += [move for hits, move in moves if hits or (is_an_aside and not move.things)]
        return found

    def _moves(self, form: Form, focus: Focus, unlikely_too: bool) -> Iterator[tuple[int, Move]]:
        """Each with how many of its slots hold something of the focus."""
        table = [self._options(form.command.slots[name], focus, unlikely_too) for name in form.slots]
        ranked = sorted(product(*table), key=lambda chosen: -sum(is_hit for is_hit, _ in chosen))
        for chosen in ranked[:_MOST_OF_A_FORM]:
            things = tuple(one.value for _, one in chosen if isinstance(one.value, Entity) and one.value.place)
            if len(set(things)) == len(things):
                line = line_of(form, [one for _, one in chosen])
                yield sum(is_hit for is_hit, _ in chosen), Move(line, form, things)

    def _options(self, slot: Slot, focus: Focus, unlikely_too: bool) -> list[tuple[bool, Choice]]:
        context = self._context
        if not isinstance(slot, Things):
            typed = [(True, Choice(one, one)) for one in focus.literals] if slot.is_open else []
            return [*((_is_meant(one, focus), one) for one in slot.choices(context)), *typed]
        actor, pool = context.actor, slot.pool(context)
        meant = [one for one in pool if one in focus.things and one.name and (unlikely_too or slot.likely(actor, one))]
        tools = [one for one in pool if one.is_within(actor) and one not in meant and slot.likely(actor, one)]
        things = [*sorted(meant, key=lambda one: (not slot.likely(actor, one), one.section != "things")), *tools]
        labels = slot.labels(context, things) if things else []
        return [(one in meant, Choice(label, one)) for label, one in zip(labels, things, strict=True)]


def _is_meant(choice: Choice, focus: Focus) -> bool:
    value = choice.value
    return key_of(choice.label) in focus.words or (isinstance(value, Entity) and value.definition.key in focus.words)
