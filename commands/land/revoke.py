from ...engine.parsing import Command, Named
from ...engine.systems.land.rights import PERMITS, plot_of
from ...engine.world import Character, Entity
from ...events.land.revoke import RevokeEvent
from .permit import RIGHT
from .transfer import everyone


def guests(actor: Character) -> dict[str, Entity]:
    plot = plot_of(actor)
    return {} if plot is None else {guest.name: guest for guest in plot[PERMITS] if guest.exists}


class RevokeCommand(Command):
    """Take back someone's permits on your plot, or just one of them."""

    keyword, category = "Revoke", "Land"
    syntax = ("{guest}", "{guest} to {to}")
    phrasings = ("revoke {to} from|for {guest}", "revoke {guest} {to}", "forbid {guest} to {to}")
    slots = {"guest": Named("guest", guests, everyone), "to": RIGHT}
    examples = ("revoke Zul", "revoke take from Zul")
    event = RevokeEvent
