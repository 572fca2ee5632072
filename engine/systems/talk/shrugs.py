"""What a person says who has no answer. It owns to nothing and denies nothing, and may name someone who has one."""

import re

from ...narration import Message, Phrase
from ...world import Entity
from ...world.traits import DEAD, DESCRIPTION
from ...world.words import fold, split_sentences
from ..story.frame import INTRO
from .topics import GREETING, open_topics, talkers, telling_words
from .utterances import form_of, is_personal, sought_by
from .whereabouts import Whereabouts

_OPINION = re.compile(r"\byou (think|suspect|suppose|reckon|guess|believe|say)\b")
_METHOD = re.compile(r"^how (to|(do|can|could|should|would|will) (i|we))\b")
_LIKING = re.compile(r"^(how )?(do|did|are) you (like|enjoy|enjoying)\b")
_YES_OR_NO = ("am", "is", "are", "was", "were", "has", "have", "do", "does", "did")
_OWN_LIFE = re.compile(r"^(about )?(his|her|their|your) ")


class Shrugs:
    refer = Message("You might ask {other} about that")
    when = Message("I could not tell you when")
    place = Message("I could not tell you where")
    amount = Message("Never mind about figures")
    name = Message("Never mind about names")
    culprit = Message("I could not tell you who did it")
    outcome = Message("That remains to be seen")
    who = Message("I could not tell you who")
    why = Message("I could not tell you why")
    what = Message("That is more than I can tell you")
    whether = Message("I could not say for certain")
    method = Message("You will have to work that out for yourself")
    opinion = Message("I would not like to guess")
    liking = Message("Well enough")
    nothing = Message("Nothing to speak of")
    try_it = Message("You can but try")
    maybe = Message("Perhaps so")
    reasons = Message("I have my reasons")
    curious = Message("What makes you ask?")
    private = Message("I would rather not go into that just now")
    of_a_thing = Message("I can tell you no more about {about} than you could find out for yourself")
    well_known = Message("You know as much about that as I do")
    of_a_subject = Message("I can tell you nothing about that")

    @classmethod
    def to(cls, text: str, about: Entity | None, person: Entity) -> Phrase:
        """One that suits the form of the question."""
        words, form = fold(text), form_of(text)
        if _OPINION.search(words):
            return cls.opinion()
        if words.startswith(("may i ", "can i ")):
            return cls.try_it()
        if _LIKING.match(words):
            return cls.liking()
        if _METHOD.match(words):
            return cls.method()
        if (lacking := cls.lacking(text)) is not None:
            return lacking
        if is_personal(text) or _OWN_LIFE.match(words):
            return cls.reasons() if form == "why" else cls.curious() if form in _YES_OR_NO else cls.private()
        if not form and " anything " in f" {words.rstrip('?')} ":
            return cls.nothing()
        if not form and words.endswith("?"):
            return cls.maybe()
        if not form or " about " in words:
            told = (person.world[INTRO], person.place[DESCRIPTION] if person.place else None)
            is_told = any(set() < _stems(text) <= _stems(str(one.source)) for one in told if one is not None)
            return cls.of_a_thing(about=about) if about else cls.well_known() if is_told else cls.of_a_subject()
        by_form = {"who": cls.who, "whose": cls.who, "why": cls.why, "what": cls.what, "how": cls.what}
        return by_form.get(form, cls.whether)()

    @classmethod
    def lacking(cls, text: str) -> Phrase | None:
        """For a question that wants an answer of a certain sort, such as a time or a place."""
        message: Message | None = getattr(cls, sought_by(text), None)
        return message() if message else None

    @classmethod
    def referral(cls, text: str, person: Entity, asker: Entity) -> Phrase | None:
        """To someone it could find, who has a topic that the words name."""
        words = _stems(text)
        for other in talkers(person.world) if words and not is_personal(text) else ():
            keys = (key for key, topic in open_topics(other, asker).items() if topic.if_ is None)
            knows = any(set() < _stems(name) <= words for key in keys for name in key.split("|"))
            is_another = other is not person and _stems(other.name).isdisjoint(words)
            if knows and is_another and not other[DEAD] and Whereabouts.of(other, person, asker):
                return cls.refer(other=other)
        return None


def said_in_greeting(text: str, person: Entity, asker: Entity) -> Phrase | None:
    """The greeting, if it has a word of the question."""
    roles, greeting = {"self": person, "actor": asker}, person[GREETING]
    told = greeting.template(roles) if greeting is not None and not is_personal(text) else ""
    words = _stems(text) - _stems(person.name)
    has_it = any(words <= _stems(one) for one in split_sentences(told))
    return Phrase(told, roles) if words and has_it and not {*'"“'} & {*told} else None


def _stems(text: str) -> set[str]:
    return {word.removesuffix("s") for word in telling_words(text)}
