from ...engine.parsing import Command
from ...events.combat.flee import FleeEvent
from ..places.go import GoCommand


class FleeCommand(Command):
    """Run from a fight, by any way out unless you name one."""

    keyword, aliases, category = "Flee", ("escape",), "Fighting"
    phrasings = ("flee|escape {direction}", "run away")
    slots = {"direction": GoCommand.slots["direction"]}
    examples = ("flee", "flee north")
    event = FleeEvent
