from typing import Any

from ...engine.bus import Event
from ...engine.parsing import Command, Context, Named, Things
from ...engine.systems.minds.awareness import SNEAKING
from ...engine.systems.physics.terrain import TERRAIN
from ...engine.systems.places.ways import open_exits, way_through, way_to
from ...engine.world import Character, Entity
from ...engine.world.traits import ENTERABLE
from ...events.crime.sneak import SneakEvent
from ...events.physics.terrain import LurkEvent
from ...events.places.enter import EnterEvent
from ...events.places.go import GoEvent
from ..places.go import GoCommand


def _way_past(actor: Character, thing: Entity) -> str | None:
    """Someone is taken to be guarding the one exit that has a door or a condition."""
    guarded = [name for name, way in open_exits(actor).items() if way.door or way.if_]
    return guarded[0] if thing.section == "characters" and len(guarded) == 1 else way_through(actor, thing)


class SneakCommand(Command):
    """Keep to the shadows from now on, until you stop. It is best begun out of sight."""

    keyword, aliases, category = "Sneak", ("hide", "creep", "crouch"), "Crime"
    phrasings = (
        "sneak|creep {direction}",
        "sneak|creep|slip past|by|across|through|over|up|down|into {item}",
        "sneak|creep|slip|tiptoe into|to|toward|towards {place}",
        "sneak up on|behind|to {cover}",
        "hide behind|under {cover}",
        "hide in|inside {holder}",
        "stop {stop}",
    )
    slots = {
        "direction": GoCommand.slots["direction"],
        "item": Things(),
        "place": Things(among=lambda actor: [way.to for way in open_exits(actor).values() if way.to], what="place"),
        "cover": Things(),
        "holder": Things(),
        "stop": Named("way of moving", {"sneaking": True}, {"hiding": True}),
    }
    examples = ("sneak", "sneak north", "stop sneaking")
    event = SneakEvent

    def make(self, context: Context, **values: Any) -> Event | list[Event]:
        actor = context.actor
        cover = values.get("holder") or values.get("cover")
        if cover is not None and cover.section == "things" and actor.world[TERRAIN]:
            return LurkEvent(actor, cover)
        if "holder" in values:
            return [EnterEvent(actor, values["holder"]), *[SneakEvent(actor)] * values["holder"][ENTERABLE]]
        direction = _way_past(actor, values.pop("item")) if "item" in values else values.get("direction")
        direction = way_to(actor, values["place"]) if "place" in values else direction
        if direction is None:
            return SneakEvent(actor, values.get("stop", False))
        step = GoEvent(actor, direction)
        return step if actor[SNEAKING] else [SneakEvent(actor), step]
