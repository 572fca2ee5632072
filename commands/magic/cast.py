from typing import Any

from msgspec.structs import replace

from ...engine.narration import Message
from ...engine.parsing import Command, Context, Named, Number, Things
from ...engine.parsing.command import Made
from ...engine.parsing.slots import Choice, Unclear
from ...engine.systems.magic.spells import CALLED, SPELLS, highest_power, spells_of
from ...engine.world import Character, Entity
from ...events.magic.cast import CastEvent
from ..combat.attack import enemy


def _all_spells(actor: Character) -> dict[str, Entity]:
    """A spell's own name outranks another's alias."""
    spells = actor.world.section(SPELLS.name)
    return {name: spell for spell in spells for name in spell[CALLED]} | {spell.name: spell for spell in spells}


_SPELL = Named("spell", lambda actor: {spell.name: spell for spell in spells_of(actor)}, _all_spells)


def _mark(actor: Character, thing: Entity) -> int:
    return 1 + enemy(actor, thing)


class CastCommand(Command):
    """Cast a spell or use a power. More power costs more mana."""

    keyword, aliases, category = "Cast", ("invoke",), "Magic"
    syntax = (
        "{spell}",
        "{spell} at|on {target}",
        "{spell} with|at power {power}",
        "{spell} at|on {target} with|at power {power}",
        "{spell} with|at power {power} at|on {target}",
    )
    phrasings = (
        "use {spell}",
        "use {spell} at|on {target}",
        "cast {spell} at|on {target} power {power}",
        "cast {spell} at|on {target} with|at {full} power",
        "cast {spell} with|at {full} power",
        "zap|blast|shock|attack|hit|burn|melt|light|freeze|heal {target} with|using {spell}",
    )
    slots = {
        "spell": _SPELL,
        "target": Things(_mark),
        "power": Number(1, 2, 3),
        "full": Named("power", {"full": 0}, {"maximum": 0, "max": 0}),
    }
    examples = ("cast flame at rat", "cast flame at stove with power 2", "invoke battle cry")
    event = CastEvent
    choose = Message("Choose what to cast {name} at")

    def make(self, context: Context, **values: Any) -> Made:
        if values.pop("full", None) is not None:
            values["power"] = highest_power(values["spell"])
        cast = CastEvent(context.actor, **values)
        if cast.aimed_at is not None or cast.spell not in spells_of(cast.actor):
            return cast
        choices = [Choice(label, replace(cast, target=one)) for label, one in self.slots["target"].choices(context)]
        if choices:
            raise Unclear(self.choose(name=cast.spell.name), choices)
        return cast
