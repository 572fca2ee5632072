"""What a crime leaves behind, and what hides who did it."""

from msgspec import Struct

from ...world import PHYSICAL, Character, Entity, Field, World
from ...world.references import Quality, Ref
from ...world.shapes import Many, Word
from ...world.traits import DARK, NPC, STOCKIST
from ...world.words import fold
from ..crime.law import LAWFUL
from ..items.carrying import carrier_of
from ..items.ownership import OWNER
from ..minds.awareness import people_in
from ..minds.followers import FOLLOWS
from ..talk.facts import FACTS, LEARNT
from ..time.calendar import OUTDOORS
from ..trade.worth import value_of
from .errands import FARTHEST, PURSUIT, has_a_part, keeps_the_peace, reached_by

SIGN: Field[Entity | None] = Field(
    "sign",
    None,
    Ref(FACTS.name),
    "What is known by finding traces of this crime. Without one it leaves none.",
    on=FACTS.name,
)
CALLED: Field[tuple[str, ...]] = Field("called", (), Many(Word()), "Words by which writing tells of it.", on=FACTS.name)
MINDS: Field[tuple[str, ...]] = Field(
    "minds", (), Many(Quality()), "What it takes for its own at home, if no pack names an owner.", on="characters"
)
DEALS_IN: Field[tuple[str, ...]] = Field(
    "deals_in", (), Many(Quality()), "Like minds, but for its wares, however cheap or everyday.", on="characters"
)
# In gold: nobody misses what is worth no more.
A_TRIFLE = 2
# In minutes: how long those who were looking the other way take to notice.
GLANCE = 10
# The timer by which a place is looked over.
LOOK_ROUND = "look round"
# An element, and the tag that it leaves.
GORE, BLOODIED = "gore", "bloodied"


class Trace(Struct, frozen=True):
    offence: Entity
    # The body, or what is missing or wrecked.
    thing: Entity
    victim: Entity | None
    when: int
    # Each who was seen coming away from it, with who saw that.
    seen: tuple[tuple[Character, Character], ...] = ()


# Those that nobody has found yet. A body keeps its own, and a place the rest.
TRACES: Field[tuple[Trace, ...]] = Field("traces", (), on=PHYSICAL)
# How many traces and writings there have ever been, so that a quiet world looks for none.
CASES = Field("cases_opened", 0, on="world")
WRITINGS = Field("writings_made", 0, on="world")
# Who has read all that is now written on it.
READERS: Field[frozenset[Entity]] = Field("read_by", frozenset())


def _is_carried(holder: Entity | None) -> bool:
    return holder is None or holder.section == "characters" or carrier_of(holder) is not None


def keepers_of(thing: Entity, holder: Entity | None) -> list[Character]:
    """The lawful who live where an unowned thing has always been, or else in a room next door: a merchant first."""
    place = holder and holder.place
    is_at_home = holder is thing.home or (
        holder is place and thing.home is not None and thing.home.home is place and not thing.home.exists
    )
    if not place or not is_at_home or thing[OWNER] or not thing.world[PURSUIT] or _is_carried(holder):
        return []
    # What lies in a tomb or a cave is for the finder.
    if place[DARK] is not None and thing.matches("valuable") and not any(map(keeps_the_peace, people_in(place))):
        return []
    near = reached_by("shout", place, FARTHEST)
    homes = [one for one, steps in near.items() if not steps or (steps == 1 and not (place[OUTDOORS] or one[OUTDOORS]))]
    people = (one for to in near for one in people_in(to) if one.home in homes and one[LAWFUL] and not one[FOLLOWS])
    people = (one for one in people if one[STOCKIST] or not has_a_part(one))
    named = [one for to in near for one in people_in(to) if is_named_for(thing, one)]
    return named or sorted(people, key=lambda one: (one.home is not place, not one[STOCKIST]))


def is_indoors_and_kept(place: Entity) -> bool:
    """Unlike a field or a cave."""
    return not place[OUTDOORS] and place[DARK] is None


def is_named_for(thing: Entity, person: Entity) -> bool:
    """As the captain's spyglass is."""
    whose, mark, _ = fold(thing.name).partition("'s ")
    return (
        bool(mark)
        and person[NPC]
        and person[LAWFUL]
        and value_of(thing) > A_TRIFLE
        and whose.split()[-1] in fold(person.name).split()
    )


def has_heard_of(one: Entity, offence: Entity | None, thing: Entity | None = None) -> bool:
    sign = offence and offence[SIGN]
    return any(known.fact is sign and thing in (None, known.about) for known in one[LEARNT])


def crimes_leave_signs(world: World) -> bool:
    return any(fact[SIGN] for fact in world.section(FACTS.name))
