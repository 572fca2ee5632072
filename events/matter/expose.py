from typing import Annotated

from ...engine.bus import Attempt, Chore, Outcome, Phrase, Result
from ...engine.systems.matter.elements import ElementName
from ...engine.systems.matter.reactions import Reaction, reactions_to
from ...engine.world import Character, Entity


class ExposeEvent(Attempt, frozen=True):
    """An element meets a thing, a creature or a whole place.

    A `strength` of 1 is a torch, a shower or a fist, 3 a blaze or a gale, and 6 an iron axe. `actor` is whoever began
    it, however long ago. `through` is what passed it on; such an exposure goes no further.
    """

    thing: Entity
    element: Annotated[str, ElementName()]
    strength: int = 1
    actor: Character | None = None
    through: Entity | None = None

    def reactions(self) -> list[tuple[Reaction, Entity | None]]:
        return reactions_to(self.thing, self.element, self.strength, self.actor)


class ReactedEvent(Outcome, frozen=True):
    """An element is changing a thing. `words` are the reaction's own, if it has any to tell."""

    thing: Entity
    element: str
    actor: Character | None = None
    words: Phrase | None = None


class InflictChore(Chore[Result], frozen=True):
    """Bring an element to a thing, and say so if nothing at all comes of that."""

    actor: Character
    item: Entity
    element: str
    strength: int
