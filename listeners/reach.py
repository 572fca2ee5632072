"""Checks on every action, so that no verb has to remember them."""

from typing import Any

from ..engine.bus import Action, Listener, Message, Verdict, check
from ..engine.world.perception import barrier, can_see


class Reach(Listener):
    absent = Message("{thing} [are] not here")
    shut_in = Message("{barrier} [are] closed")

    def wants(self, kind: type[Any]) -> bool:
        return kind.reach is not None and kind.can_name_things()

    @check(order="reach")
    def things_are_within_reach(self, event: Action) -> Verdict:
        actor = event.actor
        for thing in event.things():
            if not thing.exists or not can_see(actor, thing):
                return self.absent(thing=thing)
            if event.reach == "touch" and (shut := barrier(actor, thing)) is not None:
                return self.shut_in(barrier=shut)
        return True
