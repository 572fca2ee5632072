from ...engine.bus import Listener, Message, Result, effect, report
from ...engine.systems.talk.facts import knowledge
from ...engine.systems.talk.speech import Speech
from ...engine.systems.talk.topics import (
    ASKED,
    HEARSAY,
    NEWS,
    SHRUG,
    common_knowledge,
    is_rumour,
    open_topics,
    title_of,
    would_tell,
)
from ...engine.world.words import key_of
from ...events.talk.ask import AnsweredEvent, AskEvent, ShruggedEvent
from ...events.talk.facts import ShareEvent


class Ask(Listener):
    @effect
    def ask(self, event: AskEvent) -> Result | None:
        actor, person, subject = event.actor, event.hearer, key_of(event.topic)
        for key, topic in open_topics(person, actor).items():
            if key_of(title_of(key)) == subject:
                self.post(AnsweredEvent(actor, person, title_of(key), topic.say))
                if topic.once:
                    person[ASKED] |= {(actor, title_of(key))}
                return self.run(topic.do, {"self": person, "actor": actor})
        known = [
            one for one in knowledge(person) if key_of(one.fact.name) == subject or (subject == NEWS and is_rumour(one))
        ]
        told = [one for one in known if would_tell(person, actor, one.fact)]
        heard_of = None if known else common_knowledge(person).get(event.topic)
        if heard_of is not None:
            self.post(AnsweredEvent(actor, person, heard_of.name, heard_of[HEARSAY]))
        elif not told:
            self.post(ShruggedEvent(actor, person, bool(known), event.telling))
        return self.attempt_all(ShareEvent(actor, one, person) for one in told)


class PlayerAsk(Listener):
    ignorant = Message("{person} [have] nothing to say about that")
    listens = Message("{person} [hear] {actor} out, and [have] nothing to add")
    withheld = Message("{person} [know] something of that, but [do] not trust {actor} enough to say")

    @report
    def answer(self, event: AnsweredEvent) -> None:
        if event.words is not None:
            self.tell(event.actor, Speech.of(event.words, event.person, event.actor))

    @report
    def shrug(self, event: ShruggedEvent) -> None:
        words = event.person[SHRUG]
        own = self.ignorant() if words is None else Speech.of(words, event.person, event.actor)
        self.tell(event.actor, self.withheld() if event.withheld else self.listens() if event.telling else own, event)
