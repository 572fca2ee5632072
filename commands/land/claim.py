from typing import Any

from ...engine.parsing import Command, Context, Named
from ...engine.world import Character
from ...events.land.claim import ClaimEvent
from ...events.land.rights import plot_of

LAND = "plot|land|house"


def _this_plot(actor: Character) -> dict[str, None]:
    plot = plot_of(actor)
    names = ("land", "house", "this plot", "this land", "my plot", *([plot.name] if plot else []))
    return dict.fromkeys(names)


def _claimants(actor: Character) -> dict[str, bool]:
    return {"my guild": True, "me": False, "myself": False, **({actor.guild.name: True} if actor.guild else {})}


# The word "plot", or another name for the one where the actor stands.
THIS_PLOT = Named("plot", {"plot": None}, _this_plot, partial=False)


class PlotVerb(Command):
    """A command whose "plot" slot says nothing that its event needs."""

    category = "Land"

    def make(self, context: Context, **values: Any) -> Any:
        values.pop("plot", None)
        return super().make(context, **values)


class ClaimCommand(PlotVerb):
    """Take the unowned plot where you stand, for yourself or the guild you lead."""

    keyword = "Claim"
    syntax = ("{plot}", "{plot} for {for_guild}")
    phrasings = ("claim for {for_guild}", f"buy|purchase {LAND}", f"buy {LAND} for {{for_guild}}")
    slots = {"plot": THIS_PLOT, "for_guild": Named("claimant", {"guild": True}, _claimants)}
    examples = ("claim plot", "claim plot for guild")
    event = ClaimEvent
