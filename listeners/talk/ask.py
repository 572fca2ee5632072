import re

from ...engine.bus import Listener, Message, Phrase, Result, effect, report
from ...engine.script.awaited import is_wanted_by
from ...engine.systems.crime.law import held_against
from ...engine.systems.notice.losses import (
    is_named_in,
    needless_in,
    once_found,
    outdated_by,
    rumours_of,
    wish_granted,
)
from ...engine.systems.talk.facts import knowledge
from ...engine.systems.talk.small_talk import SMALL_TALK
from ...engine.systems.talk.speech import Speech
from ...engine.systems.talk.topics import (
    ASKED,
    HEARSAY,
    NEWS,
    PERHAPS,
    SHRUG,
    common_knowledge,
    is_rumour,
    nearest_topic,
    open_topics,
    spoken,
    title_of,
    worth_asking,
    would_tell,
)
from ...engine.systems.talk.utterances import form_of
from ...engine.world import Entity, Prose
from ...engine.world.words import key_of
from ...events.talk.answers import RepliedEvent, SmallTalkEvent
from ...events.talk.ask import AnsweredEvent, AskEvent, ShruggedEvent
from ...events.talk.facts import ShareEvent


def _thing_in(asked: AskEvent) -> Entity | None:
    return asked.actor.world.entity(asked.about) if asked.about else None


class Ask(Listener):
    @effect
    def ask(self, event: AskEvent) -> Result | None:
        actor, person, subject = event.actor, event.hearer, key_of(event.topic)
        for key, topic in open_topics(person, actor).items():
            if key_of(title_of(key)) == subject:
                self._answer(event, title_of(key), topic.say, is_needed=bool(topic.do or topic.if_))
                if topic.once:
                    person[ASKED] |= {(actor, title_of(key))}
                return self.run(topic.do, {"self": person, "actor": actor})
        known = [
            one for one in knowledge(person) if key_of(one.fact.name) == subject or (subject == NEWS and is_rumour(one))
        ]
        if not known and self.world[SMALL_TALK] and not event.telling and held_against(person, actor) is None:
            known = rumours_of(person, event.topic)
        told = [one for one in known if would_tell(person, actor, one.fact)]
        heard_of = None if known else common_knowledge(person).get(event.topic)
        if heard_of is not None:
            self._answer(event, heard_of.name, heard_of[HEARSAY])
        elif not known and (event.gist or event.about) and not self.audience.is_played(person):
            self._talk(event)
        elif not told:
            self.post(ShruggedEvent(actor, person, bool(known), event.telling))
        return self.attempt_all(ShareEvent(actor, one, person) for one in told)

    def _talk(self, event: AskEvent, *, is_needed: bool = True) -> None:
        about = _thing_in(event)
        self.attempt(SmallTalkEvent(event.actor, event.hearer, event.gist, about, event.telling, is_needed))

    def _gives_way(self, event: AskEvent, title: str, words: Prose | None) -> bool:
        """Nobody asks for what they have been given, or tells where a thing is to one who has brought it."""
        actor, person = event.actor, event.hearer
        about = _thing_in(event)
        is_brought = about is not None and about.is_within(actor) and about.home is not actor
        gift = wish_granted(person, actor, words)
        advice = once_found(about, words) if about is not None and is_brought and gift is None else None
        if gift is None and advice is None:
            return False
        self.post(AnsweredEvent(actor, person, title, None))
        self.attempt(SmallTalkEvent(actor, person, "given" if gift else "found", gift or about))
        if advice:
            self.post(RepliedEvent(actor, person, Speech.says(person=person, words=Phrase(advice))))
        return True

    def _answer(self, event: AskEvent, title: str, words: Prose | None, *, is_needed: bool = False) -> None:
        """Words about the dead or the stolen give way to what is known of them, or are put right afterwards."""
        person = event.hearer
        lost = outdated_by(person, words, title)
        if not is_needed and self._gives_way(event, title, words):
            return
        is_replaced = not is_needed and any(is_named_in(one, title) for one in lost)
        self.post(AnsweredEvent(event.actor, person, title, None if is_replaced else words))
        for one in lost:
            self.attempt(SmallTalkEvent(event.actor, person, "" if is_replaced else "correction", one))
        for one in () if is_needed else needless_in(person, words):
            self.attempt(SmallTalkEvent(event.actor, person, "correction", one))
        about = _thing_in(event)
        is_wanted = about is not None and about.parent is event.actor and is_wanted_by(person, about)
        if (is_wanted or event.gist == "way") and about is not None and not lost:
            self._talk(event, is_needed=False)


class PlayerAsk(Listener):
    ignorant = Message("{person} [have] nothing to say about that")
    near = Message("{person} [have] nothing to say about that, but could be asked about {topic}")
    instead = Message("{actor} could ask {person:them} about {topic:or}")
    looks_over = Message("{person} [look] {about:them} over, and [say] nothing")
    # An evasion would pass for a clue, and a denial may be false, so only a personal question is turned aside.
    no_answer = Message("{person} [have] no answer to that")
    passes = Message('{person} [say], "Never mind about me."')
    listens = Message("{person} [hear] {actor} out, and [have] nothing to add")
    withheld = Message("{person} [know] something of that, but [do] not trust {actor} enough to say")

    @report
    def answer(self, event: AnsweredEvent) -> None:
        if event.words is not None:
            asked = self.latest(AskEvent)
            subject = spoken(event.topic, event.person) if asked is not None and asked.inferred else ""
            # A title such as "why" is no subject.
            self.tell(event.actor, Speech.of(event.words, event.person, event.actor, subject * ('"' not in subject)))

    @report
    def shrug(self, event: ShruggedEvent) -> None:
        actor, person = event.actor, event.person
        if event.withheld or event.telling:
            self.tell(actor, self.withheld() if event.withheld else self.listens(), event)
        elif (words := person[SHRUG]) is not None:
            self.tell(actor, Speech.of(words, person, actor), event)
        else:
            for phrase in self._at_a_loss(person, self.latest(AskEvent) if self.world[SMALL_TALK] else None):
                self.tell(actor, phrase, event)

    def _at_a_loss(self, person: Entity, asked: AskEvent | None) -> list[Phrase]:
        if asked is None:
            return [self.ignorant()]
        near = nearest_topic(person, asked.actor, (asked.topic,), PERHAPS)
        near = near and spoken(near, person)
        if form_of(asked.topic):
            others = [near] if near else worth_asking(person, asked.actor)
            # Nobody is at a loss about their own life.
            is_personal = re.search(
                r"(?i)\byour?\b(?! (know|think|see|hear|tell|have (an?|any|some|the|my)|got))", asked.topic
            )
            return [self.passes() if is_personal else self.no_answer(), *[self.instead(topic=others)] * bool(others)]
        about = _thing_in(asked)
        is_shown = about is not None and about.parent is asked.actor
        return [self.near(topic=near) if near else self.looks_over(about=about) if is_shown else self.ignorant()]
