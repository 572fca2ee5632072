"""What the verbs of land have in common."""

from typing import ClassVar

from ...engine.bus import Action, Chore
from ...engine.systems.land.rights import plot_of
from ...engine.world import Entity, Location


class PlotAction(Action, frozen=True):
    """A deed about the plot where the actor stands. Those it names need not be there."""

    reach = None
    right: ClassVar[str | None] = None

    @property
    def plot(self) -> Location:
        """The nearest plot around the actor. A check sees to it that there is one."""
        plot = plot_of(self.actor)
        assert plot is not None
        return plot


class OwnerAction(PlotAction, frozen=True):
    """One that only the plot's owner may do, or the leader of the guild that owns it."""

    # The right of a guild's rank that also allows it, if any does.
    rank_right: ClassVar[str] = ""


class HandOverChore(Chore[None], frozen=True):
    """The last owner's permits and bar end with its title."""

    plot: Location
    holder: Entity | None
