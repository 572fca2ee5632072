from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity, Exit, Field, Location, Relation
from ...engine.world.shapes import Whole

EXP_ON_ARRIVAL = Field("exp", 0, Whole(0), "Experience for a character's first arrival.", on="locations")
# Kept on the place, so that a step costs the same however much has been explored.
VISITORS: Field[frozenset[Entity]] = Field("visitors", frozenset(), on="locations")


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


def has_visited(actor: Entity, place: Entity | str) -> bool:
    """Where a character started counts as visited."""
    return isinstance(place, Location) and (actor.place is place or actor.home is place or actor in place[VISITORS])


VISITED = Relation("visited", has_visited, "The character has been to that location.")
