"""What could be done with a thing, for a player whose verb is unknown."""

from ..bus import Meta
from ..world import Entity
from .context import Context
from .slots import Match
from .things import Things
from .tokens import Span

_MOST, _LONGEST = 6, 8
_ANYTHING = Things()


def ideas(context: Context, rest: Span) -> tuple[Entity, list[str]] | None:
    """The thing that the words begin by naming, and whole commands for it, the most particular first."""
    thing = _first_named(context, rest)
    if thing is None:
        return None
    actor, rated = context.actor, []
    for command, forms in context.grammar.forms.items():
        form = next(
            (one for one in forms if len(one.slots) == 1 and not one.is_phrasing and ("with",) not in one.parts), None
        )
        slot = form and command.slots[form.slots[0]]
        if form is None or not isinstance(slot, Things) or issubclass(getattr(command, "event", Meta), Meta):
            continue
        if slot.pool(context) is context.scope and (rating := slot.likely(actor, thing)):
            rivals = sum(slot.likely(actor, one) >= rating for one in context.scope)
            # A verb that suits everything in sight says nothing about this thing.
            if rivals < len(context.scope) - 1:
                line = form.line({form.slots[0]: slot.labels(context, [thing])[0]})
                rated.append((not command.is_basic, rivals, line))
    return (thing, [line for _, _, line in sorted(rated)[:_MOST]]) if rated else None


def _first_named(context: Context, rest: Span) -> Entity | None:
    size = min(rest.end - rest.start, _LONGEST)
    for start in range(min(size, 2)):
        for end in range(size, start, -1):
            found = _ANYTHING.match(context, rest.before(end).after(start))
            if isinstance(found, Match) and isinstance(found.values[0], Entity):
                return found.values[0]
    return None
