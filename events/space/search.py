from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity


class SearchEvent(Action, frozen=True):
    """Look for what is hidden in a thing, or else lying about the place."""

    item: Entity | None = None

    minutes = 5


class SearchedEvent(Outcome, frozen=True):
    actor: Character
    holder: Entity
    found: tuple[Entity, ...]


class DiscoveredEvent(Outcome, frozen=True):
    """A search has brought something hidden to light."""

    actor: Character
    item: Entity
