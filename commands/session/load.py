from typing import Any

from ...engine.bus import Event
from ...engine.narration import Message
from ...engine.parsing import Command, Context, FreeText, Things
from ...engine.parsing.elsewhere import anywhere
from ...engine.parsing.slots import Choice, Match, Miss
from ...engine.parsing.tokens import Span
from ...engine.store.saving import Keeper
from ...engine.systems.talk.small_talk import IDIOMS
from ...engine.world.words import quote
from ...events.session.load import LoadEvent
from .save import read_name

_WITH = frozenset(("with", "in", "into", "on", "onto"))


class _SaveName(FreeText):
    is_open = False
    no_save = Message("{words} is no saved game")

    def match(self, context: Context, span: Span) -> Match | Miss:
        """To load a gun is no request for a save."""
        is_a_thing = isinstance(found := Things().match(context, span), Match)
        name = span.before(next(iter(span.find(_WITH)), 0) or len(span.words))
        is_a_thing |= context.world[IDIOMS] and bool(anywhere(context, name.words))
        if is_a_thing and read_name(span.text)[0] not in dict(self.choices(context)):
            return found if isinstance(found, Miss) else Miss(self.no_save(words=quote(span.text)), span.start)
        return super().match(context, span)

    def choices(self, context: Context) -> list[Choice]:
        keeper = context.services.get(Keeper)
        return [Choice(name, name) for name in keeper.shelf.names()] if keeper else []


class LoadCommand(Command):
    """Go back to a game that you saved under a name."""

    keyword, aliases, category, greedy = "Load", ("restore",), "Game", True
    syntax = ("{name}",)
    slots = {"name": _SaveName("saved game")}
    examples = ("load before the troll", "load before the troll anyway")
    event = LoadEvent

    def make(self, context: Context, **values: Any) -> Event:
        return LoadEvent(context.actor, *read_name(values["name"]))
