"""Which of a person's topics some words are about: by its title, or else by what they mean."""

import re

from ...engine.narration.english import noun
from ...engine.parsing.lexicon import lexicon
from ...engine.parsing.other_words import SURE, closeness
from ...engine.parsing.tokens import ARTICLES, QUOTES, word_set, words_of
from ...engine.systems.notice.losses import is_named_in
from ...engine.systems.talk.facts import knowledge
from ...engine.systems.talk.remarks import REMARKS, SAME, Remark, remark_like
from ...engine.systems.talk.topics import (
    NEWS,
    PLAINLY,
    SURELY,
    Topic,
    common_knowledge,
    nearest_topic,
    open_topics,
    telling_words,
    title_of,
)
from ...engine.systems.talk.utterances import form_of, is_met_by, is_personal, sought_by
from ...engine.world import Entity
from ...engine.world.dictionary import nouns_for
from ...engine.world.perception import can_see
from ...engine.world.traits import ALIASES, NPC
from ...engine.world.words import fold, nearest

SMALL_WORDS = ARTICLES | {"his", "her", "their", "your", "my", "of", "to", "about", "any", "it", "is", "i"}
SPOKEN = word_set(
    "is are was were am has have had will that's there's"
    " isn't don't dont can't won't didn't i i'm i've i'll me you you're your we he she they it's someone somebody"
)
_NEWS = ("", "misfortune", "introduction", "forbidding")
_UNASKING = ("treat", "handing", "success", "comfort", "promise", "thanks")
FOR = "for"
_QUALIFIER = re.compile(r"(?<=\w) (?:to|in|on) ")


def _stems(text: str) -> set[str]:
    words = (
        re.sub("(?<=l)ves$", "f", word).removesuffix("'s").removesuffix("s" * (word != NEWS))
        for word in words_of(text)
        if word not in SMALL_WORDS
    )
    return {re.sub("(ing|ed)$", "", word).replace("our", "or") if len(word) > 5 else word for word in words}


def closest(text: str, names: dict[str, list[str]]) -> str | None:
    """The title that loose words stand for, given all the names of each: the one that shares most, or a near slip."""
    typed = _stems(text)
    scores = {
        title: max(
            (
                bool(shared := stems & typed if stems & typed - {FOR} else ()) and stems <= typed,
                len(shared),
                -len(stems),
            )
            for stems in map(_stems, each)
        )
        for title, each in names.items()
    }
    best = max(scores, key=scores.__getitem__, default=None)
    if best is not None and scores[best][1]:
        return best
    titles = {" ".join(sorted(_stems(title))): title for title in names}
    words = " ".join(sorted(typed - {FOR}))
    return titles.get(nearest(words, titles) or "") if len(words) > 4 else None


def facts_of(character: Entity) -> dict[str, list[str]]:
    return {one.fact.name: [one.fact.name, *one.fact[ALIASES]] for one in knowledge(character)}


def subject_meant(text: str, person: Entity, asker: Entity) -> str | None:
    topics = {title_of(key): key.split("|") for key in open_topics(person, asker)}
    stock = {NEWS: [NEWS, "rumours", "rumors", "gossip"]}
    own = {**topics, **{k: v for k, v in (facts_of(person) | stock).items() if k not in topics}}
    heard_of = {name: [name, *one[ALIASES]] for name, one in common_knowledge(person).items()}
    return closest(text, own | {name: names for name, names in heard_of.items() if name not in own})


def is_another_subject(text: str, title: str, person: Entity, asker: Entity) -> bool:
    """Whether the asker would not know what "it" is in the answer: neither the words nor the answer have the title."""
    key, topic = _titled(title, person, asker)
    if topic is None or topic.say is None or _stems(text) - {FOR} in map(_stems, key.split("|")):
        return False
    told = {*words_of(f"{text} {topic.say.source}")}
    return all(closeness(word, one) < SURE for one in words_of(title) for word in told - SMALL_WORDS)


