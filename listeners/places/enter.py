from ...engine.bus import Action, Listener, Message, check, effect, report, step
from ...engine.narration.prose import PROSE
from ...engine.systems.items.carrying import carrier_of
from ...engine.systems.places.listing import Listing
from ...engine.world import Location
from ...engine.world.manner import manner_of
from ...engine.world.traits import CLOSED, CONTAINER, ENTERABLE
from ...events.items.open import OpenEvent
from ...events.places.enter import EnteredEvent, EnterEvent
from ...events.places.exit import ExitEvent


class Enter(Listener):
    @check("There is no getting in or on {item}")
    def item_is_enterable(self, event: EnterEvent) -> bool:
        return event.item[ENTERABLE] and event.item is not event.actor

    @check("{actor} [are] already there")
    def actor_is_outside(self, event: EnterEvent) -> bool:
        return event.actor.parent is not event.item

    @check("{item} would have to be put down first")
    def item_is_not_carried(self, event: EnterEvent) -> bool:
        return carrier_of(event.item) is None

    @step
    def clear_the_way(self, event: EnterEvent) -> Action | None:
        holder = event.actor.parent
        if holder is not None and not isinstance(holder, Location) and not event.item.is_within(holder):
            return ExitEvent(event.actor)
        return OpenEvent(event.actor, event.item) if event.item[CLOSED] else None

    @effect
    def enter(self, event: EnterEvent) -> None:
        self.move(event.actor, event.item)
        self.post(EnteredEvent(event.actor, event.item))


class PlayerEnter(Listener):
    got_in = Message("{actor} [enter] {item}")
    got_on = Message("{actor} [settle] on {item}")
    settled_in = Message("{actor} [settle] into {item}")
    stood_on = Message("{actor} [stand] on {item}")

    @report
    def confirm(self, event: EnteredEvent) -> None:
        asked = self.latest(EnterEvent, actor=event.actor)
        got_on = self.stood_on if asked is not None and asked.to_stand else self.got_on
        is_in = asked is not None and asked.to_rest and manner_of(asked).relation == "in"
        got_on = self.settled_in if is_in and self.world[PROSE] else got_on
        self.announce(self.got_in() if event.item[CONTAINER] else got_on(), event)
        for phrase in Listing(event.actor).within([event.item]):
            self.tell(event.actor, phrase)
