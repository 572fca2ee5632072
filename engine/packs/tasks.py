"""Work that the loader puts off, each piece with the place in a file that its faults point at."""

import re
from collections.abc import Callable
from functools import cache

from ..world import Entity
from ..world.vocabulary import Vocabulary
from .entries import Entries
from .faults import Fault, PackError
from .source import Source, Trail

Task = tuple[Callable[[], object], Source, Trail, Entity]


class Waiting:
    """A task that is run when its result is first needed. Most of the library's sentences never are, in one game."""

    __slots__ = ("_run", "_task")

    def __init__(self, task: Task, run: Callable[[Task], list[Fault]]) -> None:
        self._task: Task | None = task
        self._run = run

    def fault(self) -> Fault | None:
        """Run it, unless that is done, and give the first thing that is wrong with it."""
        if self._task is not None:
            if faults := self._run(self._task):
                return faults[0]
            self._task = None
        return None

    def __call__(self) -> None:
        if (fault := self.fault()) is not None:
            raise PackError([fault])


def may_recall(sentence: str, entries: Entries, vocabulary: Vocabulary) -> bool:
    """Whether some of its words name something on the library's shelf that is not yet part of the world."""
    return entries.library.is_open and any(
        name not in entries.definitions[section] and not vocabulary.knows(name)
        for section, shelved in entries.library.shelf.items()
        for name in filter(shelved.__contains__, _names_in(sentence))
    )


@cache
def _names_in(sentence: str) -> frozenset[str]:
    """Every run of up to three words, and each as if it were a plural."""
    words = re.findall(r"[\w-]+", sentence.lower())
    runs = (" ".join(words[at : at + length]) for at in range(len(words)) for length in (1, 2, 3))
    return frozenset(name for run in runs for name in (run, run.removesuffix("s"), run.removesuffix("es")))
