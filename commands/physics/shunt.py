from typing import Any

from ...engine.parsing import Command, Context, Retype, Things
from ...engine.parsing.command import Made
from ...engine.systems.physics.terrain import TERRAIN
from ...engine.systems.places.ways import open_exits, way_to
from ...engine.world import Character, Entity
from ...engine.world.perception import visible


def _neighbours(actor: Character) -> list[Entity]:
    return [way.to for way in open_exits(actor).values() if way.to is not None] if actor.world[TERRAIN] else []


def _loose(actor: Character) -> list[Entity]:
    return [one for one in visible(actor) if one is not actor] if actor.world[TERRAIN] else []


class ShuntCommand(Command):
    """Push, drag or throw something into the next place, by its name."""

    keyword, category = "Shunt", "Things"
    syntax = ("{item} to|into {place}",)
    phrasings = (
        "push|shove|roll|move|kick {item} to|into|in|towards {place}",
        "drag|pull|haul|lead|carry {load} to|into|in|towards {place}",
        "throw|toss|hurl {missile} to|into|in {place}",
        "kick {item} at|into|onto|towards {target}",
        "push|pull|drag|move {item} away from {brace}",
        "push|pull|drag|move {item} away|aside",
    )
    slots = {
        **dict.fromkeys(("item", "load", "missile", "target", "brace"), Things(among=_loose, what="thing here")),
        "place": Things(among=_neighbours, what="place next door"),
    }
    examples = ("shunt crate into cellar", "drag body into closet")

    def make(self, context: Context, **values: Any) -> Made:
        """It is said again in the words of the verb that it is, so that a pack's rules on that verb apply."""
        role = next(name for name in ("item", "load", "missile") if name in values)
        verb = {"item": "push", "load": "pull", "missile": "throw"}[role]
        named = Things().labels(context, [values[role], *filter(None, [values.get("target")])])
        if "place" in values:
            return Retype(f"{verb} {named[0]} {way_to(context.actor, values['place'])}")
        return Retype(f"{verb} {' into '.join(named)}")
