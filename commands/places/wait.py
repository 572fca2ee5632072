from typing import Any

from ...engine.bus import Event
from ...engine.parsing import Command, Context, Duration, Named
from ...engine.world.durations import HOUR
from ...events.places.wait import WaitEvent
from ...events.time.calendar import DAWN, DUSK, minutes_until

_NAMED_HOURS = {"dawn": DAWN, "noon": 12 * HOUR, "dusk": DUSK, "midnight": 0}
_OTHER_HOURS = {
    **dict.fromkeys(("morning", "sunrise", "day"), DAWN),
    **dict.fromkeys(("night", "nightfall", "sunset", "dark", "evening"), DUSK),
    **{f"{hour % 12 or 12}{gap}{'ap'[hour // 12]}m": hour * HOUR for hour in range(24) for gap in ("", " ")},
}


class WaitCommand(Command):
    """Let time pass. "z" waits one turn."""

    keyword, aliases, category = "Wait", ("z",), "Places"
    syntax = ("{length}", "for {length}", "until|till {hour}")
    slots = {"length": Duration(), "hour": Named("time of day", _NAMED_HOURS, _OTHER_HOURS, partial=False)}
    examples = ("z", "wait 2 hours", "wait until dusk")
    event = WaitEvent

    def make(self, context: Context, **values: Any) -> Event:
        length = minutes_until(context.world, values["hour"]) if "hour" in values else values["length"]
        return WaitEvent(context.actor, length)

    def default(self, context: Context) -> Event:
        return WaitEvent(context.actor)
