"""What leaves a mark, and how much can be written."""

from ...world import Entity, Relation, Tag
from ...world.words import key_of
from ..items.text import INSCRIPTIONS
from ..matter.liquids import counts_as
from ..matter.properties import SHARP, hardness_of

LONGEST_INSCRIPTION, MOST_INSCRIPTIONS = 200, 20

MARKING = Tag("marking", "It leaves a mark that water washes off, as chalk or ink does.")


def marks(tool: Entity) -> bool:
    return counts_as(tool, MARKING.name)


def carves(tool: Entity, surface: Entity) -> bool:
    """What has no hardness of its own, such as paper or skin, would only tear."""
    return tool[SHARP] and 0 < hardness_of(surface) < hardness_of(tool) and surface.section == "things"


def _bears(thing: Entity, words: Entity | str) -> bool:
    wanted = f" {words if isinstance(words, str) else key_of(words.name)} "
    return any(wanted in f" {key_of(one.words).strip('.!?')} " for one in thing[INSCRIPTIONS])


BEARS = Relation("bears", _bears, "Those words, in single quotes, have been written on it.")
