from ...engine.bus import Listener, Message, effect, report
from ...events.talk.address import GREETING, subjects
from ...events.talk.talk import TalkedEvent, TalkEvent
from .address import Speech


class Talk(Listener):
    @effect
    def talk(self, event: TalkEvent) -> None:
        self.post(TalkedEvent(event.actor, event.hearer))


class PlayerTalk(Listener):
    attends = Message("{person} [turn] to listen")
    nods = Message("{person} [nod], but [have] nothing to say")

    @report
    def greet(self, event: TalkedEvent) -> None:
        actor, person = event.actor, event.person
        plain = self.attends() if subjects(person, actor) else self.nods()
        self.tell(actor, plain if (words := person[GREETING]) is None else Speech.of(words, person, actor), event)
