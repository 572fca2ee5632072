from typing import Any

from ...engine.bus import Event
from ...engine.parsing import Command, Context, FreeText
from ...engine.world.words import key_of
from ...events.session.save import SaveEvent


def read_name(text: str) -> tuple[str, bool]:
    """The name of a save, and whether "anyway" follows it."""
    words = key_of(text).removesuffix(".")
    name = words.removesuffix(" anyway")
    return name.strip('"“” '), name != words


class SaveCommand(Command):
    """Keep a copy of the game under a name, to come back to with Load."""

    keyword, category, greedy = "Save", "Game", True
    syntax = ("{name}",)
    phrasings = ("save as {name}", "save game as {name}")
    slots = {"name": FreeText("name")}
    examples = ("save before the troll", "save before the troll anyway")
    event = SaveEvent

    def make(self, context: Context, **values: Any) -> Event:
        return SaveEvent(context.actor, *read_name(values["name"]))
