"""A game that has no light to bring is still playable where only a name makes it dark."""

from functools import cached_property
from typing import Any

from ...engine.bus import BeganEvent, ConnectedEvent, Listener, effect, react
from ...engine.systems.matter.fire import STEADY
from ...engine.systems.minds.awareness import DIM, GLOOMY, people_in
from ...engine.world import Entity
from ...engine.world.perception import is_lit
from ...engine.world.traits import GLOWING, GROPES, NPC
from ...events.places.go import ArrivedEvent, GoEvent


class Glimmer(Listener):
    @react(order="first")
    def start_with_light_enough(self, event: BeganEvent) -> None:
        """Whoever starts in the dark beside an unlit lamp could never find it."""
        place = event.actor.place
        if place is not None and place[GLOOMY] and not is_lit(event.actor):
            lamps = [one for one in place.descendants() if one[STEADY]]
            if lamps and not any(one.is_within(event.actor) for one in lamps):
                place[DIM] = True


class Gloom(Listener):
    @cached_property
    def _is_lightless(self) -> bool:
        return bool(self.world.having(GLOOMY)) and not (self.world.having(STEADY) or self.world.having(GLOWING))

    def wants(self, kind: type[Any]) -> bool:
        return self._is_lightless

    @effect(before="usual")
    def see_ahead(self, event: GoEvent) -> None:
        self._lighten(event.way.to if event.way else None)

    @react(order="first")
    def find_the_way(self, event: BeganEvent | ConnectedEvent | ArrivedEvent) -> None:
        if (place := event.actor.place) is not None and place[GLOOMY]:
            self._lighten(place)
            event.actor[GROPES] = True

    def _lighten(self, place: Entity | None) -> None:
        """Whoever lives there has light enough to live by."""
        if place is not None and place[GLOOMY] and any(one[NPC] and one.home is place for one in people_in(place)):
            place[DIM] = True
