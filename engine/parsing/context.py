"""What one player's words are read against: what their character perceives, and what they said before."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from ..systems.minds.awareness import people_in
from ..systems.story.surroundings import in_the_distance
from ..systems.talk.small_talk import IDIOMS
from ..world import Character, Entity
from ..world.perception import is_lit, visible
from ..world.traits import HIDDEN, SUPPORTER

if TYPE_CHECKING:
    from .grammar import Grammar

T = TypeVar("T")
# Among more things than this, who comes and goes is not kept track of.
_A_FEW = 16


class Context:
    def __init__(self, grammar: Grammar, actor: Character) -> None:
        self.grammar, self.actor, self.world = grammar, actor, actor.world
        # What "it", "them", "him" and "her" stand for.
        self.pronouns: dict[str, tuple[Entity, ...]] = {}
        # Whom "him" and "her" last stood for, leaving out beasts.
        self.people: dict[str, tuple[Entity, ...]] = {}
        # One thing from each slot of the last command.
        self.named: list[Entity] = []
        # Scenery that it named by an alias, with that alias.
        self.called: dict[Entity, str] = {}
        # Whether the last command named a thing; and the reply to it, with its marks of style.
        self.has_named, self.told = False, ""
        # Whether the command that is being made names several things at once.
        self.several = False
        # What the last command spoke of, if nothing here has that name. It is then what "it" stands for.
        self.unnamed = ""
        # Whoever was last named or spoken to.
        self.partner: Entity | None = None
        # Where each person was when the actor last came upon them, and each thing when it was last named.
        self.seen: dict[Entity, Entity] = {}
        # The last command that was understood, for `again`.
        self.last = ""
        # The last line that was not understood, before and after the word that was the trouble, for `oops`.
        self.slip: tuple[str, str] | None = None
        # Where the actor was for its last command, and the place before that, for "go back".
        self._place = actor.place
        self.came_from: Entity | None = None
        # What the game offers from outside the world, such as its saves, for slots to read.
        self.services: dict[type, Any] = {}
        # Whether a pack has its own answers for verbs that the game lacks.
        self.leaves_misses: Callable[[], bool] = bool
        # A line's first command, if it had to be read to learn that it was no answer to a question.
        self.first_reading: Any = None
        self._version = -1
        self._known: dict[object, Any] = {}
        self._look_about()

    def has_moved(self) -> bool:
        """Since this was last asked."""
        for thing in self.pronouns.get("it", ()) if self.has_named else ():
            if thing.parent is not None and thing.section == "things" and thing.place is self._place:
                self.seen[thing] = thing.parent if not thing.parent[SUPPORTER] else thing.place or thing.parent
        if (place := self.actor.place) is self._place:
            if place is not None and self.world[IDIOMS] and len(place.contents) < _A_FEW:
                self._look_about()
            return False
        self.came_from, self._place, self.unnamed = self._place, place, ""
        self._look_about()
        return True

    def _look_about(self) -> None:
        if self._place is not None and (people := people_in(self._place)) and is_lit(self.actor):
            self.seen.update((one, self._place) for one in people if not one[HIDDEN])

    def remembered(self, key: object, work: Callable[[], T]) -> T:
        """The result of `work`, which is done again only once the world has changed."""
        if self._version != self.world.version:
            self._version, self._known = self.world.version, {}
        if key not in self._known:
            self._known[key] = work()
        found: T = self._known[key]
        return found

    @property
    def scope(self) -> list[Entity]:
        return self.remembered("scope", lambda: visible(self.actor) + in_the_distance(self.actor))
