from typing import Any

from ...engine.parsing import Command, Context, Things
from ...engine.parsing.command import Made
from ...engine.systems.combat.health import is_alive
from ...engine.systems.stats.afflictions import CONDITIONS
from ...engine.world import Character, Entity
from ...events.combat.attack import PunchEvent
from ...events.physics.stun import SENSELESS, StunEvent
from ..combat.attack import enemy


def _victim(actor: Character, thing: Entity) -> int:
    """Above what any blow makes of it, since the words are a blow's too."""
    return (rating := enemy(actor, thing)) and rating + 1


class StunCommand(Command):
    """Knock someone senseless: one who does not expect it, or is half beaten."""

    keyword, aliases, category = "Stun", ("subdue", "cosh", "choke"), "Fighting"
    syntax = ("{target}",)
    phrasings = ("knock|choke out {target}", "knock|choke {target} out|unconscious|senseless")
    slots = {"target": Things(_victim)}
    examples = ("stun sentry", "knock out guard")
    event = StunEvent

    def make(self, context: Context, **values: Any) -> Made:
        target = values["target"]
        is_possible = context.world.named(CONDITIONS.name, SENSELESS) is not None and is_alive(target)
        return StunEvent(context.actor, target) if is_possible else PunchEvent(context.actor, target)
