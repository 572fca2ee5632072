"""What holds for the hands in every deed: the tool that was named, and what was touched."""

from typing import Any

from ..engine.bus import Action, Listener, Message, Verdict, check, react, step
from ..engine.world.manner import manner_of
from ..engine.world.perception import HANDLED, barrier, surroundings
from ..engine.world.traits import DARK, FIXED
from ..events.items.take import TakeEvent

_MOST_REMEMBERED = 2


class Manner(Listener):
    shut_in = Message("{barrier} [are] closed")

    def wants(self, kind: type[Any]) -> bool:
        return bool(kind.reach == "touch" and kind.minutes)

    @check(order="reach")
    def tool_is_within_reach(self, event: Action) -> Verdict:
        tool = manner_of(event).tool
        return tool is None or (shut := barrier(event.actor, tool)) is None or self.shut_in(barrier=shut)

    @step(after="reach")
    def fetch_the_tool(self, event: Action) -> Action | None:
        tool = manner_of(event).tool
        return None if tool is None or tool[FIXED] or tool in event.things() else TakeEvent.fetch(event.actor, tool)

    @react
    def remember_what_was_handled(self, event: Action) -> None:
        actor = event.actor
        if surroundings(actor)[DARK] is not None:
            things = (one for one in event.things() if one.section == "things" and not one.is_within(actor))
            actor[HANDLED] = tuple(dict.fromkeys((*things, *actor[HANDLED])))[:_MOST_REMEMBERED]
