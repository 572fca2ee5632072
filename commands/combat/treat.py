from collections.abc import Mapping
from typing import Any

from ...engine.parsing import Command, Context, Named, Things
from ...engine.parsing.command import Made
from ...engine.systems.combat.dressings import DRESSING, can_bind
from ...engine.systems.combat.health import is_alive
from ...engine.systems.stats.body import WOUNDS
from ...engine.world import Character, Entity
from ...events.combat.treat import TreatEvent
from .attack import any_part


def _wounded(actor: Character, thing: Entity) -> int:
    return is_alive(thing) and bool(thing[WOUNDS]) and 1 + (thing is actor)


def _own_parts(actor: Character) -> Mapping[str, str]:
    named = {**any_part(actor), "wound": "", "wounds": ""}
    return {f"{owner}{word}": part for word, part in named.items() for owner in ("", "my ")}


class TreatCommand(Command):
    """Tend a wound, your own or another's. A bandage is quickest, and any cloth will do."""

    keyword, aliases, category = "Treat", ("bandage", "bind", "tend", "heal"), "Fighting"
    syntax = ("{target}", "{target} with|using {item}", "{part}", "{part} with|using {item}")
    phrasings = ("cure|dress {target}", "cure|dress {part}")
    slots = {
        "target": Things(_wounded),
        "part": Named("wound", lambda actor: {part: part for part in actor[WOUNDS]}, _own_parts),
        "item": Things(lambda actor, thing: thing.is_within(actor) and can_bind(thing) and 1 + thing[DRESSING]),
    }
    examples = ("treat me", "treat leg with bandage", "treat Zul")
    event = TreatEvent

    def make(self, context: Context, **values: Any) -> Made:
        return super().make(context, **{"target": context.actor, **values})
