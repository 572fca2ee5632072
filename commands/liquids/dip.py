from typing import Any

from ...engine.bus import Event
from ...engine.parsing import Command, Context, Things
from ...engine.systems.matter.liquids import LIQUID, mixture_of
from ...engine.world import Character, Entity
from ...events.liquids.dip import CoatEvent, DipEvent
from .slots import Source, has_liquid


def _coatable(actor: Character, thing: Entity) -> int:
    return (thing.section == "things" and not thing[LIQUID]) * (1 + thing.is_within(actor))


def _is_oil(actor: Character, thing: Entity) -> int:
    return any(one.matches("oil") or one.matches("grease") for one in mixture_of(thing)) and has_liquid(actor, thing)


class DipCommand(Command):
    """Wet or coat something with a little of a liquid."""

    keyword, aliases, category = "Dip", ("dunk",), "Liquids"
    syntax = ("{item} in|into {vessel}",)
    phrasings = (
        "wash|rinse {item} in|with {vessel}",
        "quench|cool|soak {item} in {vessel}",
    )
    slots = {"item": Things(_coatable), "vessel": Source(has_liquid)}
    examples = ("dip rag in oil",)
    event = DipEvent


class CoatCommand(Command):
    """Coat something with oil, grease or poison."""

    keyword, aliases, category = "Coat", ("smear", "anoint"), "Liquids"
    syntax = ("{item} with|in {vessel}",)
    phrasings = ("oil|grease|lubricate {item} with {oil}",)
    slots = {**DipCommand.slots, "oil": Source(_is_oil)}
    assumed = ("oil",)
    examples = ("coat dagger with poison",)
    event = CoatEvent

    def make(self, context: Context, **values: Any) -> Event:
        return CoatEvent(context.actor, values["item"], values.get("oil") or values["vessel"])
