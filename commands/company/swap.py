from typing import Any

from ...engine.bus import Event
from ...engine.parsing import Context, Named, Number, Things
from ...events.company.swap import SwapEvent
from .base import PLAYER, SharedCommand

_FORMS = ("with {player}", "{player}", "add|offer {gold} gold|coins|coin", "add|offer {item}", "{step}")


class SwapCommand(SharedCommand):
    """Trade with another player. Each adds things and gold, and nothing changes hands until both accept."""

    keyword = "Swap"
    syntax = _FORMS
    phrasings = (*(f"trade {form}" for form in _FORMS), "{step} trade")
    slots = {
        "player": PLAYER,
        "item": Things(lambda actor, thing: thing.parent is actor, many=True),
        "gold": Number(10, 50, what="amount"),
        "step": Named(
            "step", {word: word for word in ("accept", "cancel", "show")}, {"decline": "cancel"}, partial=False
        ),
    }
    examples = ("trade with Bob", "trade add sword", "trade add 5 gold", "trade accept")
    event = SwapEvent

    def make(self, context: Context, **values: Any) -> Event:
        step = values.pop("step", "open" if "player" in values else "add")
        return SwapEvent(context.actor, step, **values)
