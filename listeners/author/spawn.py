from ...engine.bus import Listener, Message, effect
from ...events.author.spawn import AuthorSpawnEvent


class AuthorSpawn(Listener):
    appeared = Message("{thing:a} [appear]")

    @effect
    def make(self, event: AuthorSpawnEvent) -> None:
        self.tell(event.actor, self.appeared(thing=self.spawn(event.like, event.actor.place)))
