from typing import Any

from ...engine.bus import Event
from ...engine.parsing import Command, Context, FreeText, Things
from ...engine.world import Character, Entity
from ...engine.world.traits import FIXED
from ...events.space.search import SearchEvent


def hiding_place(actor: Character, thing: Entity) -> int:
    """By its looks alone, so that the choices give nothing away."""
    return thing.section == "things" and 1 + thing[FIXED]


class SearchCommand(Command):
    """Look for hidden things, here or in something."""

    keyword, aliases, category = "Search", ("rummage",), "Places"
    syntax = ("", "{item}", "in|through|under|behind {item}")
    phrasings = (
        "search here|around|room|area",
        "search the room|area",
        "look|l|peek under|beneath|behind {item}",
        "look|search|hunt for {what}",
        "search {item} for {what}",
        "check for {what}",
    )
    slots = {"item": Things(hiding_place), "what": FreeText("thing to look for")}
    placed_by = "item"
    examples = ("search", "search straw")
    event = SearchEvent

    def make(self, context: Context, **values: Any) -> Event:
        """A search finds whatever is there, so what is hoped for makes no difference."""
        return SearchEvent(context.actor, values.get("item"))
