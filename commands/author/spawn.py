from ...engine.parsing import Command, Things
from ...engine.world import Character, Entity
from ...events.author.spawn import AuthorSpawnEvent


def makeable(actor: Character) -> list[Entity]:
    """A thing or character hides the kind of the same name."""
    defined = (one for section in ("kinds", "characters", "things") for one in actor.world.section(section))
    return list({one.definition.key: one for one in defined if not one.matches("location")}.values())


class AuthorSpawnCommand(Command):
    """Make a new one of any thing, character or kind."""

    keyword, category, for_authors = "Spawn", "Author", True
    syntax = ("{like}",)
    slots = {
        "like": Things(lambda actor, like: 1 + (like.definition.section != "kinds"), among=makeable, what="definition")
    }
    examples = ("spawn torch",)
    event = AuthorSpawnEvent
