from typing import Any

from ...engine.bus import Event
from ...engine.narration import Message
from ...engine.parsing import Choice, Command, Context, Named, Things, Unclear
from ...engine.systems.places.ways import open_exits, way_out
from ...engine.systems.space.heights import STANDS_ON
from ...engine.systems.space.routes import MOUNT
from ...engine.systems.talk.small_talk import DETAILS, IDIOMS
from ...engine.world.traits import CONTAINER, OPENABLE, UNLISTED
from ...events.physics.ties import AlightEvent
from ...events.places.exit import ExitEvent
from ...events.places.go import GoEvent
from .go import GoCommand


class ExitCommand(Command):
    """Get out of or off whatever you are in or on."""

    keyword, category = "Exit", "Places"
    phrasings = (
        "get|climb out",
        "get|climb {off}",
        "disembark",
        "leave|exit room|building",
        "leave|exit the|this room|building|place",
        "exit|leave {place}",
        "exit|leave {holder}",
        "get|climb off {holder}",
        "get|climb out of {holder}",
        "get|climb down from {holder}",
    )
    slots = {
        "off": Named("way", {}, {"off": True}, partial=False),
        "holder": Things(lambda actor, thing: actor.is_within(thing)),
        "place": Things(among=lambda actor: [place] if (place := actor.place) else [], what="place around you"),
    }
    examples = ("exit", "get off")
    event = ExitEvent

    on_nothing = Message("You are not on anything")
    not_in = Message("You are not in or on {holder}")

    def make(self, context: Context, **values: Any) -> Event:
        # Scenery may be named for the place itself.
        holder = values.get("holder")
        if context.actor[MOUNT] is not None and (holder is context.actor[MOUNT] or "off" in values):
            return AlightEvent(context.actor)
        is_a_door = holder is not None and holder[OPENABLE] and not (holder[CONTAINER] and context.world[DETAILS])
        if holder is not None and not (context.actor.is_within(holder) or holder[UNLISTED] or is_a_door):
            raise Unclear(self.not_in(holder=holder))
        actor, ways = context.actor, open_exits(context.actor)
        if "off" in values and actor.parent is actor.place and actor[STANDS_ON] is None and context.world[IDIOMS]:
            raise Unclear(self.on_nothing())
        if (
            context.world[IDIOMS]
            and "off" not in values
            and actor.parent is actor.place
            and len(ways) > 1
            and "out" not in ways
            and not way_out(actor)
        ):
            raise Unclear(GoCommand.which_way(), [Choice(name, GoEvent(actor, name)) for name in ways])
        return ExitEvent(actor)
