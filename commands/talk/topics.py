"""The slot for a subject of conversation, which depends on who is spoken to."""

import re
from collections.abc import Callable, Iterable

from ...engine.bus import Event, Message
from ...engine.narration.english import noun
from ...engine.parsing import Choice, Context, FreeText, Things
from ...engine.parsing.elsewhere import Elsewhere, anywhere
from ...engine.parsing.lexicon import PRONOUNS, TRAIT, lexicon
from ...engine.parsing.slots import Match, Miss, going_on
from ...engine.parsing.tokens import ARTICLES, Span, word_set, words_of
from ...engine.script.kindred import own_deed
from ...engine.systems.combat.health import is_alive
from ...engine.systems.minds.awareness import ASLEEP
from ...engine.systems.talk.facts import knowledge
from ...engine.systems.talk.remarks import ALIKE, SAME
from ...engine.systems.talk.small_talk import SMALL_TALK
from ...engine.systems.talk.topics import (
    GREETING,
    NEWS,
    TOPICS,
    can_talk,
    chief_topic,
    is_rumour,
    subjects,
    telling_words,
)
from ...engine.systems.talk.utterances import bidding, form_of, is_a_question, point_of
from ...engine.systems.trade.prices import seller_of, stallholder_of
from ...engine.world import Character, Entity, those_with
from ...engine.world.dictionary import is_a_verb, look_up
from ...engine.world.perception import visible
from ...engine.world.traits import NPC, STOCKIST
from ...engine.world.words import quote
from ...events.items.give import GiveEvent
from ...events.minds.recruit import RecruitEvent
from ...events.places.examine import ExamineEvent
from ...events.talk.ask import AskEvent
from ...events.talk.talk import TalkEvent
from ...events.trade.wares import WaresEvent
from .gist import by_key_words, gist_of, remark_in, thing_meant
from .subjects import FOR, SMALL_WORDS, SPOKEN, is_another_subject, subject_meant, subject_raised

_INTERJECTIONS = word_set("yes no ok okay sure hello hi hey good thanks thank sorry goodbye bye farewell nothing never")
_COMMA, _LONGEST_SUBJECT = frozenset(","), 3
_PERSONAL = re.compile(r"\b(you|(?<!on )(?<!at )(?<!in )me|us)\b")
_POINTING = word_set("it that this they them one there")
_TRADE = {"sell", "selling", "sale", "buy", "buying", "wares", "goods", "stock", "price", "prices", "much", "worth"}
# With no more than these, a question asks for news of any sort.
_OPENINGS = word_set("happened happening going new what's hey seen heard")
_THEMSELVES = {"yourself", "himself", "herself", "themselves", "name", "hello", "hi"}


def speaker(actor: Character, thing: Entity) -> int:
    return thing is not actor and is_alive(thing) and can_talk(thing)


def talker(actor: Character, thing: Entity) -> int:
    """Those who are awake and have something to say come first."""
    return speaker(actor, thing) and 1 + (not thing[ASLEEP]) * (1 + bool(thing[TOPICS] or thing[GREETING]))


PERSON = Things(speaker)
_ANYONE = Things(among=lambda actor: those_with(NPC, visible(actor)))


def addressed(context: Context, span: Span, likely: Callable[[Character, Entity], int]) -> list[Character]:
    """Of those who are likely, the ones named earlier in the line; or else all of them."""
    people = [one for one in context.scope if isinstance(one, Character) and likely(context.actor, one)]
    before = set(span.line.words[: span.start]) - SMALL_WORDS
    return [one for one in people if not before.isdisjoint(lexicon(one).words)] or people


def is_in_talk(context: Context) -> bool:
    """Whether the last reply was from or about whoever was last spoken to, who is still here."""
    person = context.partner
    if person is None or not context.world[SMALL_TALK] or noun(person).bare not in context.told:
        return False
    return bool(person[NPC] and person in context.scope and speaker(context.actor, person))


def likeliest(context: Context, people: list[Entity]) -> list[Entity]:
    """Whichever of them was last spoken to or of; or else all."""
    recent = [one for word in ("him", "her") for one in context.pronouns.get(word, ())]
    people = [one for one in people if not one.is_within(context.actor)] or people
    return [one for one in people if one is context.partner] or [one for one in people if one in recent] or people


class Subject(FreeText):
    def __init__(self) -> None:
        super().__init__("subject")

    def choices(self, context: Context) -> list[Choice]:
        return _choices(context, [one for one in context.scope if speaker(context.actor, one)])

    def match(self, context: Context, span: Span) -> Match | Miss:
        """Asking for a thing is not asking about it, so a topic's name may have the "for"."""
        return Match([span.after(-(span.line.words[span.start - 1] == FOR)).text], TRAIT)

    def complete(self, context: Context, span: Span, ended: bool) -> list[tuple[int, str]]:
        labels = [label for label, _ in _choices(context, addressed(context, span, speaker))]
        return [(span.start, label) for label in going_on(labels, span.words, ended)]


