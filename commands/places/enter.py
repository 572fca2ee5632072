from ...engine.parsing import Command, Things
from ...engine.systems.places.ways import way_through
from ...engine.world import Character, Entity
from ...engine.world.traits import ENTERABLE
from ...events.places.enter import EnterEvent


def enterable(actor: Character, thing: Entity) -> bool:
    return (thing[ENTERABLE] and thing is not actor.parent) or way_through(actor, thing) is not None


class EnterCommand(Command):
    """Get in or on something, or go through a door."""

    keyword, category = "Enter", "Places"
    syntax = ("{item}",)
    phrasings = (
        "board|cross|descend|ascend {item}",
        "get|go|walk|climb|step|crawl|squeeze in|into|inside|on|onto|through|aboard {item}",
        "go|walk|head|run|ride|get|cross up|down|over|across|along {item}",
        "climb down {item}",
        "go|climb|crawl|jump out {item}",
        "sit|lie|lay on|in|at {item}",
        "stand on|in|at {item}",
        "sit|lie|lay down on|in|at {item}",
    )
    slots = {"item": Things(enterable)}
    placed_by = "item"
    implied = {"sit": {"to_rest": True}, "stand": {"to_stand": True}}
    examples = ("enter hut", "sit on bench", "cross bridge")
    event = EnterEvent
    is_told_back = True
