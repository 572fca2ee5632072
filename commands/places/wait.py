from typing import Any

from ...engine.bus import Event
from ...engine.parsing import Command, Context, Duration, Named, Number
from ...engine.parsing.slots import Match, Miss
from ...engine.parsing.tokens import Span
from ...engine.systems.time.calendar import DAWN, DUSK, minutes_until
from ...engine.world.durations import HOUR, read_clock
from ...events.places.wait import WaitEvent

_NAMED_HOURS = {"dawn": DAWN, "noon": 12 * HOUR, "dusk": DUSK, "midnight": 0}
_OTHER_HOURS = {
    **dict.fromkeys(("morning", "sunrise", "day"), DAWN),
    **dict.fromkeys(("night", "nightfall", "sunset", "dark", "evening"), DUSK),
    "midday": 12 * HOUR,
    **{f"{hour % 12 or 12}{gap}{'ap'[hour // 12]}m": hour * HOUR for hour in range(24) for gap in ("", " ")},
}


class _TimeOfDay(Named):
    def match(self, context: Context, span: Span) -> Match | Miss:
        minute = read_clock(span.text) if ":" in span.text else None
        return super().match(context, span) if minute is None else Match([minute])


class WaitCommand(Command):
    """Let time pass. "z" waits one turn."""

    keyword, aliases, category = "Wait", ("z",), "Places"
    syntax = ("{length}", "for {length}", "until|till {hour}")
    phrasings = ("wait until|till {number}", "wait until|till {number} o'clock", "wait|stay here", "do nothing")
    slots = {
        "length": Duration(),
        "hour": _TimeOfDay("time of day", _NAMED_HOURS, _OTHER_HOURS, partial=False),
        "number": Number(),
    }
    examples = ("z", "wait 2 hours", "wait until dusk")
    event, acts_alone = WaitEvent, True

    def make(self, context: Context, **values: Any) -> Event:
        if "number" in values:
            hours = (values["number"] % 24, (values["number"] + 12) % 24)[: 1 + (values["number"] <= 12)]
            return WaitEvent(context.actor, min(minutes_until(context.world, hour * HOUR) for hour in hours))
        length = minutes_until(context.world, values["hour"]) if "hour" in values else values.get("length", 1)
        return WaitEvent(context.actor, length)

    def default(self, context: Context) -> Event:
        return WaitEvent(context.actor)
