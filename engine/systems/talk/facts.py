"""What characters know: facts that a pack gives them, and rumours of who did what."""

from msgspec import Struct

from ...world import Entity, Field, Relation, Section, Tag
from ...world.durations import DAY
from ...world.references import Ref
from ...world.shapes import Many, Whole

_NEWS_FOR = 2 * DAY

FACTS = Section("facts", "What can be known, told and asked about.")
SECRET = Field("secret", 0, Whole(0), "The regard that it takes to be told it, and that telling it earns.", on="facts")
ABOUT: Field[Entity | None] = Field("about", None, Ref("characters"), "Whom it is about.", on="facts")
REPUTE = Field("repute", 0, Whole(), "How knowing it changes one's regard for whom it is about.", on="facts")
KNOWS: Field[tuple[Entity, ...]] = Field("knows", (), Many(Ref("facts")), "The facts it starts with.", on="characters")
REVEALS: Field[tuple[Entity, ...]] = Field("reveals", (), Many(Ref("facts")), "The facts that reading it teaches.")
DISCREET = Tag("discreet", "It passes on no rumours unless it is asked.", on="characters")


class Knowledge(Struct, frozen=True):
    fact: Entity
    about: Entity | None = None
    # Until when it is news, which people pass on unasked.
    fresh_until: int = 0


LEARNT: Field[tuple[Knowledge, ...]] = Field("learnt", (), on="characters")


def as_news(fact: Entity, about: Entity | None) -> Knowledge:
    return Knowledge(fact, about, fact.world.now + _NEWS_FOR)


def knowledge(character: Entity) -> list[Knowledge]:
    return [*(Knowledge(fact, fact[ABOUT]) for fact in character[KNOWS]), *character[LEARNT]]


def is_new_to(character: Entity, known: Knowledge) -> bool:
    return not any(one.fact is known.fact and one.about is known.about for one in knowledge(character))


def news(character: Entity) -> list[Knowledge]:
    """What it would pass on unasked."""
    now = character.world.now
    return [] if character[DISCREET] else [one for one in character[LEARNT] if one.fresh_until > now]


def knows(character: Entity, fact: Entity | str) -> bool:
    # By key, since a condition takes a name for the thing or place before the fact that shares it.
    key = fact if isinstance(fact, str) else fact.definition.key
    return any(one.fact.definition.key == key for one in knowledge(character))


KNOWS_FACT = Relation("knows", knows, "The character knows that fact.")