class Speech(FreeText):
    """The rest of a sentence in the player's own words. Its value has the first word too, which may be "why"."""

    is_a_last_resort = True
    nobody = Message('There is nobody here to talk to. For commands, type "help"')

    def __init__(self) -> None:
        super().__init__("rest of the sentence")

    def match(self, context: Context, span: Span) -> Match | Miss:
        """It is likelier than any command in it as a topic or a promise, and no reading with nobody to hear."""
        sentence, people = self._whole(span), [one for _, one in PERSON.choices(context)]
        # "Do the jigsaw" and "have a chocolate" ask nothing.
        is_a_deed = sentence.words[:1] in (("do",), ("have",)) and not ARTICLES.isdisjoint(span.words[:1])
        is_a_deed = is_a_deed and context.world[SMALL_TALK]
        if is_a_deed and span.line.keys[span.end : span.end + 1] != ("?",):
            return Miss(self.nobody(), span.start, weight=-1)
        if not people:
            # "Where is the mill" has a better reason for failing: that the mill is unknown.
            is_a_search = not {"where", "what", "who"}.isdisjoint(sentence.words[:1])
            return Miss(self.nobody(), sentence.start if is_a_search else span.end - 1, weight=0)
        is_a_topic = any(subject_meant(sentence.text, one, context.actor) for one in people)
        is_for_them = context.partner in people and by_key_words(sentence.text) in ("promise", "request")
        return Match([sentence.text], TRAIT, 1 + (is_a_topic or is_for_them))

    def _whole(self, span: Span) -> Span:
        return span.after(-1)


class Sentence(Speech):
    """Words that begin with no verb, but have the look of speech: "the mill is on fire"."""

    def match(self, context: Context, span: Span) -> Match | Miss:
        keys, first, commas = span.line.keys, span.line.keys[span.start], span.find(_COMMA)
        is_marked = not first or keys[span.end : span.end + 1] == ("?",)
        is_speech = is_marked or (len(span.words) > 1 and span.find(SPOKEN)) or _has_a_gist(context, span)
        forms = (
            ()
            if first in _INTERJECTIONS or span.words[:2] == ("see", "you")
            else context.grammar.by_word.get(first, ())
        )
        is_a_command = not all(form.is_a_last_resort for form in forms) and len(span.words) > 1
        if len(span.words) > 1 and is_in_talk(context):
            is_speech = is_speech or not (forms or is_a_verb(first) or look_up(first) is None)
            is_personal = bool(remark_in(context, span.text) or _PERSONAL.search(" ".join(span.words)))
            is_speech, is_a_command = is_speech or is_personal, is_a_command and not is_personal
        if (
            not is_speech
            or is_a_command
            or (first in context.grammar.by_verb and not span.words[1:])
            or (commas and Elsewhere.absence(context, span.words[: commas[0]]))
            or (any(commas[:1]) and isinstance(_ANYONE.match(context, span.before(commas[0])), Match))
        ):
            return Miss(self.nobody(), span.start, weight=-1)
        return super().match(context, span)

    def _whole(self, span: Span) -> Span:
        return span


class Remark(FreeText):
    """Words that touch on a topic of someone here. Any others are merely said aloud."""

    unheeded = Message("Nobody here has anything to say about {words}")

    def __init__(self) -> None:
        super().__init__("subject")

    def match(self, context: Context, span: Span) -> Match | Miss:
        # In "the drake to warm the town", the words are for whatever comes before the "to".
        cuts = [at for at in span.find(frozenset(("to", "about", FOR))) if at]
        is_addressed = cuts and isinstance(PERSON.match(context, span.before(cuts[0])), Match)
        hearer = span.before(cuts[0] if cuts else 1)
        if (cuts or span.words[1:]) and (absence := Elsewhere.absence(context, hearer.words)) is not None:
            return Miss(absence, span.start, weight=2)
        # In "ask the troll about the prince", the troll is no subject, even if it has never been met.
        is_followed = bool(cuts) or span.line.keys[span.end : span.end + 1] == ("about",)
        is_addressed = is_addressed or (is_followed and any(one[NPC] for one in anywhere(context, hearer.words)))
        if not is_addressed and any(subject_meant(span.text, one, context.actor) for _, one in PERSON.choices(context)):
            return Match([span.text], TRAIT, likelihood=2)
        return Miss(self.unheeded(words=quote(span.text)), span.start, weight=0)


def _has_a_gist(context: Context, span: Span) -> bool:
    """A bare bidding, such as "arrest the mayor", is the player's own deed."""
    text, is_long = span.text, len(span.words) > 1
    is_a_remark = (is_long or context.partner in context.scope) and remark_in(context, text, ALIKE if is_long else SAME)
    return bool(is_a_remark or (is_long and by_key_words(text) and bidding(text) != "do"))


