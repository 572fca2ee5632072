from ...engine.bus import Listener, Message, Result, check, effect, instead, report, step
from ...engine.systems.places.ways import way_out
from ...engine.systems.space.heights import STANDS_ON
from ...engine.world import Location
from ...engine.world.traits import CLOSED, CONTAINER
from ...events.items.open import OpenEvent
from ...events.places.exit import ExitedEvent, ExitEvent
from ...events.places.go import GoEvent


class Exit(Listener):
    @instead(order="last")
    def go_out_of_a_place(self, event: ExitEvent) -> Result | None:
        holder = event.actor.parent
        has_way_out = isinstance(holder, Location) and ("out" in holder.ways(event.actor) or way_out(event.actor))
        return self.attempt(GoEvent(event.actor, "out")) if has_way_out else None

    @check('{actor} [are] not in or on anything. Name a direction, or type "quit" to stop playing')
    def actor_is_in_something(self, event: ExitEvent) -> bool:
        return event.actor.parent is not None and not isinstance(event.actor.parent, Location)

    @step
    def open_it(self, event: ExitEvent) -> OpenEvent | None:
        holder = event.actor.parent
        return OpenEvent(event.actor, holder) if holder is not None and holder[CLOSED] else None

    @effect
    def exit(self, event: ExitEvent) -> None:
        holder = event.actor.parent
        if holder is not None and holder.parent is not None:
            self.move(event.actor, holder.parent)
            self.post(ExitedEvent(event.actor, holder))


class PlayerExit(Listener):
    got_out = Message("{actor} [get] out of {item}")
    got_off = Message("{actor} [get] off {item}")

    @report
    def confirm(self, event: ExitedEvent) -> None:
        was_inside = event.item[CONTAINER] and event.actor[STANDS_ON] is not event.item
        self.announce(self.got_out() if was_inside else self.got_off(), event)
