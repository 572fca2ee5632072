"""Where a guild is at home, and what each has put into its treasury."""

from collections.abc import Mapping

from ...world import Character, Entity, Field, Location
from ...world.guild import GUILD
from ...world.references import Ref
from ..land.homes import HOME_ADVANTAGE
from ..land.rights import holder_of, plot_of, plots_held

HALL: Field[Location | None] = Field(
    "hall", None, Ref("locations"), "Its hall, besides any plot that it owns.", on="guilds"
)
# Gold put in, less gold taken out.
DUES: Field[Mapping[Entity, int]] = Field("dues", {}, on="characters")


def halls_of(guild: Entity) -> list[Location]:
    return [*filter(None, [guild[HALL]]), *plots_held(guild.world, guild)]


def is_in_hall(one: Entity, guild: Entity | None) -> bool:
    if guild is None:
        return False
    hall, plot = guild[HALL], plot_of(one)
    return (hall is not None and one.is_within(hall)) or (plot is not None and holder_of(plot) is guild)


def home_advantage(one: Entity) -> float:
    """How many times better it rests, crafts and grows things where it is."""
    factor = one.world[HOME_ADVANTAGE]
    if factor == 1 or not isinstance(one, Character):
        return 1
    plot = plot_of(one)
    return factor if is_in_hall(one, one[GUILD]) or (plot is not None and holder_of(plot) is one) else 1
