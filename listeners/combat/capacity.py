"""Who can act at all. It is asked of every action, so that no verb has to remember it."""

from typing import Any

from ...engine.bus import Action, Listener, Message, Meta, Result, check, instead
from ...engine.bus.events import event_name
from ...engine.systems.stats.afflictions import AFFLICTIONS, PREVENTS, SHAKEN_OFF
from ...engine.world.traits import DEAD
from ...events.items.give import GiveEvent
from ...events.magic.afflict import CureEvent
from ...events.places.wait import WaitEvent
from ...events.session.switch import SwitchEvent


class Capacity(Listener):
    dead = Message("{actor} [are] dead")
    prevented = Message("{actor} cannot do that while {name}")

    def wants(self, kind: type[Any]) -> bool:
        return kind is SwitchEvent or not issubclass(kind, Meta)

    # Not a check, since it must come before the packs' "instead" rules.
    @instead(after="first")
    def actor_is_able(self, event: Action) -> Result | None:
        actor = event.actor
        if not actor.own and not actor[DEAD]:
            return None
        is_deed = event.minutes or event.right or event.interruptible
        if actor[DEAD] and is_deed:
            return Result("refused", "actor_is_alive", self.dead(), event)
        for condition in actor[AFFLICTIONS] if is_deed and not isinstance(event, WaitEvent) else ():
            if any(name == "any" or name in map(event_name, type(event).__mro__) for name in condition[PREVENTS]):
                if condition[SHAKEN_OFF] and self.audience.is_played(actor):
                    return self.attempt(CureEvent(actor, condition))
                return Result("refused", "no_condition_prevents_it", self.prevented(name=condition.name), event)
        return None

    @check("{character} [are] dead")
    def character_is_alive(self, event: SwitchEvent) -> bool:
        return not event.character[DEAD]

    @check("{recipient} [are] dead")
    def recipient_is_alive(self, event: GiveEvent) -> bool:
        return not event.recipient[DEAD]
