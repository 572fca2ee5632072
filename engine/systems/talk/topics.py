"""What the verbs of talk have in common."""

from collections.abc import Mapping

from msgspec import Struct

from ...world import PHYSICAL, Condition, Effects, Entity, Field, Prose, Tag
from ...world.references import Do, If, Say
from ...world.shapes import Flag, Form, Table, Text
from .facts import ABOUT, SECRET, Knowledge, knowledge
from .regard import regard

NEWS = "news"


class Topic(Struct, frozen=True):
    say: Prose | None = None
    if_: Condition | None = None
    do: Effects | None = None
    once: bool = False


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


def can_talk(one: Entity) -> bool:
    return not one.matches("creature") or bool(one[TOPICS] or one[GREETING] or one.get("asks"))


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
