from ...engine.bus import Listener, Message, Verdict, check, effect, report
from ...engine.systems.items.carrying import carrier_of
from ...engine.world import Character
from ...engine.world.traits import FIXED
from ...events.items.take import TakeEvent, TakenEvent


class Take(Listener):
    carried_by_another = Message("{carrier} [have] {item}")

    @check("{actor} already [have] {item}")
    def item_is_not_already_carried(self, event: TakeEvent) -> bool:
        return event.item.parent is not event.actor

    @check("{actor} cannot carry {item}")
    def item_is_no_creature(self, event: TakeEvent) -> bool:
        return not isinstance(event.item, Character)

    @check("{item} [are] fixed in place")
    def item_is_portable(self, event: TakeEvent) -> bool:
        return not event.item[FIXED] and event.item.section != "locations"

    @check("{item} cannot be lifted with someone there")
    def item_is_unoccupied(self, event: TakeEvent) -> bool:
        return all(inner.matches("critter") for inner in event.item.descendants() if isinstance(inner, Character))

    @check()
    def item_is_not_carried_by_another(self, event: TakeEvent) -> Verdict:
        carrier = carrier_of(event.item)
        return carrier in (None, event.actor) or self.carried_by_another(carrier=carrier)

    @check("{actor} [have] no room for {item}")
    def inventory_has_room(self, event: TakeEvent) -> bool:
        return event.actor.has_room_for(event.item)

    @effect
    def take(self, event: TakeEvent) -> None:
        origin = event.item.parent
        self.move(event.item, event.actor)
        self.post(TakenEvent(event.actor, event.item, origin))


class PlayerTake(Listener):
    taken = Message("{actor} [take] {item}")
    taken_from = Message("{actor} [take] {item} from {origin}")

    @report
    def confirm(self, event: TakenEvent) -> None:
        from_holder = event.origin not in (None, event.actor.parent, event.actor.place)
        self.announce(self.taken_from() if from_holder else self.taken(), event)
