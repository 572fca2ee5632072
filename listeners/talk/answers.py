"""What people say from what they know, where no topic is written."""

import re

from ...engine.bus import Listener, Message, Phrase, effect, report
from ...engine.narration.english import noun
from ...engine.script.awaited import is_ruled, is_wanted_by
from ...engine.systems.aftermath.accounts import told_of_by_its_place
from ...engine.systems.aftermath.descriptions import as_it_is
from ...engine.systems.combat.health import health, max_health
from ...engine.systems.crime.law import LAWFUL, held_against
from ...engine.systems.items.carrying import carrier_of
from ...engine.systems.items.ownership import owner_of
from ...engine.systems.matter.liquids import LIQUID
from ...engine.systems.minds.schedule import occupation_of
from ...engine.systems.notice.losses import OFFERED, is_known_lost, is_sought
from ...engine.systems.talk.regard import LIKING, regard
from ...engine.systems.talk.remarks import REMARKS
from ...engine.systems.talk.small_talk import TOLD
from ...engine.systems.talk.speech import Speech
from ...engine.systems.talk.topics import (
    PERHAPS,
    SHRUG,
    TOPICS,
    can_talk,
    nearest_topic,
    spoken,
    worth_asking,
)
from ...engine.systems.talk.utterances import form_of, sought_by
from ...engine.systems.talk.whereabouts import Whereabouts, is_in_the_open, way_to
from ...engine.systems.time.calendar import minute_of_day
from ...engine.systems.trade.prices import is_saleable, offer_for, price_of, seller_of, stallholder_of
from ...engine.world import Entity
from ...engine.world.dictionary import nouns_for
from ...engine.world.perception import can_see
from ...engine.world.traits import DEAD, DESCRIPTION, FIXED, NPC, STOCKIST
from ...events.talk.answers import RepliedEvent, SmallTalkEvent
from ...events.talk.ask import AskEvent, ShruggedEvent
from ...events.talk.regard import RegardEvent

_OFFENCE = -5
_PARTICIPLE = re.compile(r"(?:^|(?<=\bis )|(?<=, )|(?<=\. )|(?<=\bsits )|(?<=\bstands ))\w{3,}ing\b [^,.;:]+")


