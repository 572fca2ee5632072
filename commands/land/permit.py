from ...engine.parsing import Command, Named
from ...engine.systems.land.rights import RIGHTS
from ...events.land.permit import PermitEvent
from .transfer import acquaintances, everyone

RIGHT = Named(
    "right",
    {**{right: right for right in RIGHTS}, "do anything": "all"},
    {"all": "all", "put": "place", "drop": "place", "entry": "enter", "come in": "enter", "do everything": "all"},
)


class PermitCommand(Command):
    """Let someone enter, place, take or build on your plot."""

    keyword, aliases, category = "Permit", ("allow",), "Land"
    syntax = ("{guest} to {to}",)
    phrasings = ("let {guest} {to}",)
    slots = {"guest": Named("character", acquaintances, everyone), "to": RIGHT}
    examples = ("permit Zul to take",)
    event = PermitEvent
