from ...engine.bus import Listener, effect
from ...engine.packs.workshop import Workshop
from ...events.author.reload import AuthorReloadEvent


class AuthorReload(Listener):
    @effect
    def ask_for_it(self, event: AuthorReloadEvent) -> None:
        self.service(Workshop).wants_reload = True
