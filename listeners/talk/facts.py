"""How facts are learnt, and how news passes between those who meet."""

from ...engine.bus import Listener, Message, Phrase, effect, react, report
from ...engine.systems.minds.awareness import is_alert, onlookers, people_in
from ...engine.systems.talk.facts import ABOUT, LEARNT, Knowledge, as_news, is_new_to, knowledge, news
from ...engine.systems.talk.topics import can_talk, is_rumour
from ...engine.world import Character, Entity
from ...engine.world.perception import surroundings
from ...engine.world.traits import DESCRIPTION, NPC
from ...events.minds.schedule import SettledEvent
from ...events.places.go import ArrivedEvent
from ...events.quests.journal import JournalShownEvent
from ...events.talk.facts import InformedEvent, RevealEvent, ShareEvent, WitnessEvent


class Facts(Listener):
    @effect
    def share(self, event: ShareEvent) -> None:
        actor, known = event.actor, event.known
        is_new = is_new_to(actor, known)
        others = tuple(one for one in actor[LEARNT] if (one.fact, one.about) != (known.fact, known.about))
        # What is seen done again is news again.
        if is_new or (known.fresh_until and event.teller is None):
            actor[LEARNT] = (*others, known)
        if is_new or known.fresh_until or event.teller is not None:
            self.post(InformedEvent(actor, known.fact, known.about, event.teller))

    @effect
    def reveal(self, event: RevealEvent) -> None:
        self.attempt(ShareEvent(event.actor, Knowledge(event.fact, event.fact[ABOUT])))

    @effect
    def witness(self, event: WitnessEvent) -> None:
        for one in filter(can_talk, onlookers(event.actor)):
            self.attempt(ShareEvent(one, as_news(event.fact, event.actor)))

    @react(before="later")
    def gossip(self, event: ArrivedEvent | SettledEvent | InformedEvent) -> None:
        if not event.actor[NPC]:
            return
        present = people_in(surroundings(event.actor))
        if not [one for one in present if one[LEARNT]]:
            return
        people = [one for one in present if one[NPC] and is_alert(one) and can_talk(one)]
        fresh = {(one.fact, one.about): (teller, one) for teller in people for one in news(teller)}
        with self.in_the_background():
            for teller, known in fresh.values():
                for hearer in people:
                    if hearer is not known.about and is_new_to(hearer, known):
                        self.attempt(ShareEvent(hearer, known, teller))


class PlayerFacts(Listener):
    heard = Message("{teller} [tell] {actor}: {fact}")
    told = Message("{teller} [tell] {actor} about {name}")
    learnt = Message("{actor} [make] a note of this: {fact}")
    whispered = Message("{teller} [have] a word with {actor}, who [glance] at {about}")
    noted = Message("Known: {fact}")
    undescribed = Message("{name:cap}")

    @report
    def confirm(self, event: InformedEvent) -> None:
        actor, teller, about = event.actor, event.teller, event.about
        fact = self._words(Knowledge(event.fact, about), actor)
        if teller is None:
            self.tell(actor, self.learnt(fact=fact), event)
            return
        self.tell(actor, self.heard(fact=fact), event)
        self.tell(teller, self.told(name=event.fact.name), event)
        if isinstance(about, Character) and about not in (actor, teller) and about in self.audience.witnesses(actor):
            self.tell(about, self.whispered(), event)

    @report(order="notes")
    def list_what_is_known(self, event: JournalShownEvent) -> None:
        for one in knowledge(event.actor):
            if not (is_rumour(one) and one.about is event.actor):
                self.tell(event.actor, self.noted(fact=self._words(one, event.actor)))

    def _words(self, known: Knowledge, reader: Entity) -> Phrase:
        text = known.fact[DESCRIPTION]
        if text is None:
            return self.undescribed(name=known.fact.name)
        return self.prose(text, known.fact, actor=reader, about=known.about)
