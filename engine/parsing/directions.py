"""The words for directions."""

from ..world import Character, Location
from ..world.location import OPPOSITES, SHORT_DIRECTIONS

_OTHER_WORDS = {"upstairs": "up", "downstairs": "down", "indoors": "in", "outdoors": "out"}
_OTHER_WORDS |= {"aloft": "up", "below": "down"}
_LONG_FORMS = {f"{way}{ending}": way for way in OPPOSITES for ending in ("ward", "wards")}
_IN_TWO = {f"{way[:5]}{gap}{way[5:]}": way for way in OPPOSITES if way[5:] for gap in " -"}
_COMPASS = {**{way: way for way in OPPOSITES}, **SHORT_DIRECTIONS, **_OTHER_WORDS, **_LONG_FORMS, **_IN_TWO}
# Each group is one direction, by whichever of its words the place has an exit of. A ship is taken to point north.
_ABOARD = (
    ("fore", "forward", "forwards", "ahead", "f", "north"),
    ("aft", "astern", "a", "south"),
    ("port", "p", "west"),
    ("starboard", "sb", "east"),
)


def any_direction(actor: Character) -> dict[str, str]:
    """Each word that names a direction here, with the name of its exit."""
    place = actor.place
    exits = place.exits if isinstance(place, Location) else {}
    words = {word: next((one for one in group if one in exits), group[0]) for group in _ABOARD for word in group}
    return words | _COMPASS | {name: name for name in exits}
