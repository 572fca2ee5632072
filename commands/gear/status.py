from ...engine.parsing import Command
from ...events.gear.status import StatusEvent


class StatusCommand(Command):
    """Show your level, experience and condition."""

    keyword, aliases, category = "Status", ("stats", "score", "st", "whoami"), "Gear"
    examples = ("status",)
    event = StatusEvent
