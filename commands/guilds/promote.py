from ...engine.parsing import Command, Named
from ...engine.world import Character, Entity
from ...events.guilds.promote import ExpelEvent, PromoteEvent
from ..land.transfer import everyone


def _fellows(actor: Character) -> dict[str, Entity]:
    return {one.name: one for one in (actor.guild.members if actor.guild else ()) if one is not actor}


class PromoteCommand(Command):
    """Raise a member of your guild to the next rank, if your own allows."""

    keyword, category = "Promote", "Guilds"
    syntax = ("{member}",)
    slots = {"member": Named("member", _fellows, everyone)}
    examples = ("promote Zul",)
    event = PromoteEvent


class ExpelCommand(Command):
    """Turn a member out of your guild, if your rank allows."""

    keyword, category = "Expel", "Guilds"
    syntax, slots, event = PromoteCommand.syntax, PromoteCommand.slots, ExpelEvent
    examples = ("expel Zul",)
