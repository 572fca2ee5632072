from ...engine.bus import Listener, Report, check, effect, step
from ...engine.systems.items.keys import KEY, key_for
from ...engine.world.traits import CLOSED, LOCKED
from ...events.items.close import CloseEvent
from ...events.items.lock import LockedEvent, LockEvent


class Lock(Listener):
    """Whether the key fits is checked by `Unlock`, for both."""

    @check("{item} [have] no lock")
    def item_has_a_lock(self, event: LockEvent) -> bool:
        return event.item[KEY] is not None

    @check("{item} [are] already locked")
    def item_is_unlocked(self, event: LockEvent) -> bool:
        return not event.item[LOCKED]

    @step(order="approach")
    def close_it(self, event: LockEvent) -> CloseEvent | None:
        return None if event.item[CLOSED] else CloseEvent(event.actor, event.item)

    @effect
    def lock(self, event: LockEvent) -> None:
        event.item[LOCKED] = True
        self.post(LockedEvent(event.actor, event.item, event.key or key_for(event.actor, event.item) or event.item))


class PlayerLock(Listener):
    locked = Report(LockedEvent, "{actor} [lock] {item} with {key}")
