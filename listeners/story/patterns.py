"""Places made in play, each a copy of one that the packs define."""

from msgspec.structs import replace

from ...engine.bus import Listener, SpawnedEvent, check, effect
from ...engine.world import Entity, Exit, Location
from ...engine.world.location import INSIDE
from ...events.story.effects import DestroyEvent, SpawnEvent


class Patterns(Listener):
    @effect
    def copy(self, event: SpawnEvent) -> None:
        """With the places that are in it. Exits among those lead among the copies, and others where they did."""
        for _ in range(event.count if isinstance(event.like, Location) else 0):
            copies: dict[Entity, Entity] = {}
            made = self._copy(event.like.definition.entity, event.to or event.like[INSIDE], copies)
            for place in [one for one in copies.values() if isinstance(one, Location)]:
                stated = place.definition.values.get(Location.exits.key, {})
                place.exits = {name: self._rewired(way, copies) for name, way in stated.items()}
            for thing in (made, *made.descendants()):
                self.post(SpawnedEvent(thing))

    def _copy(self, pattern: Entity, parent: Entity | None, copies: dict[Entity, Entity]) -> Entity:
        made = copies[pattern] = self.world.spawn(pattern, parent)
        for inner in pattern.contents:
            if isinstance(inner, Location) and inner.home is pattern:
                self._copy(inner, made, copies)
        return made

    def _rewired(self, way: Exit, copies: dict[Entity, Entity]) -> Exit:
        door, to = way.door, copies.get(way.to) if way.to else None
        if door is not None and door not in copies and door.home in copies:
            side = copies[door.home]
            hung = (one for one in side.contents if one.definition.base is door.definition.base)
            copies[door] = next((one for one in hung if one not in copies.values()), None) or self.world.spawn(
                door, side
            )
        return replace(
            way, to=to or way.to, door=copies.get(door, door) if door else None, back=way.back if to else False
        )

    @check("{thing} cannot be destroyed while someone is there")
    def place_is_deserted(self, event: DestroyEvent) -> bool:
        place = event.thing
        return not isinstance(place, Location) or not any(map(self.audience.is_played, place.descendants()))

    @effect(order="early")
    def clear_away(self, event: DestroyEvent) -> None:
        """All that is in a place goes with it, and so do the exits that lead there."""
        if not isinstance(doomed := event.thing, Location):
            return
        for thing in doomed.contents:
            self.world.destroy(thing)
        for place in [one for one in self.world.changed if isinstance(one, Location) and one.exists]:
            place.exits = {
                name: way
                for name, way in place.exits.items()
                if way.to is None or (way.to.exists and way.to is not doomed)
            }
