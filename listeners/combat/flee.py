from ...engine.bus import Listener, Message, Report, Result, Verdict, check, effect
from ...engine.systems.combat.fight import FOE
from ...engine.world import Chance, Location
from ...events.combat.flee import FledEvent, FleeEvent
from ...events.combat.retreat import HoldBackChore
from ...events.places.go import GoEvent


class Flee(Listener):
    nowhere = Message("There is nowhere to run")
    no_way = Message("There is no way {direction} from here")

    @check()
    def there_is_a_way_out(self, event: FleeEvent) -> Verdict:
        return bool(_directions(event)) or (self.no_way() if event.direction else self.nowhere())

    @effect
    def flee(self, event: FleeEvent) -> Result | None:
        actor, directions, result = event.actor, _directions(event), None
        if self.delegate(HoldBackChore(actor)):
            return None
        actor[FOE] = None
        self.post(FledEvent(actor))
        first = Chance(actor).between(0, len(directions) - 1) if len(directions) > 1 else 0
        for direction in (*directions[first:], *directions[:first]):
            if not (result := self.attempt(GoEvent(actor, direction))).refused:
                break
        return result


def _directions(event: FleeEvent) -> list[str]:
    place = event.actor.place
    ways = place.ways(event.actor) if isinstance(place, Location) else {}
    return [name for name, way in ways.items() if name == event.direction or (way.to and not event.direction)]


class PlayerFlee(Listener):
    fled = Report(FledEvent, "{actor} [turn] and [run]")
