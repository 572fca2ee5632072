"""Knocking things over, and off."""

from ...engine.bus import (
    Listener,
    Result,
    effect,
)
from ...engine.systems.crime.law import VANDALISM
from ...engine.systems.items.ownership import is_free_for, owner_of
from ...engine.systems.matter.fire import is_large
from ...engine.systems.matter.liquids import LIQUID, volume_of
from ...engine.systems.physics.force import FALLEN
from ...engine.systems.physics.terrain import DEPTH, DROP, water_at
from ...engine.systems.physics.ties import HANGS
from ...engine.systems.space.heights import HEIGHT
from ...engine.world import Character, Entity
from ...engine.world.traits import BURNING, CLOSED, DEAD, FIXED, HIDDEN, LOCKED, OPENABLE
from ...events.crime.crime import CommitChore
from ...events.liquids.handling import DrawChore, PoolChore, WetChore
from ...events.physics.force import (
    CastInChore,
    HeaveEvent,
    OverpowerChore,
    PlungeChore,
    ToppledEvent,
    ToppleEvent,
    WrestEvent,
)
from ...events.places.go import GoEvent


class Topple(Listener):
    @effect
    def topple(self, event: ToppleEvent) -> Result | None:
        actor, item, target, holder, place = event.actor, event.item, event.target, event.item.parent, event.actor.place
        assert holder is not None and place is not None
        if target is not None and target is not holder and (target[DEPTH] or (target[BURNING] and target[FIXED])):
            self.post(ToppledEvent(actor, item))
            if not isinstance(item, Character) or self.delegate(OverpowerChore(actor, item)):
                self.delegate(CastInChore(item, target, actor))
            return None
        if target is not None and target[FIXED] and holder is place and GoEvent(actor, "down").way is not None:
            return self.attempt(HeaveEvent(actor, item, "down", tool=event.tool))
        is_an_edge = target is not None and target[FIXED] and holder is place
        if isinstance(item, Character) and holder is place and not is_an_edge and not item[DEAD]:
            return self.attempt(WrestEvent(actor, item))
        if isinstance(item, Character) and not self.delegate(OverpowerChore(actor, item)):
            return None
        self.post(ToppledEvent(actor, item))
        if item.section == "things" and not is_free_for(actor, item):
            self.delegate(CommitChore(actor, VANDALISM, owner_of(item)))
        target = None if target is holder else target
        metres = place[DROP] if is_an_edge else int(target is not None) if holder is place else max(1, holder[HEIGHT])
        if item.section == "things":
            self._tip_out(actor, item, target)
        self.delegate(
            PlungeChore(
                item,
                (is_an_edge and water_at(place)) or place,
                item[HANGS] or metres,
                actor,
                None if is_an_edge else target,
            )
        )
        if item.exists and item.section == "things" and item.parent is holder is place and not item[HANGS]:
            item[FALLEN] = is_large(item)
        return None

    def _tip_out(self, actor: Character, item: Entity, target: Entity | None) -> None:
        place = actor.place or actor
        is_lidded = item[LOCKED] or (item[CLOSED] and not item[OPENABLE])
        if item[LIQUID] and not is_lidded:
            spilt = self.delegate(DrawChore(item, volume_of(item)))
            if target is not None:
                self.delegate(WetChore(target, spilt, actor))
            self.delegate(PoolChore(place, spilt, actor))
        for one in item.contents if not is_lidded else ():
            if not one[FIXED]:
                one[HIDDEN] = False
                self.delegate(PlungeChore(one, place, 1, actor))
