from ...engine.bus import Listener, Message, Phrase, Result, effect, report
from ...engine.script.awaited import is_wanted_by
from ...engine.systems.crime.law import held_against
from ...engine.systems.notice.losses import (
    OFFERED,
    is_named_in,
    is_sought,
    may_go_stale,
    needless_in,
    once_found,
    outdated_by,
    plain_text,
    rumours_of,
    wish_granted,
)
from ...engine.systems.talk.facts import knowledge
from ...engine.systems.talk.shrugs import Shrugs, said_in_greeting
from ...engine.systems.talk.small_talk import SMALL_TALK
from ...engine.systems.talk.speech import Speech
from ...engine.systems.talk.topics import (
    ASKED,
    HEARD,
    HEARSAY,
    NEWS,
    PERHAPS,
    SHRUG,
    common_knowledge,
    is_rumour,
    nearest_topic,
    open_topics,
    spoken,
    telling_words,
    title_of,
    worth_asking,
    would_tell,
)
from ...engine.systems.talk.utterances import form_of, is_met_by, sought_by
from ...engine.world import Entity, Prose
from ...engine.world.fields import VARIABLE
from ...engine.world.words import key_of
from ...engine.world.world import SCORE
from ...events.talk.answers import RepliedEvent, SmallTalkEvent
from ...events.talk.ask import AnsweredEvent, AskEvent, ShruggedEvent
from ...events.talk.facts import ShareEvent


def _thing_in(asked: AskEvent) -> Entity | None:
    return asked.actor.world.entity(asked.about) if asked.about else None


def _heard(asked: AskEvent, title: str) -> int | None:
    """How far the story had come when the asker first heard that answer."""
    return next((when for asker, one, when in asked.hearer[HEARD] if asker is asked.actor and one == title), None)


def _progress(person: Entity) -> int:
    changed = sum(key.startswith(VARIABLE) for one in (person, person.world.root) for key in one.own)
    return 1 + person.world[SCORE] + len(person[OFFERED]) + changed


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
        is_given = about is not None and about.definition.entity in person[OFFERED] and not about.is_within(actor)
        is_past = about is not None and is_given and once_found(about, words) is not None
        gift = about if is_past else wish_granted(person, actor, words)
        advice = once_found(about, words) if about is not None and is_brought and gift is None else None
        # What was said of it before it was found is no news.
        if is_brought and about is not None and advice is None and is_sought(about) and _heard(event, title):
            advice = ""
        if gift is None and advice is None:
            return False
        self.post(AnsweredEvent(actor, person, title, None))
        self.attempt(SmallTalkEvent(actor, person, "given" if gift else "found", gift or about))
        if advice:
            self.post(RepliedEvent(actor, person, Speech.says(person=person, words=Phrase(advice))))
        return True

    def _answer(self, event: AskEvent, title: str, words: Prose | None, *, is_needed: bool = False) -> None:
        """Words about the dead or the stolen give way to what is known of them, or are put right afterwards."""
        actor, person, about = event.actor, event.hearer, _thing_in(event)
        lost = outdated_by(person, words, title)
        if not is_needed and self._gives_way(event, title, words):
            return
        # A question on the last answer is not answered by saying it again.
        follows_up = event.inferred and form_of(event.words) in ("who", "what") and not telling_words(event.words)[1:]
        if follows_up and not (is_needed or event.gist) and person[HEARD][-1:] == ((actor, title, _progress(person)),):
            self.attempt(SmallTalkEvent(actor, person, "more"))
            return
        is_replaced = not is_needed and any(is_named_in(one, title) for one in lost)
        text = "" if is_needed or lost or not self.world[SMALL_TALK] else plain_text(words)
        corrected = [*lost, *(() if is_needed else needless_in(person, words))]
        is_wanted = about is not None and about.parent is actor and is_wanted_by(person, about)
        goes_on = (is_wanted or event.gist == "way") and about is not None and not lost
        is_alone = bool(text) and not (goes_on or corrected or self._meet_the_question(event, text))
        is_perishable = is_alone and (may_go_stale(text) or bool(person[OFFERED] and not event.inferred))
        heard = _heard(event, title)
        is_dated = is_perishable and heard not in (None, _progress(person))
        self.post(AnsweredEvent(actor, person, title, None if is_replaced else words, is_dated))
        if text and heard is None:
            person[HEARD] += ((actor, title, _progress(person)),)
        for one in corrected:
            self.attempt(SmallTalkEvent(actor, person, "" if is_replaced else "correction", one))
        if goes_on:
            self._talk(event, is_needed=False)

    def _meet_the_question(self, event: AskEvent, text: str) -> bool:
        """If a topic gives no time to "when", or no yes or no to "may I", that is said first."""
        if event.inferred or is_met_by(text, sought_by(event.words)):
            return False
        if (lacking := Shrugs.lacking(event.words)) is not None:
            self.post(RepliedEvent(event.actor, event.hearer, Speech.says(person=event.hearer, words=lacking)))
        elif event.gist in ("request", "favour"):
            self._talk(event, is_needed=event.gist == "favour")
        else:
            self.attempt(SmallTalkEvent(event.actor, event.hearer, "permission"))
        return True


class PlayerAsk(Listener):
    ignorant = Message("{person} [have] nothing to say about that")
    instead = Message("{actor} could ask {person:them} about {topic:or}")
    looks_over = Message("{person} [look] {about:them} over, and [say] nothing")
    listens = Message("{person} [hear] {actor} out, and [have] nothing to add")
    withheld = Message("{person} [know] something of that, but [do] not trust {actor} enough to say")

    @report
    def answer(self, event: AnsweredEvent) -> None:
        if event.words is not None and event.is_dated:
            self.tell(event.actor, Speech.recalled(event.words, event.person, event.actor))
        elif event.words is not None:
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
        actor, text, about = asked.actor, asked.topic, _thing_in(asked)
        if (helpful := said_in_greeting(text, person, actor) or Shrugs.referral(text, person, actor)) is not None:
            return [Speech.says(person=person, words=helpful)]
        near = nearest_topic(person, actor, (text,), PERHAPS)
        others = [spoken(near, person)] if near else worth_asking(person, actor) if form_of(text) else []
        is_shown = about is not None and about.parent is actor and not form_of(text)
        reply = Speech.says(person=person, words=Shrugs.to(text, about, person))
        return [self.looks_over(about=about) if is_shown else reply, *[self.instead(topic=others)] * bool(others)]
