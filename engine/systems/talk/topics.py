"""What the verbs of talk have in common."""

import re
from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from ...narration.english import noun
from ...world import PHYSICAL, Condition, Effects, Entity, Field, Prose, Tag, World
from ...world.dictionary import look_up, relevance
from ...world.references import Do, If, Say
from ...world.shapes import Flag, Form, Table, Text
from ...world.words import fold, quote
from .facts import ABOUT, SECRET, Knowledge, knowledge
from .regard import regard

NEWS = "news"
# How much words must have to do with a topic: to answer a request for a thing, to answer a question, to be suggested.
PLAINLY, SURELY, PERHAPS = 0.6, 0.4, 0.26
_MOST_WORDS, _MOST_SUGGESTED = 60, 3
WANTING = re.compile(
    r"\b(bring|fetch|find|get|give|need|want|lost|missing|without|until|trade|swap|yours for|if you|i'd|gone)\b"
)
_EMPTY = frozenset(
    "an the of to in on at for and or but is are was were be been am do does did have has had me my you your he him his"  # noqa: SIM905
    " she her it its we us our they them their this that these those there here what who whom where when why how which"
    " if about ask tell can could will would shall should may might ll ve re not no so as with from by any some don"
    " anything anyone please know think doesn didn isn won get got text today day now before ago long yes then again"
    " still ever really just something someone one much all right ok okay".split()
)
# A title that opens with one of these takes no article.
_DETERMINED = re.compile(r"(?i)(the|an?|my|your|his|her|their|our|this|that|some|any)\b|\w+'s |\w+sel(f|ves)$")


class Topic(Struct, frozen=True):
    say: Prose | None = None
    if_: Condition | None = None
    do: Effects | None = None
    once: bool = False

    @property
    def lasts(self) -> bool:
        """Raising it changes something, so no guess may."""
        return bool(self.do or self.once)


GREETING: Field[Prose | None] = Field("greeting", None, Say(), "What it says when spoken to.", on="characters")
SHRUG: Field[Prose | None] = Field("shrug", None, Say(), "What it says on any other subject.", on="characters")
TOPICS: Field[Mapping[str, Topic]] = Field(
    "topics",
    {},
    Table(Form(Topic, short="say", say=Say(), if_=If(), do=Do(), once=Flag()), Text()),
    'What it can be asked about. Aliases follow a bar, as in "the mill|wheel".',
    on="characters",
)
HEARSAY: Field[Prose | None] = Field("hearsay", None, Say(), "What a gossip says when asked about it.", on=PHYSICAL)
GOSSIP = Tag("gossip", 'It can be asked about whatever has "hearsay".', on="characters")
# Each asker, with a topic that is for once only.
ASKED: Field[frozenset[tuple[Entity, str]]] = Field("asked", frozenset(), on="characters")
# Each asker, with a topic that it has heard and a measure of how far the story had come by then.
HEARD: Field[tuple[tuple[Entity, str, int], ...]] = Field("answers_heard", (), on="characters")


def can_talk(one: Entity) -> bool:
    return not one.matches("creature") or bool(one[TOPICS] or one[GREETING] or one.get("asks"))


def talkers(world: World) -> list[Entity]:
    """All who have topics."""
    memo = world.root.definition.memo
    if "talkers" not in memo:
        memo["talkers"] = [one for one in world.section("characters") if one[TOPICS]]
    return [one for sort in memo["talkers"] for one in (sort, *sort.definition.instances) if one.exists]


def title_of(key: str) -> str:
    return key.partition("|")[0].strip()


def open_topics(person: Entity, asker: Entity) -> dict[str, Topic]:
    roles = {"self": person, "actor": asker}
    # An heir's topic replaces one of the same title, whatever its aliases.
    latest = {title_of(key): (key, topic) for key, topic in person[TOPICS].items()}
    return {
        key: topic
        for key, topic in latest.values()
        if (asker, title_of(key)) not in person[ASKED] and (topic.if_ is None or topic.if_.holds(roles))
    }


