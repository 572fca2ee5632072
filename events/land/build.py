from typing import Annotated

from ...engine.bus import Outcome
from ...engine.world import Character, Entity, Field, Tag, World
from ...engine.world.references import Placement, Placements, Quality, Ref
from .deed import PlotAction

BUILDABLE = Tag("buildable", "It is a structure: it can be built on a plot, and demolished.", implies=("fixed",))
BUILT_FROM: Field[tuple[Placement, ...]] = Field(
    "built_from",
    (),
    Placements(Quality()),
    "The things, kinds or materials that building it uses up.",
    implies=("buildable", "fixed"),
)


class BuildEvent(PlotAction, frozen=True):
    structure: Annotated[Entity, Ref("things")]

    minutes = 30
    right = "build"

    def things(self) -> list[Entity]:
        return []

    def changes(self) -> list[Entity]:
        return [self.actor.place or self.actor]


class BuiltEvent(Outcome, frozen=True):
    actor: Character
    structure: Entity
    materials: tuple[Entity, ...]


def structures(world: World) -> dict[str, Entity]:
    """The prototype of each, by name. A thing hides the kind that has its name."""
    designs = {one.definition.key: one for section in ("kinds", "things") for one in world.section(section)}
    return {design.name: design for design in designs.values() if design[BUILDABLE]}
