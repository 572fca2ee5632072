from typing import Any

from ...engine.parsing import Context, Named, Number, Retype, Things
from ...engine.parsing.command import Made
from ...engine.systems.company.parties import INVITED_BY
from ...engine.systems.company.trades import would_be_partner
from ...engine.world import Character
from ...events.company.party import PartyEvent
from ...events.company.swap import SwapEvent
from .base import PLAYER, SharedCommand

_FORMS = ("with {player}", "{player}", "add|offer {gold} gold|coins|coin", "add|offer {item}", "{step}")


class SwapCommand(SharedCommand):
    """Trade with another player. Each adds things and gold, and nothing changes hands until both accept."""

    keyword, aliases = "Swap", ("accept",)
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

    def make(self, context: Context, **values: Any) -> Made:
        step = values.pop("step", "open" if "player" in values else "add")
        return SwapEvent(context.actor, step, **values)

    def default(self, context: Context) -> Made:
        """A bare "accept" is for whatever has been asked."""
        actor = context.actor
        if would_be_partner(actor) is not None:
            return SwapEvent(actor, "accept")
        inviters = [one for one in actor[INVITED_BY] if isinstance(one, Character)]
        return PartyEvent(actor, "join", min(inviters)) if inviters else Retype("agree")
