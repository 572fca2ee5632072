"""The solver, as a service for `hint`. It is loaded only when a hint first needs it."""

from typing import TYPE_CHECKING

from ..packs.loading import Loaded
from ..parsing.grammar import Grammar
from ..systems.hints.advice import Advice, Adviser
from ..world import Character, Entity

if TYPE_CHECKING:
    from .advising import Guide


class Hints(Adviser):
    """`seconds` is the most processor time for one hint."""

    def __init__(self, loaded: Loaded, grammar: Grammar, seconds: float) -> None:
        self._loaded, self._grammar, self._seconds = loaded, grammar, seconds
        self._guide: Guide | None = None
        # When each last asked; None once it has asked twice.
        self._asked: dict[Character, int | None] = {}

    def is_asked_again(self, actor: Character) -> bool:
        now = actor.world.now
        self._asked[actor] = None if self._asked.get(actor, -1) in (now, None) else now
        return self._asked[actor] is None

    def advise(self, actor: Character, quest: Entity | None) -> Advice | None:
        from .advising import Guide

        self._guide = self._guide or Guide(self._loaded, self._grammar)
        return self._guide.advise(actor, quest, self._seconds)
