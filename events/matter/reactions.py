from ...engine.bus import Event, Outcome
from ...engine.world import Character, Entity
from .expose import ExposeEvent


class SteepedEvent(Event, frozen=True):
    """The time has come for the reactions that wait this many minutes."""

    exposure: ExposeEvent
    minutes: int


class DentedEvent(Outcome, frozen=True):
    """A thing has stood up to a blow or a cut: `marked`, or not even that."""

    thing: Entity
    marked: bool
    actor: Character | None = None


class BlownEvent(Outcome, frozen=True):
    """An element has carried a thing off to the next place."""

    thing: Entity
    origin: Entity
    direction: str
