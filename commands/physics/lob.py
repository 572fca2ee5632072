from typing import Any

from ...engine.parsing import Command, Context, Things
from ...engine.parsing.command import Made
from ...engine.systems.matter.contact import open_ways
from ...engine.systems.matter.liquids import LIQUID
from ...engine.systems.minds.awareness import people_in
from ...engine.systems.notice.errands import in_sight_beyond
from ...engine.systems.places.ways import way_through, way_to
from ...engine.world import Character, Entity
from ...engine.world.traits import HIDDEN
from ...events.liquids.pour import PourEvent
from ...events.physics.lob import LobEvent
from ..items.drop import carried
from ..places.go import GoCommand


def _next_door(actor: Character) -> list[Entity]:
    people = [one for _, to in open_ways(actor.place or actor) for one in people_in(to) if not one[HIDDEN]]
    return list(dict.fromkeys((*people, *in_sight_beyond(actor))))


def _bombs(actor: Character) -> list[Entity]:
    return [one for one in actor.contents if one.has("bursting")]


class LobCommand(Command):
    """Throw something through an exit, or at someone in the next place."""

    keyword, category = "Lob", "Things"
    syntax = ("{item} {direction}",)
    phrasings = (
        "throw|hurl|toss|fling {item} {direction}",
        "throw|hurl|toss|fling {item} to|towards {direction}",
        "throw|hurl|toss|fling|lob {item} {direction} at|on|onto|into {someone}",
        "drop {item} down",
        "throw|hurl|toss|fling|use {bomb}",
        "throw|hurl|toss|fling|smash {item} on|at|to the ground|floor",
        "throw|hurl|toss|fling|smash {item} on|at|to ground|floor",
        "throw|hurl|toss|fling|lob|drop {item} at|on|onto|to {someone}",
        "throw|hurl|toss|fling|lob|drop {item} down at|on|onto|to|into {someone}",
        "throw|hurl|toss|fling|lob {item} into {someone}",
        "throw|hurl|toss|fling|lob|drop {item} at|on|onto|to {someone} below",
        "push|shove|roll|tip|kick {item} on|onto {someone}",
        "throw|hurl|toss|fling|lob {item} through|over|to|near|across {target}",
        "throw|toss|fling {cloth} in|into|at {target} eyes|face",
        "throw|hurl|toss|fling {cloth} on|onto {target}",
        "throw|hurl|toss|fling|lob {item} out of {target}",
    )
    slots = {
        "item": Things(carried),
        "direction": GoCommand.slots["direction"],
        "someone": Things(among=_next_door, what="one next door"),
        "target": Things(),
        "bomb": Things(among=_bombs),
        "cloth": Things(lambda actor, thing: not thing[LIQUID] and 2 * carried(actor, thing)),
    }
    examples = ("lob stone north", "throw meat east", "drop rock on bandit")
    event = LobEvent

    def make(self, context: Context, **values: Any) -> Made:
        actor, target = context.actor, values.get("someone") or values.get("target")
        if "cloth" in values:
            return (
                PourEvent(actor, values["cloth"], target)
                if values["cloth"][LIQUID]
                else LobEvent(actor, values["cloth"], "", target)
            )
        if target is None:
            return LobEvent(actor, values.get("bomb") or values["item"], values.get("direction", "down"))
        if "someone" in values:
            return LobEvent(actor, values["item"], way_to(actor, target.place) or "", target)
        direction = way_through(actor, target)
        return LobEvent(actor, values["item"], direction or "", None if direction else target)
