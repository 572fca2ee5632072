from typing import Any

from ...engine.bus import Event, Message
from ...engine.parsing import Command, Context, FreeText, Named, Unclear
from ...engine.parsing.tokens import Line
from ...engine.world.character import SHORTHANDS
from ...engine.world.words import quote
from ...events.session.alias import AliasEvent


class AliasCommand(Command):
    """Make a word of your own stand for commands. What you type after it is kept."""

    keyword, category, greedy = "Alias", "Game", True
    syntax = ("", "{meaning}")
    phrasings = ("unalias {name}",)
    slots = {
        "meaning": FreeText("word and what it stands for"),
        "name": Named("alias", lambda actor: {name: name for name in actor[SHORTHANDS]}),
    }
    examples = ("alias loot take all from", "alias home = south. west", "unalias home")
    event = AliasEvent
    half_given = Message('Give a word and then what it stands for, as in "alias k take key"')
    reserved = Message("{word} is the keyword of a command, and must keep its meaning")

    def make(self, context: Context, **values: Any) -> Event:
        if "meaning" not in values:
            return AliasEvent(context.actor, values.get("name", ""))
        line = Line(values["meaning"])
        text = line.span(1 + (line.words[1:2] == ("=",))).text
        if not text or not line.words[0][0].isalpha():
            raise Unclear(self.half_given())
        if line.words[0] in (*context.world.vocabulary.keywords, "unalias"):
            raise Unclear(self.reserved(word=quote(line.words[0])))
        return AliasEvent(context.actor, line.words[0], text)
