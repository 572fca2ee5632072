from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity
from ...engine.world.perception import barrier, visible
from ...engine.world.traits import BURNING
from ..items.take import carrier_of
from .fire import KINDLES


class BurnEvent(Action, frozen=True):
    """With no `tool`, the nearest flame is used."""

    item: Entity
    tool: Entity | None = None

    def changes(self) -> list[Entity]:
        return [self.item]


class KindledEvent(Outcome, frozen=True):
    """A flame has been put to a thing, which may or may not take."""

    actor: Character
    item: Entity
    tool: Entity


class UnaffectedEvent(Outcome, frozen=True):
    """What the actor did to a thing has changed nothing."""

    actor: Character
    item: Entity


def is_flame(thing: Entity) -> bool:
    return thing[BURNING] or thing[KINDLES]


def to_hand_for(actor: Character, item: Entity) -> list[Entity]:
    """What the actor could use on an item without opening or asking for anything: its own things first."""
    near = [one for one in visible(actor) if one.section == "things" and one is not item]
    free = [one for one in near if carrier_of(one) in (None, actor) and barrier(actor, one) is None]
    return sorted(free, key=lambda one: not one.is_within(actor))
