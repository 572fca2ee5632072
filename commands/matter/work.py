from ...engine.parsing import Command, Things
from ...engine.parsing.things import Likelihood
from ...engine.systems.matter.properties import DIGS, SHARP, hardness_of
from ...engine.systems.matter.reactions import reactions_to
from ...engine.world import Character, Entity
from ...engine.world.traits import FIXED
from ...events.matter.work import BreakEvent, CutEvent, DigEvent

_AN_AXE = 6


def _yields_to(element: str) -> Likelihood:
    return lambda actor, thing: thing.section == "things" and bool(reactions_to(thing, element, _AN_AXE))


def _hard(actor: Character, thing: Entity) -> int:
    is_a_tool = not thing[FIXED] and thing.section == "things" and (hardness_of(thing) > 0 or thing[DIGS])
    return is_a_tool and 1 + (thing.parent is actor) + 2 * thing[DIGS]


class BreakCommand(Command):
    """Break something with blows."""

    keyword, aliases, category = "Break", ("shatter",), "Matter"
    syntax = ("{item}", "{item} with {tool}")
    phrasings = (
        "break down|open|through {item}",
        "smash|force|pry|prise|destroy|wreck|crack|tear|rip|chip|snap {item}",
        "force|pry|prise|smash|kick open|down|in {item}",
        "break|force|pry|prise|smash {item} open",
        "break|smash|make a hole in|through {item}",
    )
    slots = {"item": Things(_yields_to(BreakEvent.element)), "tool": Things(_hard)}
    examples = ("break door with hammer",)
    event = BreakEvent


class CutCommand(Command):
    """Cut something up with anything sharp."""

    keyword, aliases, category = "Cut", ("saw", "sever"), "Matter"
    syntax = ("{item}", "{item} with {tool}")
    phrasings = (
        "cut down|up|through {item}",
        "slice|trim|fell {item}",
        "cut a hole in|through {item}",
    )
    slots = {"item": Things(_yields_to(CutEvent.element)), "tool": Things(lambda actor, thing: thing[SHARP])}
    examples = ("cut curtain with knife",)
    event = CutEvent


class DigCommand(Command):
    """Dig through earth."""

    keyword, aliases, category = "Dig", ("tunnel",), "Matter"
    syntax = ("{item}", "{item} with {tool}")
    phrasings = (
        "dig through|into|in|up {item}",
        "clear|excavate|shovel {item}",
    )
    slots = {"item": Things(_yields_to(DigEvent.element)), "tool": Things(_hard)}
    examples = ("dig through bank with spade",)
    event = DigEvent