def _choices(context: Context, people: Iterable[Entity]) -> list[Choice]:
    titles = dict.fromkeys(title for one in people for title in subjects(one, context.actor))
    return [Choice(title, title) for title in titles]


def _answered(context: Context, person: Entity, whole: str, *, telling: bool, is_a_name: bool) -> Event:
    """By one who answers from what they know, if no topic does."""
    actor, text = context.actor, whole if by_key_words(whole) == "handing" else point_of(whole)
    # What was said before may tell what the question is about: "I lost my card, do you have it?"
    is_enough = text == whole or subject_meant(text, person, actor) or PRONOUNS.keys().isdisjoint(words_of(text))
    gist = by_key_words(text) if is_a_name else gist_of(context, text)
    about = thing_meant(context, text if is_enough else whole, person)
    subject = subject_raised(text, gist, about, person, actor, telling=telling)
    if subject is None and text != whole and gist in ("", "plea", "favour", "request", "news", "way"):
        subject = subject_raised(whole, gist, about, person, actor, telling=telling)
    gist = "news" if subject == NEWS else gist
    if gist == "handing" and about is not None and about.is_within(actor):
        return GiveEvent(actor, about, person)
    if gist == "company" and subject is None:
        return RecruitEvent(actor, person)
    accused = about if about is not None and about[NPC] else person if gist == "accusation" else None
    if telling and accused and gist in ("accusation", "charge") and (charge := own_deed(actor, "accuse", accused)):
        return charge
    is_shopping = gist in ("trade", "price") or (gist == "request" and subject is None)
    if person[STOCKIST] and is_shopping and about is None:
        return WaresEvent(actor)
    # A price is asked for, whatever else there is to say of the thing.
    if gist == "price" and about is not None and person is (seller_of(about) or stallholder_of(about)):
        return AskEvent(actor, person, gist, telling, gist, about.uid)
    # To ask how much he owes Pipo is not to ask where Pipo is, nor whether the van is ready where the van is.
    rest = set(words_of(text)) - lexicon(person).words - SMALL_WORDS - PRONOUNS.keys() - {"?"}
    if about is not None and {*telling_words(" ".join(rest))} - lexicon(about).words - {"make"}:
        is_aside = gist in ("", "price") if about.section != "things" else not gist and form_of(text)
        gist = "aside" if is_aside else gist
    if subject is None and about is None:
        words = words_of(text)
        # "How long ago was that?" only follows up the last answer, and "I have come a long way" asks for none.
        if gist in ("", "way") and form_of(text) and _POINTING.intersection(words) and not telling_words(text):
            gist = "more"
        elif gist == "way" and not (form_of(text) in ("where", "how") or {"where", "looking"} & {*words}):
            gist = ""
        is_named = not telling and not lexicon(person).heads.isdisjoint(words_of(text))
        is_open = gist == "news" and not telling_words(" ".join(rest - _OPENINGS))
        if gist == "news" and any(map(is_rumour, knowledge(person))):
            subject = NEWS
        elif (
            gist == "errand" or (gist == "trade" and not _has_dealers(context)) or (is_open and form_of(text) == "what")
        ):
            subject = chief_topic(person, actor, is_a_need=not is_open)
        elif gist == "news" and person[TOPICS] and (form_of(text) or not is_open):
            gist = ""
        is_about_them = is_named and not telling_words(" ".join(rest))
        gist = ("present" if gist == "way" else gist or "self") if is_about_them else gist
    is_unasked = subject is not None and is_another_subject(whole, subject, person, actor)
    return AskEvent(actor, person, subject or text, telling, gist, about.uid if about else "", is_unasked)


def _has_dealers(context: Context) -> bool:
    return any(one[STOCKIST] for one in context.world.characters.values())


def raised(context: Context, person: Entity, text: str, *, telling: bool = False, is_a_subject: bool = False) -> Event:
    """What it comes to when these words are put to someone: a topic, or else their goods, or else themselves."""
    if context.world[SMALL_TALK]:
        # To ask about the deal is not to say "Deal".
        is_a_name = is_a_subject and len(words_of(text)) <= _LONGEST_SUBJECT
        return _answered(context, person, text, telling=telling and not is_a_question(text), is_a_name=is_a_name)
    actor, words = context.actor, set(words_of(text))
    subject = subject_meant(text, person, actor)
    if person[STOCKIST] and (not subject or (words & _TRADE and "where" not in words)):
        stock = (thing for thing in context.scope if seller_of(thing) is person)
        if (wanted := next((one for one in stock if words & lexicon(one).heads), None)) is not None:
            return ExamineEvent(actor, wanted)
        if words & _TRADE:
            return WaresEvent(actor, next((one for one in actor.inventory if words & lexicon(one).heads), None))
    if subject is None and (words & _THEMSELVES or words <= {"are", "you"} or words & lexicon(person).heads):
        return TalkEvent(actor, person)
    return AskEvent(actor, person, subject or text, telling)
