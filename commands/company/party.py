from typing import Any

from ...engine.bus import Event
from ...engine.parsing import Context, Named
from ...events.company.party import PartyEvent
from .base import PLAYER, SharedCommand

_STEPS = {word: word for word in ("invite", "join", "kick")}


class PartyCommand(SharedCommand):
    """See your party, or invite, join, kick or leave. It follows its leader, and shares experience and quests."""

    keyword, aliases = "Party", ("group",)
    syntax = ("", "{step} {player}", "{leave}")
    phrasings = ("invite {player}", "join|follow {leader}", "{leave} party|group")
    slots = {
        "step": Named("step", _STEPS, partial=False),
        "leave": Named("step", {"leave": "leave"}, partial=False),
        "player": PLAYER,
        "leader": PLAYER,
    }
    examples = ("party invite Bob", "party join Ann", "party leave")
    event = PartyEvent

    def make(self, context: Context, **values: Any) -> Event:
        implied = "join" if "leader" in values else "invite" if "player" in values else ""
        step = values.get("step") or values.get("leave") or implied
        return PartyEvent(context.actor, step, values.get("player") or values.get("leader"))
