from typing import Any

from ...engine.bus import Event, Message
from ...engine.parsing import Command, Context, FreeText, Unclear
from ...engine.systems.talk.small_talk import IDIOMS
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

    a_thing = Message('You see no way to save the {words} just now. To save the game, leave out the "the"')

    def make(self, context: Context, **values: Any) -> Event:
        first, _, rest = key_of(values["name"]).partition(" ")
        if first == "the" and rest not in ("", "game") and context.world[IDIOMS]:
            raise Unclear(self.a_thing(words=rest))
        return SaveEvent(context.actor, *read_name(values["name"]))
