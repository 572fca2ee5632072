from collections.abc import Iterable, Iterator

from ...engine.bus import Listener, Message, check, effect, report
from ...engine.systems.land.rights import is_at_home, plot_of
from ...engine.systems.land.safekeeping import kept_for
from ...engine.world import Character, Entity
from ...engine.world.traits import FIXED
from ...events.gear.status import StatusShownEvent
from ...events.land.reclaim import ReclaimedEvent, ReclaimEvent


class Reclaim(Listener):
    @check("Nothing is being kept for {actor}")
    def something_is_kept(self, event: ReclaimEvent) -> bool:
        return bool(kept_for(event.actor))

    @check("What is kept for {actor} cannot be carried now, but can be set down on a plot of {actor:their} own")
    def there_is_somewhere_to_put_it(self, event: ReclaimEvent) -> bool:
        actor = event.actor
        return _is_home(actor) or any(actor.has_room_for(thing) for thing in _portable(kept_for(actor)))

    @effect
    def reclaim(self, event: ReclaimEvent) -> None:
        actor, is_home = event.actor, _is_home(event.actor)
        returned = []
        for thing in kept_for(actor) if is_home else list(_portable(kept_for(actor))):
            if is_home or actor.has_room_for(thing):
                self.move(thing, (is_home and actor.place) or actor)
                returned.append(thing)
        self.post(ReclaimedEvent(actor, tuple(returned)))


def _is_home(actor: Character) -> bool:
    plot = plot_of(actor)
    return plot is not None and is_at_home(actor, plot)


def _portable(things: Iterable[Entity]) -> Iterator[Entity]:
    for thing in things:
        yield from _portable(thing.contents) if thing[FIXED] else (thing,)


class PlayerReclaim(Listener):
    reclaimed = Message("{actor} [reclaim] {things:a}")
    kept = Message("Kept for you from a lapsed plot: {things:a}")

    @report
    def confirm(self, event: ReclaimedEvent) -> None:
        self.announce(self.reclaimed(), event)

    @report(order="notes")
    def remind(self, event: ReclaimedEvent | StatusShownEvent) -> None:
        if things := kept_for(event.actor):
            self.tell(event.actor, self.kept(things=things))
