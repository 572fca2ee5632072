from typing import Any

from ...engine.parsing import Command, Context, Named
from ...engine.systems.land.rights import plot_of
from ...engine.world import Character
from ...events.land.claim import ClaimEvent


def _names_for_the_plot(actor: Character) -> dict[str, None]:
    plot = plot_of(actor)
    own = () if plot is None else (plot.name, plot.name.rpartition(" ")[2], "place", "building", "property")
    names = ("plot", "land", "house", *own)
    return dict.fromkeys((*names, *(f"this {name}" for name in names), "my plot"))


def _claims(actor: Character) -> dict[str, bool]:
    guilds = ("guild", "my guild", "the guild", *([actor.guild.name] if actor.guild else []))
    endings = {"": False, " for me": False, " for myself": False, **{f" for {guild}": True for guild in guilds}}
    return {plot + ending: for_guild for plot in _names_for_the_plot(actor) for ending, for_guild in endings.items()}


def _for_sale(actor: Character) -> dict[str, bool]:
    plot = plot_of(actor)
    return {} if plot is None or plot.owner.is_owned else {"plot": False}


class PlotVerb(Command):
    """A command about the plot where the actor stands, so that its "plot" slot says nothing that the event needs."""

    category = "Land"
    syntax: tuple[str, ...] = ("plot",)
    slots = {"plot": Named("plot here", {}, _names_for_the_plot, partial=False)}

    def make(self, context: Context, **values: Any) -> Any:
        values.pop("plot", None)
        return super().make(context, **values)


class ClaimCommand(Command):
    """Take the unowned plot where you stand, for yourself or the guild you lead."""

    keyword, category = "Claim", "Land"
    syntax = ("{for_guild}",)
    phrasings = ("buy|purchase {land}",)
    slots = {
        "for_guild": Named("land", {"plot": False, "plot for guild": True}, _claims, partial=False),
        "land": Named("land", _for_sale, _claims, partial=False),
    }
    examples = ("claim plot", "claim plot for guild")
    event = ClaimEvent

    def make(self, context: Context, **values: Any) -> Any:
        return ClaimEvent(context.actor, *values.values())
