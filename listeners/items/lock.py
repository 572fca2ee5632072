from ...engine.bus import Listener, Message, Report, Verdict, check, effect, step
from ...engine.systems.items.keys import KEY, fits, key_for
from ...engine.world.traits import CLOSED, LOCKED
from ...events.items.close import CloseEvent
from ...events.items.lock import LockedEvent, LockEvent


class Lock(Listener):
    """Whether the key fits is checked by `Unlock`, for both."""

    shut_in = Message("{key} [are] inside {item}")

    @check("{item} [have] no lock")
    def item_has_a_lock(self, event: LockEvent) -> bool:
        return event.item[KEY] is not None

    @check("{item} [are] already locked")
    def item_is_unlocked(self, event: LockEvent) -> bool:
        return not event.item[LOCKED]

    @check()
    def key_is_outside(self, event: LockEvent) -> Verdict:
        at_hand = [one for one in event.actor.descendants() if fits(one, event.item)]
        keys = [event.key] if event.key else at_hand
        is_shut_in = bool(keys) and all(
            key.is_within(event.item) and not event.actor.is_within(event.item) for key in keys
        )
        return not is_shut_in or self.shut_in(key=keys[0])

    @step(order="approach")
    def close_it(self, event: LockEvent) -> CloseEvent | None:
        return None if event.item[CLOSED] else CloseEvent(event.actor, event.item)

    @effect
    def lock(self, event: LockEvent) -> None:
        event.item[LOCKED] = True
        self.post(LockedEvent(event.actor, event.item, event.key or key_for(event.actor, event.item) or event.item))


class PlayerLock(Listener):
    locked = Report(LockedEvent, "{actor} [lock] {item} with {key}")