class Answers(Listener):
    cold = Message("I know of the {offence}, and that it was you. Settle with the law first")
    tempted = Message("Yes, please. Give {about:them} here")
    busy = Message("Just {doing}")
    idle = Message("Nothing that cannot wait")
    plainly = Message("I am, as you can see")
    in_a_mood = Message("Can you not tell?")
    nameless = Message("You may as well call me {name}")
    remark = Message("{words}")
    well = Message("Well enough, thank you")
    hurt = Message("I am hurt, as you can see")
    poorly = Message("I have been better")
    hour = Message("It is about {hour} o'clock")
    no_news = Message("I have seen nothing out of the ordinary")
    no_errand = Message("I have nothing for you just now")
    no_help = Message("I doubt that I can help, but ask me the way to anyone or anywhere")
    topics = Message("I will tell you what I can. Ask me about {topics:or}")
    perhaps = Message("There may be something. Ask me about {topics:or}")
    but_ask = Message("{words:sentence} But you could ask me about {topic}")
    named = Message("I am {person:a}")
    odd_jobs = Message("Whatever wants doing")
    dealer = Message("{who:sentence} I buy and sell")
    member = Message("{who:sentence} I belong to {guild}")
    found = Message("So you have found {about}")
    not_brought = Message("But you do not have {about}")
    wanted = Message("So you have {about}. Give {about:them} here, then")
    given = Message("You brought me {about}, and I have not forgotten it")
    seen_to = Message("But I hear that you have seen to {about} already")
    dead = Message("{about} [are] dead")
    stolen = Message("{about} [have] been stolen")
    correction = Message("No, that was before. {news}")
    little = Message("You had better ask {about:them} yourself. {more}")
    none_such = Message("I have nothing of the kind")
    liked = Message("I think well of {about}. {more}")
    disliked = Message("I have no time for {about}. {more}")
    mine = Message("{about} [are] mine, and I mean to keep {about:them}")
    keeping = Message("I will hold on to {about} for now")
    owned = Message("{about} [belong] to {owner}")
    help_yourself = Message("Help yourself")
    not_mine = Message("I cannot give you {about}")
    nothing_to_give = Message("I have nothing to give you just now")
    neutral = Message("I have nothing against {about}")
    price = Message("You can have {about} for {gold} gold")
    firm = Message("My price for {about} is {gold} gold. Win me over, and it may be less")
    no_bargain = Message("My prices are lower for those I like, and for nobody else")
    offer = Message("I would give you {gold} gold for {about}")
    no_trade = Message("I do not trade")
    try_there = Message("Try {about}, {place:at}. Go {legs}")
    try_another = Message("Try {seller}. {more}")

    @effect
    def reply(self, event: SmallTalkEvent) -> None:
        actor, person = event.actor, event.person
        words = self._about(event, event.about) if event.about is not None else None
        if words is None and not event.is_needed:
            return
        is_about_a_theft = event.about is not None and is_known_lost(person, event.about) and not event.about[DEAD]
        if (offence := held_against(person, actor)) is not None and not is_about_a_theft and person[LAWFUL]:
            words = self.cold(offence=offence.name)
        elif (words := self._plain(event) or words or self._general(event)) is None:
            self.post(ShruggedEvent(actor, person, False, event.telling))
            return
        elif near := self._nearer_topic(event, words):
            words = self.but_ask(words=words, topic=spoken(near, person))
        self.post(RepliedEvent(actor, person, Speech.says(person=person, words=words)))
        if event.gist in ("threat", "insult"):
            self.attempt(RegardEvent(person, _OFFENCE, actor))

    @report
    def tell_the_asker(self, event: RepliedEvent) -> None:
        self.tell(event.actor, event.words)

    def _nearer_topic(self, event: SmallTalkEvent, words: Phrase) -> str | None:
        """One that might help, where the words only put the asker off."""
        vague = (self.nothing_to_give, self.none_such, self.no_trade, self.remark)
        asked = self.latest(AskEvent) if any(words.name == one.name for one in vague) and not event.telling else None
        return nearest_topic(event.person, event.actor, (asked.topic,), PERHAPS) if asked and event.is_needed else None

    def _plain(self, event: SmallTalkEvent) -> Phrase | None:
        """Whatever else the words named."""
        gist, about = "accusation" if event.gist == "charge" else event.gist, event.about
        if gist == "treat" and about is not None and is_wanted_by(event.person, about):
            return self.tempted(about=about)
        if gist == "success" and about is not None and about.is_within(event.actor) and is_sought(about):
            return (self.wanted if is_wanted_by(event.person, about) else self.found)(about=about)
        return self._stock(gist, event)

    def _stock(self, gist: str, event: SmallTalkEvent) -> Phrase | None:
        remark = self.world[REMARKS].get(gist)
        return self.prose(remark.say, event.person, actor=event.actor) if remark and remark.say else None

    def _general(self, event: SmallTalkEvent) -> Phrase | None:
        person, topics = event.person, worth_asking(event.person, event.actor)
        match event.gist:
            case "topics":
                return self.topics(topics=topics) if topics else self.no_help()
            case "health":
                is_hurt = health(person) < max_health(person) or _looks(person, "hurt")
                return self.hurt() if is_hurt else self.poorly() if _looks(person, "poorly") else self.well()
            case "occupation":
                doing = _doing(person)
                return self.busy(doing=doing) if doing else self.idle()
            case "nature" if asked := self.latest(AskEvent):
                word = re.findall(r"\w+", asked.topic.lower())[-1]
                is_a_mood = word in self.world[TOLD].get("mood", ())
                return self.plainly() if _is_plainly(person, word) else self.in_a_mood() if is_a_mood else None
            case "time":
                return self.hour(hour=(minute_of_day(self.world) + 30) // 60 % 12 or 12)
            case "news" if event.about is None or not topics:
                return self.topics(topics=topics) if topics else self.no_news()
            case "errand" | "plea":
                if event.about is not None and event.gist == "plea":
                    return self._stock("favour", event)
                nothing = self.no_help if event.gist == "plea" else self.no_errand
                return (self.perhaps if event.gist == "errand" else self.topics)(topics=topics) if topics else nothing()
            case "calling" if noun(person).is_proper and not (person.guild or person[STOCKIST]):
                return self.odd_jobs()
            case "self" | "calling":
                asked, named = self.latest(AskEvent), noun(person)
                if asked and sought_by(asked.topic) == "name" and not named.is_proper:
                    return self.nameless(name=named.bare.title())
                who = self.named(person=person)
                who = self.member(who=who, guild=person.guild) if person.guild else who
                return self.dealer(who=who) if person[STOCKIST] else who
            case "here":
                return Whereabouts.this_place(place=person.place)
            case "request":
                asked = self.latest(AskEvent)
                is_an_enquiry = asked and form_of(asked.topic) in ("do", "have", "is", "are")
                return self.none_such() if is_an_enquiry else self.nothing_to_give()
            case "haggle" if person[STOCKIST]:
                return self.no_bargain()
            case "trade":
                dealers = [one for one in self.world.characters.values() if one[STOCKIST] and one is not person]
                ways = {one: way for one in dealers if not is_known_lost(person, one) and (way := way_to(one, person))}
                nearest = next((one for one in dealers if can_see(person, one) and not one[DEAD]), None)
                nearest = nearest or min(ways, key=lambda one: len(ways[one]), default=None)
                return self._refer(person, nearest) if nearest else self.no_trade()
        return None

    def _about(self, event: SmallTalkEvent, about: Entity) -> Phrase | None:
        person, actor = event.person, event.actor
        if is_known_lost(person, about):
            news = (self.dead if about[DEAD] else self.stolen)(about=about)
            return self.correction(news=news) if event.gist == "correction" else news
        if event.gist in ("given", "correction"):
            return (self.given if event.gist == "given" else self.seen_to)(about=about)
        if about.is_within(actor) and about is not actor and is_wanted_by(person, about):
            return self.wanted(about=about)
        if event.gist in ("", "opinion", "aside") and not event.telling and about.definition.entity in person[OFFERED]:
            return self.given(about=about)
        if event.gist == "handing" and about.section == "things" and not about.is_within(person):
            return self.not_brought(about=about)
        if event.gist == "found":
            return self.found(about=about)
        is_aside = event.gist == "aside" and (about.section != "things" or not owner_of(about))
        if about is actor or is_aside or event.gist == "plea" or (event.telling and not event.gist):
            return None
        if about.section == "things" and (words := self._dealing(event, about)) is not None:
            return words
        if (not event.is_needed and (can_see(actor, about) or event.gist != "way")) or event.gist == "aside":
            return None
        where = Whereabouts.of(about, person, actor)
        if about.section == "characters" and where is not None and abs(regard(person, about)) >= LIKING:
            return (self.liked if regard(person, about) > 0 else self.disliked)(about=about, more=where)
        if about.section == "characters" and event.gist == "opinion":
            return self.neutral(about=about) if can_talk(about) else None
        is_idle = about.section == "things" and event.gist != "way" and can_see(person, about)
        if is_idle:
            return self._remark(event, about)
        # To ask about someone is not to ask the way to them.
        if where is not None and where.name == Whereabouts.found_at.name and event.is_needed and not event.gist:
            return self.little(about=about, more=where) if about[NPC] and can_talk(about) else None
        return where

    def _remark(self, event: SmallTalkEvent, thing: Entity) -> Phrase | None:
        """Of what is in plain view, it knows what anyone can see."""
        told = _description(thing)
        if event.gist or event.person[SHRUG] or not can_see(event.actor, thing) or re.search(r"(?i)\byou|[\"{]", told):
            return None
        return self.remark(words=Phrase(told)) if told else None

    def _dealing(self, event: SmallTalkEvent, thing: Entity) -> Phrase | None:
        """Who has it, and what it would cost."""
        person, actor, seller, owner = event.person, event.actor, seller_of(thing), owner_of(thing)
        seller = seller or (stallholder_of(thing) if event.gist in ("price", "trade", "haggle", "request") else None)
        if seller is person:
            price = self.firm if event.gist == "haggle" else self.price
            return price(about=thing, gold=price_of(thing, person, actor))
        if seller is not None and seller is not actor and not is_known_lost(person, seller):
            return self._refer(person, seller)
        if event.gist in ("way", "haggle"):
            return None
        # One with a part in the story is likelier shown a clue than offered goods.
        is_dealing = person[STOCKIST] and (event.gist in ("price", "trade") or not person[TOPICS])
        if is_dealing and thing.is_within(actor) and is_saleable(thing) and owner in (None, actor):
            gold = offer_for(thing, person, actor)
            return self.offer(about=thing, gold=gold) if gold else None
        if owner is person or (carrier_of(thing) is person and (can_see(actor, thing) or thing.home is not person)):
            is_its_own = person in (owner, thing.home)
            return self.mine(about=thing) if is_its_own else self.keeping(about=thing) if event.gist else None
        if owner is not None and is_in_the_open(thing):
            return self.owned(about=thing, owner=owner)
        if event.gist != "request" or carrier_of(thing) is person:
            return None
        if thing.is_within(actor):
            return Whereabouts.yours(about=thing)
        if can_see(actor, thing) and not (is_ruled(thing) or carrier_of(thing) or (thing[FIXED] and not thing[LIQUID])):
            return self.help_yourself()
        # To name what is out of sight would give it away.
        return self.not_mine(about=thing) if can_see(person, thing) else None

    def _refer(self, person: Entity, seller: Entity) -> Phrase | None:
        where = Whereabouts.of(seller, person, person)
        if where is not None and where.name == Whereabouts.found_at.name:
            return self.try_there(**where.values)
        return where and self.try_another(seller=seller, more=where)


def _description(thing: Entity) -> str:
    words = thing[DESCRIPTION]
    return as_it_is(words, thing, thing) if words is not None else told_of_by_its_place(thing, thing) or ""


def _looks(person: Entity, how: str) -> bool:
    return not {*re.findall(r"\w+", _description(person).lower())}.isdisjoint(person.world[TOLD].get(how, ()))


def _is_plainly(person: Entity, word: str) -> bool:
    told = f"{person.name} {_description(person)}".lower()
    return person.matches(word) or (word in re.findall(r"\w+", told) and not re.search(r"\b(no|not|never)\b", told))


def _doing(person: Entity) -> str:
    """What its schedule or its description has it doing, in its own words."""
    task = occupation_of(person)
    found = _PARTICIPLE.search(task.template({"self": person}) if task else _description(person))
    doing = found[0].lower()[:1] + found[0][1:] if found and "{" not in found[0] else ""
    return re.sub(r"\b(?:his|her|their) (?=\w)", "my ", doing) if not nouns_for(doing.partition(" ")[0]) else ""
