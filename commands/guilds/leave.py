from typing import Any

from ...engine.bus import Event
from ...engine.parsing import Command, Context, Named
from ...engine.world import Character, Entity
from ...events.guilds.leave import LeaveEvent
from ...events.places.exit import ExitEvent


def own_guild(actor: Character) -> dict[str, Entity]:
    return {} if actor.guild is None else {actor.guild.name: actor.guild}


def _leavable(actor: Character) -> dict[str, str]:
    return {word: word for word in ("guild", "here") if actor.guild is not None or word == "here"}


class LeaveCommand(Command):
    """Leave your guild, or this place."""

    keyword, aliases, category = "Leave", ("resign",), "Guilds"
    syntax = ("{what}",)
    phrasings = ("leave|quit my|the guild", "quit guild", "leave {guild}", "resign from {guild}")
    slots = {
        "what": Named("", _leavable, {"guild": "guild"}, partial=False),
        "guild": Named("guild of yours", own_guild, partial=False),
    }
    examples = ("leave guild",)
    event = LeaveEvent

    def make(self, context: Context, **values: Any) -> Event:
        return (ExitEvent if values.get("what") == "here" else LeaveEvent)(context.actor)
