from typing import Any

from ...engine.bus import Event, Message
from ...engine.parsing import Choice, Command, Context, Named, Unclear
from ...engine.world import Character, Entity
from ...events.guilds.leave import LeaveEvent
from ...events.places.exit import ExitEvent
from ..places.exit import ExitCommand


def own_guild(actor: Character) -> dict[str, Entity]:
    return {} if actor.guild is None else {actor.guild.name: actor.guild}


def _leavable(actor: Character) -> dict[str, str]:
    return {word: word for word in ("guild", "here") if actor.guild is not None or word == "here"}


class LeaveCommand(Command):
    """Leave your guild, or this place."""

    keyword, aliases, category = "Leave", ("resign",), "Guilds"
    syntax = ("{what}",)
    phrasings = ("leave", "leave|quit my|the {what}", "quit {what}", "leave {guild}", "resign from {guild}")
    slots = {
        "what": Named("", _leavable, {"guild": "guild"}, partial=False),
        "guild": Named("guild of yours", own_guild, partial=False),
    }
    examples = ("leave guild",)
    event = LeaveEvent

    which = Message("Choose what to leave")

    def make(self, context: Context, **values: Any) -> Event:
        """Alone, it offers its choices to a member. Anyone else can only mean to go out."""
        actor = context.actor
        if not values and actor.guild is not None:
            raise Unclear(self.which(), [Choice("guild", LeaveEvent(actor)), Choice("here", ExitEvent(actor))])
        return LeaveEvent(actor) if values and values.get("what") != "here" else ExitCommand().make(context)
