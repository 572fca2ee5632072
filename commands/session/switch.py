from ...engine.parsing import Command, Things
from ...engine.world import Character
from ...engine.world.traits import NPC
from ...events.session.switch import SwitchEvent


def playable(actor: Character) -> list[Character]:
    return sorted((one for one in actor.world.characters.values() if not one[NPC]), key=lambda one: one.serial)


class SwitchCommand(Command):
    """Play as another character."""

    keyword, aliases, category = "Switch", ("become",), "Game"
    syntax = ("{character}", "to {character}")
    phrasings = ("play as {character}",)
    slots = {"character": Things(among=playable, what="playable character")}
    examples = ("switch to Zul",)
    event = SwitchEvent
