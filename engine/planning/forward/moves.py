"""The lines worth typing in a state, drawn from the grammar in widening circles."""

from collections.abc import Callable, Iterator
from enum import IntEnum
from itertools import chain, product

from ...parsing import Context, Things
from ...parsing.grammar import Form
from ...parsing.slots import Choice
from ...systems.story.questions import open_answers
from ...world import Entity
from ..deeds import Move, deed_forms, line_of, reply, stock_words
from .relevance import Relevance


class Circle(IntEnum):
    # The forms that have made progress before, on the things that matter.
    PROVEN = 0
    # Forms of at most two slots, with something that the goal is about in one of them.
    CENTRAL = 1
    # Forms of at most one slot, and those that the pack has rules for, on the things that matter.
    SIMPLE = 2
    # Those forms on anything, and forms of two slots on the things that matter.
    WIDER = 3
    # Every form on everything, however unlikely.
    ALL = 4


class Moves:
    def __init__(self, context: Context, relevance: Relevance) -> None:
        self._context, self._relevance = context, relevance
        self.proven: dict[Form, None] = {}
        self._forms = deed_forms(context)
        self._ruled = {form.command for form in self._forms if relevance.has_rules_for(form.command.event)}
        stock = stock_words(context)
        self._idle = {one.command for one in self._forms if one.command.keyword.lower() in stock} - self._ruled
        # Plain deeds come before those that need a right or take long, so that walkthroughs read naturally.
        self._forms.sort(key=lambda form: (len(form.slots) > 1, form.command not in self._ruled))
        self._literals: dict[tuple[Form, str], list[Choice]] = {}

    def within(self, circle: Circle, is_notable: Callable[[Entity], bool]) -> Iterator[Move]:
        """The world is read at once, so it may change while the moves are taken."""
        if circle is Circle.CENTRAL:
            return iter(self._central(is_notable))
        tables = []
        for form in self.proven if circle is Circle.PROVEN else self._forms:
            # A slot for words, such as a subject of talk, offers few.
            size = sum(not form.command.slots[name].is_open for name in form.slots)
            is_ruled = form.command in self._ruled
            if Circle.PROVEN < circle < Circle.ALL and (form.is_phrasing or form.command in self._idle):
                continue
            is_simple = size <= 1 + is_ruled
            if (circle is Circle.SIMPLE and not is_simple) or (circle is Circle.WIDER and size > 2 + is_ruled):
                continue
            is_choosy = circle < Circle.WIDER or (circle is Circle.WIDER and not is_simple)
            table = []
            for name in form.slots:
                choices = self._choices(form, name, unlikely_too=is_ruled or circle is Circle.ALL)
                if is_choosy:
                    choices = [one for one in choices if not isinstance(one.value, Entity) or is_notable(one.value)]
                if not choices:
                    break
                table.append(choices)
            else:
                tables.append((form, table))
        replies = [Move(reply(answer)) for answer in open_answers(self._context.actor)]
        return chain(replies, (move for form, table in tables for move in _moves(form, table)))

    def _central(self, is_notable: Callable[[Entity], bool]) -> list[Move]:
        """Those that bring two such things together come first."""
        context = self._context
        central = {one for one in context.scope if one is not context.actor and self._relevance.is_central(one)}
        moves = self.within(Circle.WIDER, is_notable) if central else ()
        found = (one for one in moves if not central.isdisjoint(one.things))
        return sorted(found, key=lambda move: -len(central.intersection(move.things)))

    def _choices(self, form: Form, name: str, *, unlikely_too: bool) -> list[Choice]:
        context, slot = self._context, form.command.slots[name]
        if isinstance(slot, Things) and unlikely_too:
            pool = [thing for thing in slot.pool(context) if thing.name]
            return context.remembered((slot, "all"), lambda: list(map(Choice, slot.labels(context, pool), pool)))
        if not slot.is_open:
            return slot.choices(context)
        if (form, name) not in self._literals:
            self._literals[form, name] = [
                Choice(one, one) for one in self._relevance.literals(form.command.event, name)
            ]
        return [*slot.choices(context), *self._literals[form, name]]


def _moves(form: Form, table: list[list[Choice]]) -> Iterator[Move]:
    for chosen in product(*table):
        things = tuple([value for _, value in chosen if isinstance(value, Entity)])
        if len(things) < 2 or len(set(things)) == len(things):
            yield Move(line_of(form, chosen), form, things)
