from typing import Any

from ...engine.bus import Event
from ...engine.parsing import Command, Context, FreeText
from ...events.guilds.found import FoundEvent


class FoundCommand(Command):
    """Start a guild of your own, and lead it."""

    keyword, category = "Found", "Guilds"
    syntax = ("{name}",)
    phrasings = ("found|create|start guild {name}", "found|create|start a guild called|named {name}", "found guild")
    slots = {"name": FreeText("name of the guild")}
    examples = ("found Lamplighters",)
    event = FoundEvent

    def make(self, context: Context, **values: Any) -> Event:
        return FoundEvent(context.actor, values.get("name", "").strip('"“”'))
