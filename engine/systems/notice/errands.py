"""What carries to other places, who heeds it, and where that sends them."""

from collections.abc import Mapping

from msgspec import Struct

from ...world import Character, Entity, Field, Location, Query, Tag
from ...world.perception import is_lit
from ...world.references import Quality
from ...world.shapes import Choice, Flag, Many, Minutes, Table, Whole
from ...world.traits import BURNING, CLOSED, DEAD, FIXED, HIDDEN
from ..combat.health import HEALTH_LOST, is_alive, is_half_dead
from ..crime.law import LAWFUL
from ..items.food import EDIBLE
from ..matter.contact import open_ways
from ..matter.fire import is_ablaze
from ..matter.properties import weight_of
from ..minds.awareness import SNEAKING, is_murky
from ..physics.force import barricades_between
from ..stats.body import WOUNDS
from ..talk.topics import TOPICS

STIMULI = ("voice", "shout", "clatter", "fight", "fire", "light", "smoke", "food", "blood")
# A shut door only muffles these. It stops the rest.
_SOUNDS = STIMULI[:4]
# The most exits that anything carries through.
FARTHEST = 3
# In kilograms: a dead thing that is no heavier is eaten whole.
_A_MOUTHFUL = 5

PURSUIT = Field("pursuit", False, Flag(), "Whether characters go to look, give chase and take fright.", on="settings")
HEEDS: Field[Mapping[str, int]] = Field(
    "heeds",
    {},
    Table(Whole(0, FARTHEST), Choice.of(*STIMULI)),
    "What it goes to, from how many exits away.",
    on="characters",
)
FEARS: Field[tuple[str, ...]] = Field("fears", (), Many(Choice.of(*STIMULI)), "What it runs from.", on="characters")
CHASES = Field("chases", 6, Minutes(0), "How long it keeps up a chase.", on="characters")
DIET: Field[tuple[str, ...]] = Field(
    "diet", (), Many(Quality()), "The food that lures it, and tames it.", on="characters"
)
FODDER = Field("fodder", False, Flag(), "Only a creature with it in its diet would eat it.")
COVETS: Field[tuple[str, ...]] = Field(
    "covets", (), Many(Quality()), "What it goes to pick up, when that is thrown or dropped.", on="characters"
)
BEGS = Tag("begs", "It trails whoever carries off food that it eats.", on="characters")
CREAKS = Tag("creaks", "Worn or underfoot, it wakes those who sleep where its bearer arrives.")
REEKS = Tag("reeks", "While it is raw, it draws what heeds blood to whoever carries it.")
BANES: Field[tuple[str, ...]] = Field(
    "banes", (), Many(Quality()), "What drives it off when brandished, and sears it with a blow.", on="characters"
)
# Until this minute it is too full or too frightened to start a fight.
QUIET_UNTIL = Field("quiet_until", 0, on="characters")


class Errand(Struct, frozen=True):
    """It goes `to` a place, stays a while, and goes `home`."""

    to: Entity
    home: Entity
    # When it stops trying to get there.
    until: int
    why: str
    # Whom it chases, or the food that it is after.
    quarry: Entity | None = None
    stay: int = 3
    # Who put the food there.
    giver: Character | None = None
    # Where a shut door last held it up.
    checked_at: Entity | None = None


ERRAND: Field[Errand | None] = Field("errand", None, on="characters")
CHASE, FLIGHT, RETURN = "chase", "flight", "return"


def in_sight_beyond(viewer: Entity) -> list[Entity]:
    """What stands in the light in the next places, where nothing is shut between."""
    here = viewer.place or viewer
    ways = open_ways(here) if viewer.world[PURSUIT] else ()
    clear = (to for _, to in ways if not (is_murky(to) or barricades_between(here, to)))
    there = (one for to in clear for one in to.contents if one.section != "locations")
    return [one for one in there if is_lit(one) and not (one[HIDDEN] or one[SNEAKING])]


def reached_by(stimulus: str, source: Entity, reach: int) -> dict[Entity, int]:
    """The places that it gets to, with how many exits away each is."""
    found = {source: 0}
    for steps in range(min(reach, FARTHEST)):
        for place in [one for one, far in found.items() if far == steps]:
            open_ = [to for _, to in open_ways(place)]
            for way in place[Location.exits].values():
                is_muffled = stimulus in _SOUNDS and way.door is not None and way.door[CLOSED] and reach >= steps + 2
                if way.to is not None and (way.to in open_ or is_muffled):
                    found.setdefault(way.to, steps + 1)
    return found


def keeps_the_peace(one: Entity) -> bool:
    return one[LAWFUL] and "fight" in one[HEEDS]


def is_bleeding(one: Entity) -> bool:
    return is_alive(one) and (bool(one[WOUNDS]) or (one[HEALTH_LOST] is not None and is_half_dead(one)))


def is_fare(thing: Entity) -> bool:
    """Some creature would eat it."""
    return thing[EDIBLE] or thing[FODDER] or _is_carrion(thing)


def _is_carrion(thing: Entity) -> bool:
    return thing[DEAD] and 0 < weight_of(thing) <= _A_MOUTHFUL


def eats(one: Entity, food: Entity) -> bool:
    suits = any(map(food.matches, one[DIET])) or (_is_carrion(food) and not {"meat", "edible"}.isdisjoint(one[DIET]))
    return food.exists and is_fare(food) and suits


def dread_in(one: Entity, place: Entity, why: str = "") -> bool:
    """Whether something there keeps it out. For food it will brave a hearth."""
    has_fire = any(
        thing[BURNING] and ((thing[FIXED] and why != "food") or is_ablaze(thing)) for thing in place.contents
    )
    return ("fire" in one[FEARS] and has_fire) or ("smoke" in one[FEARS] and is_murky(place))


PURSUING = Query("pursuing", lambda one: one[ERRAND] is not None and one[ERRAND].why == CHASE, "It is chasing someone.")


def has_a_part(one: Entity) -> bool:
    """Whoever was given things to say is there for the story, and is left out of what is only guessed."""
    return bool(one[TOPICS]) and not keeps_the_peace(one)
