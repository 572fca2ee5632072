from ...engine.bus import Listener, Message, effect
from ...events.session.pronouns import PronounsEvent


class Pronouns(Listener):
    meaning = Message('"{word:cap}" means {things}')
    none = Message('Once you name a thing, "it" will stand for that')

    @effect
    def show(self, event: PronounsEvent) -> None:
        for phrase in [self.meaning(word=word, things=things) for word, things in event.meanings] or [self.none()]:
            self.tell(event.actor, phrase)
