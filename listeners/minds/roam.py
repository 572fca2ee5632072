from ...engine.bus import Listener, Result, check, effect
from ...engine.systems.matter.contact import open_ways
from ...engine.systems.minds.roaming import is_in_range
from ...engine.systems.space.routes import route
from ...engine.world import Chance, Character
from ...engine.world.traits import CLOSED, LOCKED
from ...events.items.close import CloseEvent
from ...events.items.lock import LockEvent
from ...events.minds.roam import HeadForEvent, WalkChore, WanderEvent
from ...events.places.go import GoEvent


def _strolls(actor: Character) -> list[str]:
    return [direction for direction, to in open_ways(actor.place or actor) if is_in_range(actor, to)]


class Roam(Listener):
    @check("{actor} [have] nowhere to wander")
    def there_is_an_open_way(self, event: WanderEvent) -> bool:
        return bool(_strolls(event.actor))

    @effect
    def wander(self, event: WanderEvent) -> Result:
        return self.attempt(GoEvent(event.actor, Chance(event.actor).pick(_strolls(event.actor))))

    @check("{actor} [are] there already, or cannot get there")
    def there_is_a_step_to_take(self, event: HeadForEvent) -> bool:
        return bool(_route(event))

    @effect
    def head_for(self, event: HeadForEvent) -> Result:
        return self.delegate(WalkChore(event.actor, _route(event)[0]))


def _route(event: HeadForEvent) -> list[str]:
    place = event.actor.place
    return (place and route(event.actor, place, event.place)) or []


class Walking(Listener):
    @effect
    def walk(self, chore: WalkChore) -> Result:
        actor, direction = chore.actor, chore.direction
        step = GoEvent(actor, direction)
        door = step.way.door if step.way is not None else None
        behind = None
        if door is not None and door.exists and door[CLOSED]:
            behind = LockEvent(actor, door) if door[LOCKED] else CloseEvent(actor, door)
        result = self.attempt(step)
        if result and behind is not None:
            with self.audience.unseen():
                self.attempt(behind)
        return result
