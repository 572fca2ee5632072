from ...engine.parsing import Command
from ...events.land.plot import PlotEvent


class PlotCommand(Command):
    """See the owner, costs and permits of the plot where you stand, or elsewhere of your own."""

    keyword, aliases, category = "Plot", ("plots", "permits", "land"), "Land"
    phrasings = ("examine|x|inspect plot",)
    examples = ("plot",)
    event = PlotEvent
