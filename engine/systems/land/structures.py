"""What can be built, and from what."""

from ...world import Entity, Field, Tag, World
from ...world.references import Placement, Placements, Quality

BUILDABLE = Tag("buildable", "It is a structure: it can be built on a plot, and demolished.", implies=("fixed",))
BUILT_FROM: Field[tuple[Placement, ...]] = Field(
    "built_from",
    (),
    Placements(Quality()),
    "The things, kinds or materials that building it uses up.",
    implies=("buildable", "fixed"),
)


def structures(world: World) -> dict[str, Entity]:
    """The prototype of each, by name. A thing hides the kind that has its name."""
    designs = {one.definition.key: one for section in ("kinds", "things") for one in world.section(section)}
    return {design.name: design for design in designs.values() if design[BUILDABLE]}