def is_beside_the_point(text: str, gist: str, title: str, person: Entity, asker: Entity) -> bool:
    """A question about the hearer or a culprit is not answered by a topic on something else, that it never named."""
    _, topic = _titled(title, person, asker)
    if topic is None or topic.say is None or subject_meant(text, person, asker) or gist in ("errand", "plea"):
        return False
    if sought_by(text) == "culprit":
        return not is_met_by(str(topic.say.source), "culprit")
    is_of_itself = re.search(r"(?i)\b(i|my|me|we|our)\b", str(topic.say.source))
    is_about_them = gist in ("health", "nature") or (form_of(text) in ("why", "are", "were") and is_personal(text))
    is_said_there = {*telling_words(text)[-1:]} & {*telling_words(str(topic.say.source))}
    return is_about_them and not is_said_there and (gist == "nature" or not is_of_itself)


def subject_raised(
    text: str, gist: str, about: Entity | None, person: Entity, asker: Entity, *, telling: bool
) -> str | None:
    """With small talk, a topic gives way where it would be no answer, and is found by its meaning too."""
    # In "the key to number seven", the key is what is asked about.
    head = _QUALIFIER.split(text)[0]
    subject = subject_meant(head, person, asker)
    if subject is None and head != text:
        subject = subject_meant(text, person, asker)
    if about is not None and about[NPC]:
        subject = _of_a_person(text, subject, about, person, asker)
    # News that the pump is mended is no question about it, and one who holds a thing does not say where it was.
    is_news = telling and len(words := words_of(text)) > 2 and not SPOKEN.isdisjoint(words)
    is_held = gist == "request" and about is not None and about.parent is person
    is_held = is_held and about is not None and (can_see(asker, about) or about.home is not person)
    is_told = gist in _UNASKING or (telling and gist in ("accusation", "charge"))
    if is_held or is_told or (is_news and gist in _NEWS and text[0] not in QUOTES):
        return None if _is_only_words(subject, person, asker) else subject
    if subject is not None or is_news:
        return subject
    remark = person.world[REMARKS].get(gist, Remark())
    if remark.say is not None or gist in ("charge", "greeting", "time", "topics"):
        if not remark.topics:
            return None
        implied = nearest_topic(person, asker, remark.topics, PLAINLY)
        return implied or (None if remark_like(person.world, text, SAME) else nearest_topic(person, asker, (text,)))
    if about is not None and about[NPC] and noun(about).is_proper and about is not person:
        return None if gist == "way" else _naming(text, about, person, asker)
    # What is asked of a thing in view is seldom about anything else.
    told = " ".join(str(topic.say.source) for topic in open_topics(person, asker).values() if topic.say)
    is_at_hand = about and about.section == "things" and can_see(asker, about) and not is_named_in(about, told)
    least = PLAINLY if is_at_hand or gist in ("request", "trade", "price") else SURELY
    return nearest_topic(person, asker, (text, *remark.topics), least)


def _titled(title: str | None, person: Entity, asker: Entity) -> tuple[str, Topic | None]:
    """The open topic of that title, with its whole key."""
    return next((pair for pair in open_topics(person, asker).items() if title_of(pair[0]) == title), ("", None))


def _of_a_person(text: str, subject: str | None, about: Entity, person: Entity, asker: Entity) -> str | None:
    """A topic of Lord Ashby is none of Lady Ashby, but "the butler" may be one that a topic has by name."""
    if subject is None:
        is_by_calling = lexicon(about).name[-1] not in words_of(text)
        return subject_meant(about.name, person, asker) if is_by_calling else None
    title, typed = _stems(subject), _stems(text)
    is_anothers = not subject.islower() and not title <= lexicon(about).words | typed
    return None if is_anothers and title & typed <= _stems(about.name) else subject


def _naming(text: str, about: Entity, person: Entity, asker: Entity) -> str | None:
    """A name means nothing but its bearer: Mother Nettle is no grandmother."""
    called = lexicon(about)
    names = {word for word in called.name if not nouns_for(word)} or {called.name[-1]}
    for key, topic in open_topics(person, asker).items():
        if topic.say and not topic.lasts and names & {*re.findall(r"\w+", fold(str(topic.say.source)))}:
            return title_of(key)
    rest = " ".join(word for word in words_of(text) if word not in called.words)
    return nearest_topic(person, asker, (rest, *about.definition.kinds - person.definition.kinds), PLAINLY)


def _is_only_words(subject: str | None, person: Entity, asker: Entity) -> bool:
    """And with too short a title to be a whole sentence's."""
    _, topic = _titled(subject, person, asker)
    return topic is not None and not (topic.lasts or topic.if_) and len(words_of(subject or "")) < 3
