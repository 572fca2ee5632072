from ...engine.bus import Listener, check
from ...engine.packs.workshop import Workshop
from ...events.author.base import Authoring


class AuthorMode(Listener):
    @check("Only an author can do that", order="first")
    def game_is_in_authors_mode(self, event: Authoring) -> bool:
        return Workshop in self.bus.services and self.service(Workshop).admits(event.actor)
