from ...engine.bus import Listener, Result, check, effect
from ...engine.systems.places.ways import way_to
from ...events.physics.trail import TrailEvent
from ...events.places.go import GoEvent


class Trail(Listener):
    @check("{actor} [have] lost the trail of {target}")
    def target_is_next_door(self, event: TrailEvent) -> bool:
        return way_to(event.actor, event.target.place or event.target) is not None

    @effect
    def trail(self, event: TrailEvent) -> Result:
        return self.attempt(GoEvent(event.actor, way_to(event.actor, event.target.place or event.target) or ""))
