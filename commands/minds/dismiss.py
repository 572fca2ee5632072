from ...engine.parsing import Command, Things
from ...engine.systems.minds.followers import FOLLOWS
from ...engine.world import Character, Entity
from ...events.minds.dismiss import DismissEvent


def follower(actor: Character, thing: Entity) -> bool:
    return thing[FOLLOWS] is actor


class DismissCommand(Command):
    """Let a follower go."""

    keyword, category = "Dismiss", "People"
    syntax = ("{person}",)
    slots = {"person": Things(follower)}
    examples = ("dismiss Zul",)
    event = DismissEvent
