"""The exits that words other than a direction stand for: "the stairs", "the inn", "outside"."""

from collections.abc import Callable
from typing import Any

from ...world import Character, Entity, Exit, Field, Location
from ...world.location import OPPOSITES, Direction
from ...world.reading import Idle, Reader
from ...world.traits import ALIASES, FIXED
from ...world.words import quote, suggest
from ..talk.small_talk import IDIOMS
from ..time.calendar import OUTDOORS


class _Way(Direction):
    def read(self, raw: Any, reader: Reader) -> Any:
        word = super().read(raw, reader)
        if isinstance(word, str) and word not in OPPOSITES:
            reader.last(lambda: _refuse_a_slip(word, reader))
        return word


def _refuse_a_slip(word: str, reader: Reader) -> None:
    """Any other word may be of an exit that play makes."""
    exits = (pair for place in reader.world.section("locations") for pair in place[Location.exits].items())
    if (hint := suggest(word, OPPOSITES)) and not any(word in (name, way.back) for name, way in exits):
        raise Idle(f"No exit goes {quote(word)}.{hint}")


LEADS = Field("leads", "", _Way(), "The exit that is taken by entering, climbing, crossing or following it.")


def open_exits(actor: Character) -> dict[str, Exit]:
    place = actor.place
    exits = place.ways(actor) if isinstance(place, Location) else {}
    return {name: way for name, way in exits.items() if way.is_apparent}


def _only(actor: Character, suits: Callable[[Exit], object]) -> str | None:
    found = [name for name, way in open_exits(actor).items() if suits(way)]
    return found[0] if len(found) == 1 else None


def way_through(actor: Character, thing: Entity) -> str | None:
    """That of a door, of what `leads` somewhere, or of a fixture that is named after the place next door."""
    place = actor.place
    for name, way in place.ways(actor).items() if isinstance(place, Location) else ():
        if way.door is thing:
            return name
    if thing[LEADS] or not thing[FIXED]:
        return thing[LEADS] or None
    return _only(actor, lambda way: way.to is not None and _is_named_after(thing, way.to))


def _is_named_after(thing: Entity, place: Entity) -> bool:
    return any(f" {name}".endswith(f" {thing.name.lower()}") for name in map(str.lower, (place.name, *place[ALIASES])))


def way_to(actor: Character, place: Entity) -> str | None:
    return next((name for name, way in open_exits(actor).items() if way.to is place), None)


def way_out(actor: Character) -> str | None:
    """The only exit, or else the only one from indoors to the open air."""
    is_indoors = actor.place is not None and not actor.place[OUTDOORS]
    only = _only(actor, bool)
    if actor.world[IDIOMS] and not is_indoors:
        return only if only != way_in(actor) else None
    return only or _only(actor, lambda way: is_indoors and way.to is not None and way.to[OUTDOORS])


def way_in(actor: Character) -> str | None:
    """The only place under a roof that is next to this one in the open air; with idioms, else the only door."""
    exits = open_exits(actor) if actor.place is not None and actor.place[OUTDOORS] else {}
    inside = {way.to: name for name, way in reversed(exits.items()) if way.to is not None and not way.to[OUTDOORS]}
    if len(inside) == 1:
        return next(iter(inside.values()))
    return _only(actor, lambda way: way.door and way.to and not way.to[OUTDOORS]) if actor.world[IDIOMS] else None
