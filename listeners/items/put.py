from ...engine.bus import Action, Listener, Message, check, effect, report, step
from ...engine.bus.hands_off import hands_off
from ...engine.world.manner import is_alongside, manner_of
from ...engine.world.perception import surroundings
from ...engine.world.tops import ATOP
from ...engine.world.traits import CLOSED, CONTAINER, SUPPORTER
from ...events.items.open import OpenEvent
from ...events.items.put import PlacedEvent, PutEvent
from ...events.items.take import TakeEvent


class Put(Listener):
    @check("{item} cannot go inside {item:themselves}")
    def holder_is_not_the_item(self, event: PutEvent) -> bool:
        return event.holder is not event.item

    @check("{holder} [are] inside {item}")
    def holder_is_not_inside_the_item(self, event: PutEvent) -> bool:
        return not event.holder.is_within(event.item)

    @check("Nothing can be put in or on {holder}")
    def holder_takes_things(self, event: PutEvent) -> bool:
        if is_alongside(event):
            return event.holder.section == "things" and not event.holder.is_within(event.actor)
        return event.holder[CONTAINER] or event.holder[SUPPORTER]

    holder_is_not_carried_by_another = hands_off(PutEvent, "holder")

    @check("{item} [are] already there")
    def item_is_not_already_there(self, event: PutEvent) -> bool:
        return event.item.parent is not event.holder or is_alongside(event) or event.item[ATOP] != event.is_on_top

    @step
    def get_ready(self, event: PutEvent) -> Action | None:
        shut = event.holder[CLOSED] and event.holder[CONTAINER] and not event.actor.is_within(event.holder)
        opening = (
            OpenEvent(event.actor, event.holder) if shut and not (is_alongside(event) or event.is_on_top) else None
        )
        return TakeEvent.to_hand(event.actor, event.item) or opening

    @effect
    def put(self, event: PutEvent) -> None:
        self.move(event.item, surroundings(event.actor) if is_alongside(event) else event.holder)
        event.item[ATOP] = event.is_on_top
        relation = manner_of(event).relation if is_alongside(event) else None
        self.post(PlacedEvent(event.actor, event.item, event.holder, relation or ""))


class PlayerPut(Listener):
    put_in = Message("{actor} [put] {item} in {holder}")
    put_on = Message("{actor} [put] {item} on {holder}")
    put_by = Message("{actor} [put] {item} {relation} {holder}")

    @report
    def confirm(self, event: PlacedEvent) -> None:
        is_in = event.holder[CONTAINER] and not event.item[ATOP]
        message = self.put_by if event.relation else self.put_in if is_in else self.put_on
        self.announce(message(), event)
