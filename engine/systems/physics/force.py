"""What a character can shift, and whom it can overpower."""

from ...world import Character, Entity, Field, Tag, those_with
from ...world.shapes import Flag, Number
from ...world.traits import CONTAINER, DEAD, FIXED
from ..combat.fight import MEEK, foe_of
from ..combat.health import is_alive
from ..combat.stances import is_off_balance
from ..matter.contact import sides_of
from ..matter.fire import OILY, is_large
from ..matter.flow import SLIPPERY, puddle_in
from ..matter.liquids import FROZEN, LIQUID, VESSEL, counts_as
from ..matter.properties import LIFTS, WEIGHT, hardness_of, size_of, weight_of
from ..minds.awareness import ASLEEP, company_of, is_wary, notices
from ..minds.followers import FOLLOWS
from ..space.heights import SAFE_HEIGHT, STEP
from ..space.routes import MOUNT
from ..stats.afflictions import is_helpless
from ..stats.skills import skill
from ..talk.regard import LIKING, regard
from .ties import BOND, CORDS, ENDS

STRENGTH = "strength"
# In kilograms: what is lighter holds a door only by jamming it, and not by its weight.
LEAST_BRACE = 4
# What has no weight of its own is taken for a grown person.
_A_BODY = 70
# How many times what it can lift a character can push along.
_PUSHES = 3
# The hardness of what does not bend when it is leant on.
_STOUT = 5
# In litres: so large a thing in a hole can be walked over.
_A_PLUG = 250

ROLLS: Field[float] = Field("rolls", 1, Number(1, 1000), "How many times easier its shape or wheels make it to push.")
LEVERAGE: Field[float] = Field("leverage", 1, Number(1, 100), "How many times it multiplies the strength of a heave.")
BLOCKS = Field("blocks", False, Flag(), "As the door of an exit, it bars the way until it is shifted or broken.")
# What it has been pushed or leant against.
BRACES: Field[Entity | None] = Field("braced_against", None, until_moved=True)
BIDDABLE = Tag("biddable", "Unless it is fighting, anyone can lead it, leash it or pick it up.", on="characters")
FALLEN = Field("knocked_over", False, until_moved=True)


def mass_of(thing: Entity) -> float:
    return weight_of(thing) + _A_BODY * (thing.section == "characters" and not (thing[WEIGHT] or size_of(thing)))


def strength_of(character: Entity) -> float:
    """The kilograms that it can push along level ground."""
    return _PUSHES * character[LIFTS] * (1 + skill(character, STRENGTH) / 100 + (character[Character.level] - 1) / 30)


def is_limp(one: Entity) -> bool:
    """It can put up no struggle."""
    return one[DEAD] or one[ASLEEP] or one[BOND] is not None or is_helpless(one) or one.has("yielded")


def is_docile(one: Entity, actor: Entity) -> bool:
    """It goes where it is led, on its own feet."""
    is_tame = one.matches("beast") and (one[MEEK] or regard(one, actor) >= LIKING)
    is_tame = is_tame or (one[BIDDABLE] and foe_of(one) is None)
    return is_alive(one) and not is_limp(one) and (one[FOLLOWS] is actor or is_tame)


def resists(one: Entity, actor: Entity) -> bool:
    return one.section == "characters" and one is not actor and not (is_limp(one) or is_docile(one, actor))


def effort_of(thing: Entity) -> float:
    """The strength that it takes to push it, with its load. Ice and grease halve that."""
    puddle = puddle_in(thing.parent) if thing.parent is not None else None
    is_slick = thing[OILY] or (puddle is not None and (puddle[FROZEN] or counts_as(puddle, SLIPPERY.name)))
    return mass_of(thing) / thing[ROLLS] / (1 + is_slick)


def leverage_of(tool: Entity) -> float:
    """Any hard thing that fits the hand is some use."""
    is_stout = hardness_of(tool) >= _STOUT and 0.1 <= weight_of(tool) <= 10 and not (tool[CONTAINER] or tool[VESSEL])
    return max(tool[LEVERAGE], 1.5 if is_stout and tool.matches("metal") else 1)


def pull_of(actor: Entity, tool: Entity | None = None) -> float:
    """Its strength with a lever, and with the help of its followers and its mount."""
    helpers = [one for one in company_of(actor) if (one[FOLLOWS] is actor or actor[MOUNT] is one) and not is_limp(one)]
    return strength_of(actor) * (leverage_of(tool) if tool else 1) + sum(map(strength_of, helpers))


def lever_for(actor: Entity) -> Entity | None:
    return max((one for one in actor.contents if leverage_of(one) > 1), key=leverage_of, default=None)


def braces_of(thing: Entity) -> list[Entity]:
    """What stands against it, on either side if it is a door."""
    return [one for side in sides_of(thing, thing.parent) for one in side.contents if one[BRACES] is thing]


def barricades_between(here: Entity, there: Entity) -> list[Entity]:
    """What blocks a way that has no door, at either end."""
    braces = those_with(BRACES, (*here.contents, *there.contents))
    return [one for one in braces if one[BRACES] is (there if one.parent is here else here)]


def is_rigged(thing: Entity) -> bool:
    """A rope or a ladder makes it sure to climb."""
    ladders = (one for one in (thing.parent.contents if thing.parent else ()) if one[STEP] > SAFE_HEIGHT)
    return bool(thing[CORDS]) or any(one[BRACES] in (None, thing) for one in ladders)


def is_filled(hole: Entity) -> bool:
    return not hole[LIQUID] and any(one.section == "things" and size_of(one) >= _A_PLUG for one in hole.contents)


def is_bridged(gap: Entity) -> bool:
    """Something long lies across it, something large fills it, or a rope is made fast beside it."""
    sides = (one for side in sides_of(gap, gap.parent) for one in side.contents)
    return (
        is_filled(gap)
        or any(size_of(one) >= 4 for one in braces_of(gap))
        or any(end[FIXED] for one in sides for end in one[ENDS])
    )


def chance_to_overpower(actor: Character, other: Character) -> float:
    """Certain against the limp, and nearly so by surprise. A trick is hard to play twice, or on a giant."""
    if not resists(other, actor):
        return 100
    heft = min(150, 25 * (max(1, mass_of(other)) / max(1, mass_of(actor)) - 1))
    edge = 4 * (actor.level - other.level) + (skill(actor, STRENGTH) - skill(other, STRENGTH)) / 2
    surprise = 40 * (not notices(other, actor)) + 25 * (foe_of(other) is None)
    surprise += 50 * is_off_balance(other)
    return max(0, min(100, 60 + edge - heft + surprise - 35 * is_wary(other)))


# In kilograms: the least that a cord can be made fast to.
ANCHOR = 60


def is_made_fast(cord: Entity) -> bool:
    return any(
        end[FIXED] or (end.section == "things" and is_large(end)) or mass_of(end) >= ANCHOR for end in cord[ENDS]
    )
