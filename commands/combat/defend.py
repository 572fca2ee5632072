from ...engine.parsing import Command
from ...events.combat.defend import BlockEvent, DodgeEvent


class BlockCommand(Command):
    """Spend a turn on guard, best with a shield. A blocked foe is open to your next blow."""

    keyword, aliases, category = "Block", ("parry", "defend"), "Fighting"
    examples = ("block",)
    event = BlockEvent


class DodgeCommand(Command):
    """Spend a turn dodging, best in light gear. A dodged foe is open to your next blow."""

    keyword, aliases, category = "Dodge", ("duck",), "Fighting"
    examples = ("dodge",)
    event = DodgeEvent
