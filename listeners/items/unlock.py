from ...engine.bus import Listener, Message, Report, Verdict, check, effect, step
from ...engine.systems.items.keys import fits, key_for
from ...engine.world.traits import LOCKED
from ...events.items.lock import LockEvent
from ...events.items.take import TakeEvent
from ...events.items.unlock import UnlockedEvent, UnlockEvent


class Unlock(Listener):
    no_key = Message("{actor} [have] no key that fits {item}")
    wrong_key = Message("{key} [do] not fit {item}")

    @check("{item} [are] not locked")
    def item_is_locked(self, event: UnlockEvent) -> bool:
        return event.item[LOCKED]

    @check(order="late")
    def key_fits(self, event: UnlockEvent | LockEvent) -> Verdict:
        if event.key is None:
            return key_for(event.actor, event.item) is not None or self.no_key()
        return fits(event.key, event.item) or self.wrong_key()

    @step(order="late")
    def take_the_key(self, event: UnlockEvent | LockEvent) -> TakeEvent | None:
        return TakeEvent(event.actor, event.key) if event.key and not event.key.is_within(event.actor) else None

    @effect
    def unlock(self, event: UnlockEvent) -> None:
        event.item[LOCKED] = False
        self.post(UnlockedEvent(event.actor, event.item, event.key or key_for(event.actor, event.item) or event.item))


class PlayerUnlock(Listener):
    unlocked = Report(UnlockedEvent, "{actor} [unlock] {item} with {key}")
