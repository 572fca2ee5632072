from typing import Any

from ...engine.bus import Event
from ...engine.parsing import Command, Context, Things
from ...engine.systems.items.looks import LOOKS
from ...engine.world import Character, Entity
from ...engine.world.perception import visible
from ...events.author.inspect import AuthorInspectEvent


def everything(actor: Character) -> list[Entity]:
    """What is in view, and one of each other name that the packs define."""
    world, seen = actor.world, visible(actor)
    names = {thing.definition.key for thing in seen}
    defined = (one for section in world.definitions for one in world.section(section))
    far = {one.definition.key: one for one in defined if one.section == "records" or one.definition.section == "kinds"}
    # A kind that is there only because a thing is named for it must not hide that thing.
    words = {word for one in world.section("things") for word in one.definition.key.split()}
    far = {key: one for key, one in far.items() if key not in words or one[LOOKS] is None}
    for section in ("things", "characters", "guilds", "locations"):
        far |= {one.definition.key: world.nearest(one, None) for one in world.section(section)}
    return [*seen, *(one for key, one in far.items() if key not in names)]


class AuthorInspectCommand(Command):
    """Show where each value of a thing, place or kind comes from."""

    keyword, category, for_authors = "Inspect", "Author", True
    syntax = ("{thing}",)
    phrasings = ("inspect world|game|variables",)
    slots = {
        "thing": Things(
            lambda actor, thing: 1 + thing.exists + (thing.place is actor.place), among=everything, what="definition"
        )
    }
    examples = ("inspect lamp",)
    event = AuthorInspectEvent

    def make(self, context: Context, **values: Any) -> Event:
        return AuthorInspectEvent(context.actor, values.get("thing", context.world.root))