def spent_topics(person: Entity, asker: Entity) -> dict[str, list[str]]:
    """The names of each that was for once only, and has been raised."""
    return {title_of(key): key.split("|") for key in person[TOPICS] if (asker, title_of(key)) in person[ASKED]}


def common_knowledge(person: Entity) -> dict[str, Entity]:
    """By name, all else that it has heard of. These are too many to offer."""
    world = person.world
    memo = world.root.definition.memo
    if person[GOSSIP] and HEARSAY.key not in memo:
        memo[HEARSAY.key] = [one for section in PHYSICAL for one in world.section(section) if one[HEARSAY]]
    return {one.name: one for one in memo[HEARSAY.key] if one is not person} if person[GOSSIP] else {}


def would_tell(person: Entity, asker: Entity, fact: Entity) -> bool:
    return not fact[SECRET] or regard(person, asker) >= fact[SECRET]


def is_rumour(known: Knowledge) -> bool:
    """It is of something that was seen done, and not a fact as a pack states it."""
    return known.about is not known.fact[ABOUT]


def subjects(person: Entity, asker: Entity) -> list[str]:
    """All that it would speak of now."""
    known = [one for one in knowledge(person) if would_tell(person, asker, one.fact)]
    titles = [*map(title_of, open_topics(person, asker)), *(NEWS if is_rumour(one) else one.fact.name for one in known)]
    return list(dict.fromkeys(titles))


def worth_asking(person: Entity, asker: Entity) -> list[str]:
    """The first few of them, to suggest."""
    titles = [one for one in subjects(person, asker) if one != NEWS]
    return [spoken(one, person) for one in titles[:_MOST_SUGGESTED]]


def spoken(title: str, person: Entity) -> str:
    """A title as it stands in a sentence: "the mill" for `mill`, and "Oona" for `oona`."""
    if not title.islower() or _DETERMINED.match(title):
        return title
    if title.split()[0] in _EMPTY:
        return quote(title)
    world, capital = person.world, re.escape(title.title())
    names = (noun(one) for one in world.characters.values())
    is_someones = any(one.is_proper and re.search(rf"\b{capital}\b", one.bare) for one in names)
    told = (str(one.say.source) for one in person[TOPICS].values() if one.say)
    is_written_so = any(re.search(rf"(?<![Tt]he)(?<=\w) {capital}\b", one) for one in told)
    # The abbot is Abbot Anselm, but no name.
    is_a_name = is_written_so or (not world.named("kinds", title) if is_someones else _is_no_word(title, person))
    return title.title() if is_a_name else f"the {title}"


def _is_no_word(title: str, person: Entity) -> bool:
    """Neither English nor the name of any thing has it, so it is a name."""
    return (
        title.isalpha()
        and look_up(title) is None
        and not any(title in one.name for one in person.world.section("things"))
    )


def chief_topic(person: Entity, asker: Entity, *, is_a_need: bool) -> str | None:
    """For a question as wide as "what happened?". Authors put first what a person is there to tell."""
    told = {key: str(one.say.source) for key, one in open_topics(person, asker).items() if one.say and not one.lasts}
    return next((title_of(key) for key, text in told.items() if not is_a_need or WANTING.search(fold(text))), None)


def nearest_topic(person: Entity, asker: Entity, wordings: Sequence[str], least: float = SURELY) -> str | None:
    """The one whose title and answer have most to do with any of these."""
    asked = [telling_words(one, telling_words(person.name)) for one in wordings]
    told = {
        title_of(key): (telling_words(key), telling_words(str(topic.say.source)) if topic.say else ())
        for key, topic in open_topics(person, asker).items()
        if not topic.lasts or least < SURELY
    }
    rated = {title: max(relevance(words, *topic) for words in asked) for title, topic in told.items()}
    best = max(rated, key=rated.__getitem__, default=None)
    return best if best is not None and rated[best] >= least else None


def telling_words(text: str, leaving: Iterable[str] = ()) -> list[str]:
    """Those that say what it is about."""
    words = re.findall("[a-z]{2,}", fold(text))[:_MOST_WORDS]
    return [word for word in words if word not in _EMPTY and word not in leaving]
