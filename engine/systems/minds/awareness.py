"""Who is aware of whom. Characters act on nothing else."""

from ...world import Character, Entity, Field, Relation, Tag
from ...world.perception import can_see, is_lit, surroundings
from ...world.traits import DEAD

ASLEEP = Tag("asleep", "It notices nothing until it wakes.", on="characters")
SNEAKING = Tag("sneaking", "It is keeping to the shadows.", on="characters")
# Of those in its place, the ones who have failed to spot it.
UNSEEN_BY: Field[frozenset[Entity]] = Field("unseen_by", frozenset(), on="characters", until_moved=True)


def is_alert(one: Entity) -> bool:
    return one.section == "characters" and one.exists and not one[DEAD] and not one[ASLEEP]


def notices(observer: Entity, other: Entity) -> bool:
    """It takes light, a line of sight and open eyes."""
    return is_alert(observer) and observer not in other[UNSEEN_BY] and is_lit(observer) and can_see(observer, other)


def people_in(holder: Entity) -> list[Character]:
    """The living, on its floor or on its furniture, but not in the places that it holds."""
    found: list[Character] = []
    for one in holder.contents:
        if isinstance(one, Character):
            found += () if one[DEAD] else (one,)
        elif one.section == "things" and one.contents:
            found += people_in(one)
    return found


def company_of(character: Entity) -> list[Character]:
    return [one for one in people_in(surroundings(character)) if one is not character]


def onlookers(character: Entity) -> list[Character]:
    return [one for one in company_of(character) if notices(one, character)]


NOTICES = Relation(
    "notices",
    lambda one, like: any(other.is_a(like) and notices(one, other) for other in company_of(one)),
    "It is awake and sees that character, who has not slipped past it.",
)
