from ...engine.bus import Action, Outcome
from ...engine.world import Character, Effects, Entity, Field, Tag
from ...engine.world.references import Do
from .amounts import LITRE

MOUTHFUL = LITRE // 4

DRUNK: Field[Effects | None] = Field(
    "drunk", None, Do("dose"), "What drinking it does. `dose` is 1 for a neat mouthful.", on="liquids"
)
UNDRINKABLE = Tag("undrinkable", "Nobody will drink what is mostly this.", on="liquids")


class DrinkEvent(Action, frozen=True):
    vessel: Entity


class DrankEvent(Outcome, frozen=True):
    """`liquid` is what most of it was."""

    actor: Character
    vessel: Entity
    liquid: Entity
