from ...engine.bus import Listener, effect
from ...engine.world.perception import is_lit
from ...events.author.teleport import AuthorTeleportEvent
from ...events.places.look import LookedEvent


class AuthorTeleport(Listener):
    @effect
    def teleport(self, event: AuthorTeleportEvent) -> None:
        is_there = event.actor.place is event.place
        self.move(event.actor, event.place)
        # Arriving would have described it.
        if is_there:
            self.post(LookedEvent(event.actor, is_lit(event.actor)))
