from ...engine.parsing import Command, Things
from ...engine.systems.minds.awareness import people_in
from ...engine.systems.notice.errands import PURSUIT
from ...engine.systems.places.ways import open_exits
from ...engine.world import Character, Entity
from ...engine.world.traits import HIDDEN
from ...events.physics.trail import TrailEvent


def _next_door(actor: Character) -> list[Entity]:
    exits = open_exits(actor).values() if actor.world[PURSUIT] else ()
    return [one for way in exits if way.to is not None for one in people_in(way.to) if not one[HIDDEN]]


class TrailCommand(Command):
    """Go after someone who is in the next place."""

    keyword, category = "Trail", "Places"
    syntax = ("{target}",)
    phrasings = ("follow|track|chase|pursue {target}", "go|run|chase after {target}")
    slots = {"target": Things(among=_next_door, what="one next door")}
    examples = ("trail deer", "follow guard")
    event = TrailEvent
