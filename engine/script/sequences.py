"""Effects in order. Those that follow a question wait for its answer, under a name that a save can keep."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from ..bus import Event
from ..systems.story.questions import ASKING, RESTS, Rest, await_answer
from ..systems.story.scopes import lasting
from .names import Names
from .variety import mark_of

Maker = Callable[[Any], Iterable[Event]]


def in_sequence(makers: Sequence[Maker], source: Any, names: Names) -> Maker:
    """`source` is what they were written as."""
    if len(makers) == 1:
        return makers[0]
    known = names.world.root.definition.memo.setdefault(RESTS, {})
    keys: tuple[str, ...] = ()

    def events(scope: Any, start: int = 0) -> Iterator[Event]:
        for at in range(start, len(makers)):
            yield from makers[at](scope)
            if keys and scope[ASKING] and at + 1 < len(makers):
                await_answer(scope[ASKING][-1], Rest(keys, at + 1, lasting(scope)))
                return

    if "'question':" in (written := repr(source).lower()) or "'do':" in written:
        # Known by its words and, once those are edited, by where it stands.
        path = "/".join((names.reader.defining.definition.path, *names.branch, str(len(makers))))
        stems = (f"{path} {mark_of(written)}", path)
        keys = tuple(next(key for at in range(len(known) + 1) if (key := f"{one}#{at}") not in known) for one in stems)
        known.update(dict.fromkeys(keys, events))
    return events
