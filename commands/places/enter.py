from ...engine.parsing import Command, Things
from ...engine.world import Character, Entity
from ...engine.world.perception import doors
from ...engine.world.traits import ENTERABLE
from ...events.places.enter import EnterEvent


def enterable(actor: Character, thing: Entity) -> bool:
    return (thing[ENTERABLE] and thing is not actor.parent) or thing in doors(actor.place or actor)


class EnterCommand(Command):
    """Get in or on something, or go through a door."""

    keyword, category = "Enter", "Places"
    syntax = ("{item}",)
    phrasings = (
        "get|go|climb|step in|into|inside|on|onto|through {item}",
        "sit|lie|stand on|in|at {item}",
        "sit|lie down on|in|at {item}",
    )
    slots = {"item": Things(enterable)}
    examples = ("enter hut", "sit on bench")
    event = EnterEvent
