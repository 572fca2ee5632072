from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity, Exit, Location


class GoEvent(Action, frozen=True):
    direction: str

    right = "enter"

    @property
    def way(self) -> Exit | None:
        place = self.actor.place
        return place.way(self.actor, self.direction) if isinstance(place, Location) else None

    def changes(self) -> list[Entity]:
        way = self.way
        return [way.to] if way is not None and way.to is not None else []


class PassThroughEvent(GoEvent, frozen=True):
    """A step of a journey that goes on, so the place that it leads to is only named."""


class WentEvent(Outcome, frozen=True):
    actor: Character
    origin: Location
    to: Location
    direction: str


class ArrivedEvent(Outcome, frozen=True):
    """A character is in another location, whether it walked or was moved."""

    actor: Character
    place: Location
    first: bool
