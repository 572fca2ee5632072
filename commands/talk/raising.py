"""The attempt that some words come to, when they are put to someone."""

import re

from ...engine.bus import Event
from ...engine.parsing import Context
from ...engine.parsing.lexicon import PRONOUNS, lexicon
from ...engine.parsing.tokens import word_set, words_of
from ...engine.script.awaited import is_wanted_by
from ...engine.script.kindred import own_deed
from ...engine.systems.notice.losses import plain_text
from ...engine.systems.talk.facts import knowledge
from ...engine.systems.talk.small_talk import SMALL_TALK
from ...engine.systems.talk.topics import (
    GREETING,
    NEWS,
    TOPICS,
    WANTING,
    chief_topic,
    is_rumour,
    spent_topics,
    telling_words,
)
from ...engine.systems.talk.utterances import form_of, is_a_question, is_personal, point_of
from ...engine.systems.trade.prices import seller_of, stallholder_of
from ...engine.world import Character, Entity
from ...engine.world.traits import NPC, STOCKIST
from ...engine.world.words import fold
from ...events.items.give import GiveEvent
from ...events.minds.recruit import RecruitEvent
from ...events.places.examine import ExamineEvent
from ...events.talk.ask import AskEvent
from ...events.talk.talk import TalkEvent
from ...events.trade.wares import WaresEvent
from .gist import by_key_words, gist_of, thing_meant
from .subjects import SMALL_WORDS, closest, is_another_subject, is_beside_the_point, subject_meant, subject_raised
from .topics import is_in_talk

_POINTING = re.compile(r"(?i)\b(they|them|that(?! \w+\W*$)|one|this(?= *\W*$))\b")
_TRADE = {"sell", "selling", "sale", "buy", "buying", "wares", "goods", "stock", "price", "prices", "much", "worth"}
# With no more than these, a question asks for news of any sort.
_OPENINGS = word_set("happened happening going new what's hey seen heard")
_THEMSELVES = {"yourself", "himself", "herself", "themselves", "name", "hello", "hi"}
_LONGEST_SUBJECT = 3


def _answered(context: Context, person: Entity, whole: str, *, telling: bool, is_a_name: bool) -> Event:
    """By one who answers from what they know, if no topic does."""
    actor, text = context.actor, whole if by_key_words(whole) == "handing" else point_of(whole)
    has_a_pronoun = not PRONOUNS.keys().isdisjoint(words_of(text))
    # What was said before may tell what the question is about: "I lost my card, do you have it?"
    is_enough = text == whole or subject_meant(text, person, actor) or not has_a_pronoun
    gist = by_key_words(text) if is_a_name else gist_of(context, text)
    about = thing_meant(context, text if is_enough else whole, person)
    if gist == "handing" and (about is None or (has_a_pronoun and not about.is_within(actor))):
        about = next((one for one in actor.inventory if is_wanted_by(person, one)), about)
    subject = subject_raised(text, gist, about, person, actor, telling=telling)
    if subject is None and text != whole and gist in ("", "plea", "favour", "request", "news", "way"):
        subject = subject_raised(whole, gist, about, person, actor, telling=telling)
    if subject is not None and is_beside_the_point(text, gist, subject, person, actor):
        subject = None
    gist = "news" if subject == NEWS else gist
    is_spent = not telling and gist != "request" and closest(text, spent_topics(person, actor))
    if is_spent and not subject_meant(text, person, actor):
        # A further question on the subject has not been answered.
        return AskEvent(actor, person, text, gist="more" if form_of(text) else "told")
    if (deed := _as_a_deed(actor, person, gist, about, telling=telling, has_a_topic=subject is not None)) is not None:
        return deed
    # To ask how much he owes Pipo is not to ask where Pipo is, nor whether the van is ready where the van is.
    rest = set(words_of(text)) - lexicon(person).words - SMALL_WORDS - PRONOUNS.keys() - {"?"}
    if about is not None and {*telling_words(" ".join(rest))} - lexicon(about).words - {"make"}:
        is_aside = gist in ("", "price") if about.section != "things" else not gist and form_of(text)
        gist = "aside" if is_aside else gist
    # A greeting that asks for something is the errand.
    if subject is None and gist == "errand" and WANTING.search(fold(plain_text(person[GREETING]))):
        return TalkEvent(actor, person)
    if subject is None and about is None:
        subject, gist = _in_general(context, person, text, gist, rest, telling=telling)
    is_unasked = subject is not None and is_another_subject(whole, subject, person, actor)
    return AskEvent(actor, person, subject or text, telling, gist, about.uid if about else "", is_unasked, text)


def _as_a_deed(
    actor: Character, person: Entity, gist: str, about: Entity | None, *, telling: bool, has_a_topic: bool
) -> Event | None:
    """Some words do what a command would: "Here is your hat", "Come with me", "What do you sell?"."""
    if gist == "handing" and about is not None and about.is_within(actor):
        return GiveEvent(actor, about, person)
    if gist == "company" and not has_a_topic:
        return RecruitEvent(actor, person)
    accused = about if about is not None and about[NPC] else person if gist == "accusation" else None
    if telling and accused and gist in ("accusation", "charge") and (charge := own_deed(actor, "accuse", accused)):
        return charge
    if person[STOCKIST] and about is None and (gist in ("trade", "price") or (gist == "request" and not has_a_topic)):
        return WaresEvent(actor)
    # A price is asked for, whatever else there is to say of the thing.
    if gist == "price" and about is not None and person is (seller_of(about) or stallholder_of(about)):
        return AskEvent(actor, person, gist, telling, gist, about.uid)
    return None


def _in_general(
    context: Context, person: Entity, text: str, gist: str, rest: set[str], *, telling: bool
) -> tuple[str | None, str]:
    """The topic and the gist of words that name neither a topic nor a thing."""
    actor, words, subject = context.actor, words_of(text), None
    # "How long ago was that?" only follows up the last answer, and "I have come a long way" asks for none.
    is_bare = "it" in words and not telling_words(text)
    points_back = not telling_words(text)[1:] and _POINTING.search(text) and is_in_talk(context)
    if gist in ("", "way") and form_of(text) and (is_bare or points_back):
        gist = "more"
    elif gist == "way" and not (form_of(text) in ("where", "how") or {"where", "looking"} & {*words}):
        gist = ""
    is_named = not telling and not lexicon(person).heads.isdisjoint(words)
    is_open = gist == "news" and not telling_words(" ".join(rest - _OPENINGS))
    if gist == "news" and any(map(is_rumour, knowledge(person))):
        subject = NEWS
    elif gist == "news" and is_personal(text) and form_of(text) == "what":
        gist = "origin"
    elif gist == "errand" or (gist == "trade" and not _has_dealers(context)) or (is_open and form_of(text) == "what"):
        subject = chief_topic(person, actor, is_a_need=not is_open)
    elif gist == "plea" and form_of(text) == "what":
        advice = chief_topic(person, actor, is_a_need=True) if "do" in words else None
        subject = advice or chief_topic(person, actor, is_a_need=False)
    elif gist == "news" and person[TOPICS] and (form_of(text) or not is_open):
        gist = ""
    is_about_them = is_named and not telling_words(" ".join(rest))
    gist = ("present" if gist == "way" else gist or "self") if is_about_them else gist
    return subject, gist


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
