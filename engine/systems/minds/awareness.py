"""Who is aware of whom. Characters act on nothing else."""

from ...world import Character, Entity, Field, Relation, Tag
from ...world.perception import can_see, is_lit, surroundings
from ...world.shapes import Flag, Number
from ...world.traits import DEAD
from ..combat.fight import FOE
from ..matter.liquids import GAS, LITRE, mixture_of
from ..stats.afflictions import AFFLICTIONS, GRANTS

ASLEEP = Tag("asleep", "It notices nothing until it wakes.", on="characters")
SNEAKING = Tag("sneaking", "It is keeping to the shadows.", on="characters")
# Of those in its place, the ones who have failed to spot it.
UNSEEN_BY: Field[frozenset[Entity]] = Field("unseen_by", frozenset(), on="characters", until_moved=True)
# What it hides in or behind.
COVER: Field[Entity | None] = Field("hiding_place", None, on="characters", until_moved=True)
# Until this minute it is on its guard against tricks and sneaks.
WARY_UNTIL = Field("wary_until", 0, on="characters")
VEILS = Field("veils", False, Flag(), "Nobody notices the sufferer, but for its foe.", on="conditions")
BLINDS = Field("blinds", False, Flag(), "The sufferer notices nobody.", on="conditions")
MUTES = Field("mutes", False, Flag(), "The sufferer's cries are not heard in the next place.", on="conditions")
OBSCURES: Field[float] = Field("obscures", 0, Number(0), "The litres in a place that hide who is there.", on="gases")
MURKY = Tag("murky", "Fog hides everyone in it.", on="locations")
GLOOMY = Tag("gloomy", "In a game with no light, it is dim if it is lived in, and else felt through.", on="locations")
DIM = Tag("dim", "There is just enough light in it to see by.", on="locations")


def is_wary(one: Entity) -> bool:
    return one[WARY_UNTIL] > one.world.now


def is_murky(place: Entity | None) -> bool:
    gases = mixture_of(place) if place is not None and place[GAS] else {}
    return any(0 < gas[OBSCURES] * LITRE <= amount for gas, amount in gases.items()) or bool(place and place[MURKY])


def is_veiled(one: Entity) -> bool:
    return is_murky(one.place) or any(condition[VEILS] for condition in one[AFFLICTIONS])


def _is_hidden_from(observer: Entity, other: Entity) -> bool:
    if any(condition[BLINDS] for condition in observer[AFFLICTIONS]):
        return True
    return is_veiled(other) and observer[FOE] is not other


def is_alert(one: Entity) -> bool:
    return one.section == "characters" and one.exists and not one[DEAD] and not one[ASLEEP]


def notices(observer: Entity, other: Entity) -> bool:
    """It takes light, a line of sight and open eyes."""
    is_looking = is_alert(observer) and observer not in other[UNSEEN_BY] and not _is_hidden_from(observer, other)
    return is_looking and is_lit(observer) and can_see(observer, other)


def people_in(holder: Entity) -> list[Character]:
    """The living, on its floor or on its furniture, but not in the places that it holds."""
    found: list[Character] = []
    for one in holder.contents:
        if isinstance(one, Character):
            if not one[DEAD]:
                found.append(one)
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


def is_muted(one: Entity) -> bool:
    return any(condition[MUTES] for condition in one[AFFLICTIONS])


def keeping_asleep(one: Entity) -> list[Entity]:
    """Those of its conditions that do."""
    return [condition for condition in one[AFFLICTIONS] if ASLEEP.name in condition[GRANTS]]
