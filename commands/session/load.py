from typing import Any

from ...engine.bus import Event
from ...engine.parsing import Command, Context, FreeText
from ...engine.parsing.slots import Choice
from ...engine.store.saving import Keeper
from ...events.session.load import LoadEvent
from .save import read_name


class _SaveName(FreeText):
    is_open = False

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
