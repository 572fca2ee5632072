from ...engine.parsing import Command, Things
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
    phrasings = ("search here|around|room|area", "search the room|area", "look|l|peek under|beneath|behind {item}")
    slots = {"item": Things(hiding_place)}
    examples = ("search", "search straw")
    event = SearchEvent
