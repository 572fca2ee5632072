"""Who may do what on a plot."""

from collections.abc import Iterator, Mapping

from ...world import Character, Entity, Field, Guild, Location, PlotOwner, PlotOwnerType, Relation, Tag, World
from ...world.location import DAMAGED as DAMAGED
from ...world.location import PLOT
from ...world.perception import beyond
from ...world.references import Ref
from ...world.shapes import Choice, Many, Table

RIGHTS = ("enter", "place", "take", "build")

PERMITS: Field[Mapping[Entity, tuple[str, ...]]] = Field(
    "permits",
    {},
    Table(Many(Choice.of(*RIGHTS)), Ref("characters")),
    "What its owner lets each character do on this plot.",
    on="locations",
)
BARRED = Tag("barred", "Its owner keeps out whoever has no permit to enter.", on="locations")


def plots_around(entity: Entity | None) -> Iterator[Location]:
    """The plots that it is, or is in, the nearest first."""
    while entity is not None:
        if isinstance(entity, Location) and entity[PLOT]:
            yield entity
        entity = entity.parent


def plot_of(entity: Entity | None) -> Location | None:
    return next(plots_around(entity), None)


def owner_for(holder: Entity) -> PlotOwner:
    return (PlotOwner.for_guild if isinstance(holder, Guild) else PlotOwner.for_character)(holder.id)


def holder_of(plot: Location) -> Character | Guild | None:
    """None if nobody owns it, or its owner is no more."""
    owner, world = plot.owner, plot.world
    return world.guilds.get(owner.id) if owner.type is PlotOwnerType.GUILD else world.characters.get(owner.id)


def steward_of(plot: Location) -> Character | None:
    """Who speaks for it: its owner, or the leader of the guild that owns it."""
    holder = holder_of(plot)
    return holder.leader if isinstance(holder, Guild) else holder


def plots_held(world: World, holder: Entity) -> list[Location]:
    owner = owner_for(holder)
    return [place for place in world.section("locations") if isinstance(place, Location) and place.owner == owner]


def is_at_home(character: Entity, plot: Entity | str) -> bool:
    """Whether the plot is the character's own, or its guild's."""
    if not isinstance(plot, Location) or not isinstance(character, Character):
        return False
    return any(holder is not None and plot.owner == owner_for(holder) for holder in (character, character.guild))


def forbidding_plot(character: Entity, right: str, entity: Entity) -> Location | None:
    """The plot that denies a character this right over an entity, if any does."""
    if entity is character or entity.is_within(character):
        return None
    for side in _sides(entity):
        for plot in plots_around(side):
            if not _grants(plot, character, right, entity):
                return plot
            # The nearest owner decides; an unowned plot leaves that to the one around it.
            if plot.owner.is_owned:
                break
    return None


def may(character: Entity, right: str, entity: Entity) -> bool:
    """Whether the plots give a character one of the `RIGHTS` over a place, or over something that is in one."""
    return forbidding_plot(character, right, entity) is None


def _sides(entity: Entity) -> list[Entity]:
    """A door is on the land at both ends of its exit."""
    return [entity, *beyond(entity, entity.parent)]


def _grants(plot: Location, character: Entity, right: str, entity: Entity) -> bool:
    if plot[DAMAGED]:
        return right == "enter"
    if not plot.owner.is_owned:
        return right != "build"
    if right in plot[PERMITS].get(character, ()) or is_at_home(character, plot):
        return True
    if right != "enter":
        return False
    # Whoever is inside when the plot is barred must still be able to find the way out.
    return not plot[BARRED] or (character.is_within(plot) and not entity.has("enterable"))


OWNS_PLOT = Relation("owns", is_at_home, "That plot is the character's, or its guild's.")
