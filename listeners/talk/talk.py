from ...engine.bus import Listener, Message, effect, react, report
from ...engine.script.askers import ASKS
from ...engine.systems.crime.law import is_wanted_by
from ...engine.systems.notice.losses import needless_in, outdated_by, wish_granted
from ...engine.systems.talk.facts import is_new_to, news
from ...engine.systems.talk.small_talk import SMALL_TALK
from ...engine.systems.talk.speech import Speech
from ...engine.systems.talk.topics import GREETING, TOPICS, subjects
from ...engine.world.traits import NPC
from ...events.talk.answers import SmallTalkEvent
from ...events.talk.ask import AskEvent
from ...events.talk.facts import ShareEvent
from ...events.talk.talk import TalkedEvent, TalkEvent
from ...events.talk.tell import TellEvent


class Talk(Listener):
    @effect
    def talk(self, event: TalkEvent) -> None:
        actor, person = event.actor, event.hearer
        is_unscripted = self.world[SMALL_TALK] and person[NPC] and not person[TOPICS] and not person[ASKS]
        is_cold = is_unscripted and is_wanted_by(person, actor)
        gift = wish_granted(person, actor, person[GREETING])
        self.post(TalkedEvent(actor, person, greeting=not (is_cold or gift)))
        if is_cold or gift:
            self.attempt(SmallTalkEvent(actor, person, "given" if gift else "greeting", gift))
            return
        fresh = [one for one in news(person) if is_unscripted and one.about is not actor and is_new_to(actor, one)]
        self.attempt_all(ShareEvent(actor, known, person) for known in fresh[-1:])
        for one in (*outdated_by(person, person[GREETING]), *needless_in(person, person[GREETING])):
            self.attempt(SmallTalkEvent(event.actor, event.hearer, "correction", one))

    @react
    def count_any_words_as_talk(self, event: AskEvent | TellEvent) -> None:
        self.post(TalkedEvent(event.actor, event.hearer, greeting=False))


class PlayerTalk(Listener):
    attends = Message("{person} [turn] to listen")
    nods = Message("{person} [nod], but [have] nothing to say")

    @report
    def greet(self, event: TalkedEvent) -> None:
        if not event.greeting:
            return
        actor, person = event.actor, event.person
        # Its question is its greeting.
        if person[GREETING] is None and (asks := person[ASKS]) is not None and asks.say is not None:
            return
        plain = self.attends() if self.world[SMALL_TALK] or person[ASKS] or subjects(person, actor) else self.nods()
        self.tell(actor, plain if (words := person[GREETING]) is None else Speech.of(words, person, actor), event)
