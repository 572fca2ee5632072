from typing import Any

from ...engine.bus import Action, Listener, MovedEvent, Report, check, effect, react, step
from ...engine.systems.space.positions import ARMS_LENGTH, ORIGIN, POSITION, distance, is_within, siblings
from ...engine.systems.space.routes import PACE
from ...engine.world import Entity
from ...events.places.exit import ExitEvent
from ...events.space.walk_up import WalkedUpEvent, WalkUpEvent


def _is_far(actor: Entity, thing: Entity) -> bool:
    if thing.parent is actor or (thing.parent is actor.parent and thing[POSITION] is actor[POSITION]):
        return False
    # A door is at hand from the side on which it does not stand.
    return not is_within(actor, thing, ARMS_LENGTH) and thing.place is actor.place


class ArmsLength(Listener):
    def wants(self, kind: type[Any]) -> bool:
        return kind.reach == "touch" and bool(kind.can_name_things())

    @step(order="approach")
    def walk_up_to_it(self, event: Action) -> WalkUpEvent | None:
        actor = event.actor
        return next((WalkUpEvent(actor, thing) for thing in event.things() if _is_far(actor, thing)), None)


class WalkUp(Listener):
    @check("{item} [are] already within reach")
    def item_is_far(self, event: WalkUpEvent) -> bool:
        return _is_far(event.actor, event.item)

    @step
    def get_up(self, event: WalkUpEvent) -> ExitEvent | None:
        holder = event.actor.parent
        return ExitEvent(event.actor) if holder is not None and not event.item.is_within(holder) else None

    @effect
    def walk_up(self, event: WalkUpEvent) -> None:
        actor, pair = event.actor, siblings(event.actor, event.item)
        metres = round(distance(actor, event.item) or 0)
        actor[POSITION] = (pair[1][POSITION] if pair else None) or ORIGIN
        self.spend(metres // actor[PACE])
        self.post(WalkedUpEvent(actor, event.item, metres))

    @react
    def lie_where_it_was_left(self, event: MovedEvent) -> None:
        """What is dropped, spilt or climbed out of something is where that something is."""
        thing, source = event.thing, event.origin
        while source is not None and source.parent is not None and source.parent is not event.to:
            source = source.parent
        if source is None or source[POSITION] is None or source.section == "locations":
            return
        if thing.parent is event.to and thing[POSITION] is None:
            thing[POSITION] = source[POSITION]


class PlayerWalkUp(Listener):
    walked = Report(WalkedUpEvent, "{actor} [walk] {metres} metres to {item}")
