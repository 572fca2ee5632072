from ...engine.bus import Listener, effect
from ...engine.world.perception import is_lit
from ...events.author.teleport import AuthorTeleportEvent
from ...events.places.look import LookedEvent


class AuthorTeleport(Listener):
    @effect
    def teleport(self, event: AuthorTeleportEvent) -> None:
        self.move(event.actor, event.place)
        self.post(LookedEvent(event.actor, is_lit(event.actor)))
