from ...engine.parsing import Named
from ...engine.world import Character, Entity
from ...engine.world.traits import NPC
from ...events.land.transfer import TransferEvent
from ..guilds.join import every_guild
from .claim import PlotVerb


def everyone(actor: Character) -> dict[str, Entity]:
    """By name. Of namesakes, one who is here is meant."""
    people = sorted(actor.world.characters.values(), key=lambda one: (one.place is actor.place, -one.serial))
    return {**{one.name: one for one in people}, "me": actor, "myself": actor}


def acquaintances(actor: Character) -> dict[str, Entity]:
    """Those worth offering: a list of everyone would give away who is yet to be met."""
    known = (one for one in everyone(actor).values() if not one[NPC] or one.parent is actor.parent)
    return {one.name: one for one in sorted(known) if one is not actor and not one.has("hidden")}


def _anyone(actor: Character) -> dict[str, Entity]:
    own = {} if actor.guild is None else {"guild": actor.guild, "my guild": actor.guild}
    return everyone(actor) | own | {f"guild {name}": guild for name, guild in every_guild(actor).items()}


class TransferCommand(PlotVerb):
    """Hand the plot where you stand to a character or a guild."""

    keyword = "Transfer"
    syntax = ("plot to {recipient}",)
    phrasings = ("transfer {plot} to {recipient}", "give {plot} to {recipient}")
    slots = {
        **PlotVerb.slots,
        "recipient": Named("character or guild", lambda actor: every_guild(actor) | acquaintances(actor), _anyone),
    }
    examples = ("transfer plot to Zul", "transfer plot to Night Watch")
    event = TransferEvent
