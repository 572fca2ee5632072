from ...engine.bus import Listener, Message, effect
from ...events.author.messages import AuthorMessagesEvent


class AuthorMessages(Listener):
    entry = Message("{name}: {wording}")
    none = Message("No message has those words")

    @effect
    def list_them(self, event: AuthorMessagesEvent) -> None:
        words = event.text.lower().split()
        found = [
            self.entry(name=name, wording=" ".join(wording.split()))
            for name, wording in sorted(self.world.vocabulary.messages.items())
            if all(word in f"{name} {wording}".lower() for word in words)
        ]
        for line in found or [self.none()]:
            self.tell(event.actor, line)
