from ...engine.parsing import Command, Named
from ...events.places.map import MapEvent


class MapCommand(Command):
    """Show the places that you have explored, and the ways that you have not."""

    keyword, aliases, category = "Map", ("m",), "Places"
    phrasings = ("map|m {whole}", "places|rooms")
    slots = {"whole": Named("kind of map", {"all": True})}
    examples = ("map", "map all")
    event = MapEvent
