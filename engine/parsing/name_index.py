"""The names of everything in a pool, so that a crowded room costs little more than a bare one."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from ..systems.matter.liquids import LIQUID, mixture_of
from ..world import Entity
from .context import Context
from .lexicon import Fit, fitting, lexicon
from .likeness import STATES, traits_of
from .slots import spaced


class Roll:
    """Each question is answered when it is first asked, since a line asks few and any turn outdates the answers."""

    def __init__(self, pool: Sequence[Entity]) -> None:
        self._pool = pool
        self.lexicons = {thing: lexicon(thing) for thing in pool}
        self._answering: dict[str, list[Entity]] = {}
        self._fitting: dict[tuple[str, ...], list[tuple[Fit, Entity]]] = {}

    @staticmethod
    def of(pool: Sequence[Entity], context: Context) -> "Roll":
        return context.remembered(id(pool), lambda: Roll(pool))

    def answering(self, word: str) -> list[Entity]:
        """The things that have this word in a name."""
        if word not in self._answering:
            self._answering[word] = [thing for thing, known in self.lexicons.items() if word in known.words]
        return self._answering[word]

    def fitting(self, words: tuple[str, ...]) -> list[tuple[Fit, Entity]]:
        """The things that the words fit by name."""
        if words not in self._fitting:
            rarest = min(map(self.answering, words), key=len)
            self._fitting[words] = fitting(words, rarest)
        return self._fitting[words]

    def like(self, words: tuple[str, ...]) -> Sequence[Entity]:
        """The things that the words might fit by traits."""
        plain = [self.answering(word) for word in words if word not in self._traits]
        return () if len(plain) == len(words) else min(plain, key=len, default=self._pool)

    def words(self) -> set[str]:
        return set().union(*(known.words for known in self.lexicons.values()))

    @cached_property
    def _traits(self) -> set[str]:
        """Every word that may be a trait of something."""
        tags = [thing.tags for thing in self._pool if thing.own]
        liquids = [lexicon(one).words for thing in self._pool if thing[LIQUID] for one in mixture_of(thing)]
        return set(STATES).union(*tags, *liquids, *[traits_of(thing.definition) for thing in self._pool])

    @cached_property
    def shared_names(self) -> set[tuple[str, ...]]:
        counts = Counter([known.name for known in self.lexicons.values()])
        return {name for name, count in counts.items() if count > 1}

    def labelled(self, phrase: str) -> list[Entity]:
        """Those whose label may hold the phrase: a namesake's is not known until it has been told apart."""
        shared = self.shared_names
        return [
            thing
            for thing, known in self.lexicons.items()
            if phrase in spaced(known.label) or (shared and known.name in shared)
        ]
