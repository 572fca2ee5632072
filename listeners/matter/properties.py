from ...engine.bus import Listener, Message, Verdict, check
from ...engine.systems.matter.properties import LIFTS, capacity_of, size_of, weight_of
from ...engine.world.tops import inside
from ...engine.world.traits import CONTAINER
from ...events.items.put import PutEvent
from ...events.items.take import TakeEvent


class Bulk(Listener):
    too_big = Message("{item} [are] too big for {holder}")
    too_full = Message("There is no room left in {holder} for {item}")

    @check("{item} [are] too heavy for {actor} to lift", order="late")
    def item_is_light_enough(self, event: TakeEvent) -> bool:
        return weight_of(event.item) <= event.actor[LIFTS] or event.item.is_within(event.actor)

    @check(order="late")
    def item_fits(self, event: PutEvent) -> Verdict:
        room = capacity_of(event.holder)
        if room is None or not (size := size_of(event.item)) or not event.holder[CONTAINER] or event.is_on_top:
            return True
        if size > room:
            return self.too_big()
        return round(size + sum(map(size_of, inside(event.holder))), 6) <= room or self.too_full()
