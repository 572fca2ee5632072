from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity, Relation, Tag
from ...engine.world.words import key_of
from ..items.read import INSCRIPTIONS
from ..liquids.amounts import counts_as
from ..matter.properties import SHARP, hardness_of
from .tools import tool_for

LONGEST_INSCRIPTION, MOST_INSCRIPTIONS = 200, 20

MARKING = Tag("marking", "It leaves a mark that water washes off, as chalk or ink does.")


def marks(tool: Entity) -> bool:
    return counts_as(tool, MARKING.name)


def carves(tool: Entity, surface: Entity) -> bool:
    """What has no hardness of its own, such as paper or skin, would only tear."""
    return tool[SHARP] and 0 < hardness_of(surface) < hardness_of(tool) and surface.section == "things"


class WriteEvent(Action, frozen=True):
    text: str
    item: Entity
    # Left out, it is anything that the actor carries that marks, or else that carves.
    tool: Entity | None = None

    @property
    def pen(self) -> Entity | None:
        actor, item = self.actor, self.item
        marker = self.tool or tool_for(actor, lambda one: marks(one) and one is not item)
        return marker or tool_for(actor, lambda one: carves(one, item))


class WroteEvent(Outcome, frozen=True):
    actor: Character
    text: str
    item: Entity
    tool: Entity
    carved: bool


def _bears(thing: Entity, words: Entity | str) -> bool:
    wanted = f" {words if isinstance(words, str) else key_of(words.name)} "
    return any(wanted in f" {key_of(one.words).strip('.!?')} " for one in thing[INSCRIPTIONS])


BEARS = Relation("bears", _bears, "Those words, in single quotes, have been written on it.")
