"""The slots for who is spoken to, and for what is said to them."""

import re
from collections.abc import Callable, Iterable

from ...engine.bus import Message
from ...engine.narration.english import noun
from ...engine.parsing import Choice, Context, FreeText, Things
from ...engine.parsing.elsewhere import Elsewhere, anywhere
from ...engine.parsing.lexicon import TRAIT, lexicon
from ...engine.parsing.slots import Match, Miss, going_on
from ...engine.parsing.tokens import ARTICLES, Span, word_set
from ...engine.systems.combat.health import is_alive
from ...engine.systems.minds.awareness import ASLEEP
from ...engine.systems.talk.remarks import ALIKE, SAME
from ...engine.systems.talk.small_talk import SMALL_TALK
from ...engine.systems.talk.topics import (
    GREETING,
    TOPICS,
    can_talk,
    subjects,
)
from ...engine.systems.talk.utterances import form_of, is_a_question
from ...engine.world import Character, Entity, those_with
from ...engine.world.dictionary import is_a_verb, look_up
from ...engine.world.perception import visible
from ...engine.world.traits import NPC
from ...engine.world.words import quote
from .gist import by_key_words, remark_in
from .subjects import FOR, SMALL_WORDS, SPOKEN, subject_meant

_INTERJECTIONS = word_set("yes no ok okay sure hello hi hey good thanks thank sorry goodbye bye farewell nothing never")
_COMMA = frozenset(",")
_PERSONAL = re.compile(r"\b(you|(?<!on )(?<!at )(?<!in )me|us)\b")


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
        pair = span.line.words[span.start - 1 : span.start + 1]
        # "Mrs Okafor how long" is not "Mrs", asked "Okafor how long".
        if span.words[1:] and any(pair == lexicon(one).name[-2:] for one in context.scope if one[NPC]):
            return Miss(Speech.nobody(), span.start, weight=-1)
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
        is_for_them = is_for_them or (sentence.words[0] in ("how", "may") and is_in_talk(context))
        is_asked = span.line.keys[span.end : span.end + 1] == ("?",) and context.world[SMALL_TALK]
        text = sentence.text + "?" * (is_asked and not is_a_question(sentence.text))
        return Match([text], TRAIT, 1 + (is_a_topic or is_for_them))

    def _whole(self, span: Span) -> Span:
        # As the answer to a question, it has no word before it.
        return span.after(-bool(span.start))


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
        is_a_command &= not (first and is_marked and context.world[SMALL_TALK] and context.partner in context.scope)
        # What stands before a comma may be the name of someone who is not here.
        if len(span.words) > 1 and span.words[1] != "," and is_in_talk(context):
            is_a_word = look_up(first) is not None or any(one[NPC] for one in anywhere(context, (first,)))
            is_speech = is_speech or (is_a_word and not (forms or is_a_verb(first)))
            is_personal = bool(remark_in(context, span.text, SAME) or _PERSONAL.search(" ".join(span.words)))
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
    # "U" alone is up, though there be no way up.
    may_be = is_long or (context.partner in context.scope and len(text) > 2)
    is_a_remark = may_be and remark_in(context, text, ALIKE if is_long else SAME)
    return bool(is_a_remark or (is_long and (gist := by_key_words(text)) and (gist != "favour" or form_of(text))))


def _choices(context: Context, people: Iterable[Entity]) -> list[Choice]:
    titles = dict.fromkeys(title for one in people for title in subjects(one, context.actor))
    return [Choice(title, title) for title in titles]
