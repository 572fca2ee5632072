from ...engine.bus import Listener, Message, Report, Result, Verdict, check, effect
from ...engine.systems.combat.fight import FOE, pressing
from ...engine.systems.combat.health import is_alive, max_health
from ...engine.systems.combat.odds import chance_to_break_away
from ...engine.systems.notice.errands import PURSUIT
from ...engine.systems.places.visits import has_visited
from ...engine.systems.stats.afflictions import is_helpless
from ...engine.world import Chance, Character, Location
from ...events.combat.flee import FledEvent, FleeEvent
from ...events.combat.health import HurtEvent
from ...events.combat.retreat import HoldBackChore
from ...events.places.go import GoEvent

# The least percent chance of breaking away, and the share of full health that failing it then costs.
_A_MATCH, _PARTING = 55, 0.15


class Flee(Listener):
    nowhere = Message("There is nowhere to run")
    no_way = Message("There is no way {direction} from here")

    @check()
    def there_is_a_way_out(self, event: FleeEvent) -> Verdict:
        return bool(_directions(event)) or (self.no_way() if event.direction else self.nowhere())

    @effect
    def flee(self, event: FleeEvent) -> Result | None:
        actor, directions, result = event.actor, _directions(event), None
        if self._is_held_back(actor) or not is_alive(actor):
            return None
        actor[FOE] = None
        self.post(FledEvent(actor))
        first = Chance(actor).between(0, len(directions) - 1) if len(directions) > 1 else 0
        directions = [*directions[first:], *directions[:first]]
        if self.world[PURSUIT] and self.audience.is_played(actor):
            directions.sort(key=lambda one: _is_unwise(actor, one))
        for direction in directions:
            if not (result := self.attempt(GoEvent(actor, direction))).refused:
                break
        return result

    def _is_held_back(self, actor: Character) -> bool:
        """Where foes give chase, a player who is a match for them gets away, at the risk of a parting blow."""
        foe = min(pressing(actor), key=lambda one: chance_to_break_away(actor, one), default=None)
        is_chased = foe is not None and self.world[PURSUIT] and self.audience.is_played(actor)
        if foe is None or not is_chased or (odds := chance_to_break_away(actor, foe)) < _A_MATCH:
            return self.delegate(HoldBackChore(actor))
        if not (is_helpless(foe) or Chance(actor).percent(odds)):
            self.attempt(HurtEvent(actor, max(1, round(_PARTING * max_health(actor))), "a parting blow", foe))
        return False


def _is_unwise(actor: Character, direction: str) -> tuple[bool, bool]:
    """Whether it leads into the unknown, and whether into a dead end."""
    way = GoEvent(actor, direction).way
    to = way.to if way else None
    return to is None or not has_visited(actor, to), not isinstance(to, Location) or len(to.exits) < 2


def _directions(event: FleeEvent) -> list[str]:
    place = event.actor.place
    ways = place.ways(event.actor) if isinstance(place, Location) else {}
    return [name for name, way in ways.items() if name == event.direction or (way.to and not event.direction)]


class PlayerFlee(Listener):
    fled = Report(FledEvent, "{actor} [turn] and [run]")
