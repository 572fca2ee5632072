from ...engine.bus import Event
from ...engine.parsing import Command, Context, Duration, Things
from ...engine.systems.time.comfort import COMFORT
from ...engine.world import Character, Entity
from ...engine.world.durations import HOUR
from ...events.time.rest import RestEvent, SleepEvent


def restful(actor: Character, thing: Entity) -> bool:
    return thing[COMFORT] > 1


_SLOTS = {"length": Duration(), "bed": Things(restful)}


class RestCommand(Command):
    """Rest, to recover sooner. "rs" rests until you have recovered."""

    keyword, aliases, category = "Rest", ("rs",), "Places"
    syntax = ("{length}", "for {length}", "until recovered", "in|on {bed} for {length}")
    phrasings = (
        "rest until|till healed|well|better|rested|full|recovered",
        "rest until fully healed|recovered",
        "rest up",
        "take|have a rest|break",
        "relax",
    )
    slots = _SLOTS
    examples = ("rs", "rest 2 hours")
    event = RestEvent

    def default(self, context: Context) -> Event:
        return RestEvent(context.actor)


class SleepCommand(Command):
    """Sleep until dawn, or for 8 hours by day, in the best bed at hand."""

    keyword, aliases, category = "Sleep", ("nap",), "Places"
    # Phrasings, so that a bare "sleep" is not followed by an offer of beds.
    phrasings = (
        *(f"sleep|nap {more}" for more in ("in|on {bed}", "{length}", "for {length}", "in|on {bed} for {length}")),
        "go to sleep|bed",
        "take|have a nap|snooze",
        "doze|snooze",
        "fall asleep",
    )
    slots = _SLOTS
    implied = {"take": {"length": HOUR}, "doze": {"length": HOUR}}
    examples = ("sleep", "sleep in bed for 2 hours")
    event = SleepEvent
