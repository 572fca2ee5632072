"""Water to drown in, holes to fall down, earth to dig and cold to shelter from."""

from ...world import PHYSICAL, Character, Effects, Entity, Field, Location, Query, Tag
from ...world.perception import doors, surroundings
from ...world.references import Do, Ref
from ...world.shapes import Flag, Many, Number, Whole
from ...world.traits import BURNING, FIXED, NPC
from ..combat.weapons import ARMOUR
from ..land.rights import may
from ..matter.contact import open_ways
from ..matter.elements import ElementName
from ..matter.liquids import FROZEN, LIQUID
from ..matter.properties import DENSITY, LIFTS, WET, hardness_of, size_of, weight_of
from ..minds.awareness import ASLEEP
from ..stats.afflictions import CONDITION
from ..stats.skills import skill
from ..stats.totals import stat
from ..time.calendar import OUTDOORS
from ..time.comfort import COMFORT
from ..time.weather import BRINGS, weather_at
from .ties import BOND, ENDS, rig_of

TERRAIN = Field("terrain", False, Flag(), "Whether water, pits, traps and cold act on characters.", on="settings")
DEPTH: Field[float] = Field("depth", 0, Number(0, 10**4), "Metres to the bottom of its water, or of the hole it is.")
DROP: Field[float] = Field(
    "drop", 4, Number(0, 10**4), "Metres that a thing falls from here, going down.", on="locations"
)
WATERS: Field[Entity | None] = Field(
    "waters", None, Ref("kinds", "things"), "The water that it has, if it lists none.", on="locations"
)
AFLOAT = Field("afloat", False, Flag(), "It is all water, unless something stands in it.", on="locations")
SOIL = Field("soil", True, Flag(), "Its ground can be dug.", on="locations")
COLD = Field("cold", 0, Whole(0, 100), "The health that it costs the ill-clad every ten minutes.", on="locations")
BURIED = Field("buried", False, Flag(), "It is in the ground, and is found by digging.", implies=("hidden",))
SPRINGS: Field[Effects | None] = Field("springs", None, Do(), "What it does, once, to the actor who treads on it.")
SPRUNG = Field("sprung", False, Flag(), "It is a trap that must be set before it springs.")
HOLE: Field[Entity | None] = Field("hole", None, Ref("kinds", "things"), "What digging makes.", on="settings")
HAMPERS: Field[Entity | None] = Field("hampers", None, CONDITION, "What it brings on whoever it is thrown over.")
WORKS_ON: Field[tuple[Entity, ...]] = Field(
    "works", (), Many(Ref("things")), "The doors, traps and devices that it works when it is switched."
)
PRESSED_BY: Field[float] = Field("pressed_by", 0, Number(0), "The kilograms on it that switch it on.")
CUSHIONS = Field("cushions", False, Flag(), "Nobody is hurt by a fall where it lies.")
STEEP = Tag("steep", "Its sides are sheer, so it is fallen into though it holds water.")
EARTHEN = Tag("earthen", "It is ground, in which a hole can be dug.")
SCREENS = Tag("screens", "It would hide someone, however little its bulk.")
SWITCHES = Tag("switches", "It is a switch that a blow or a pulled cord throws.")
VAULTED = Tag("vaulted", "As the door of an exit, it can be climbed over.")
SCALED = Tag("scaled", "With a rope or a ladder it is climbed, to what a shut gate keeps one from.")
SPANS = Tag("spans", "As the door of an exit, it is the only way over: without it there is none.")
CONCEALS = Tag("conceals", "The things that start with it are hidden under or behind it.")
AQUATIC = Tag("aquatic", "It is at home in water.", on="characters")
FLOWS = Tag("flows", "What floats in it is carried off, to the next place that has water.")
DOWNSTREAM = Tag("downstream", "What floats next door is carried here.", on="locations")
CATCHES = Tag("catches", "Thrown up with a rope, it holds, and makes a way to climb.")
THIN = Tag("thin", "Its ice gives way under whoever would sink.", on=("things", "locations"))
STINGS = Tag("stings", "It hurts the bare hand that takes it.")
GRIPS = Tag("grips", "Whoever has it can take what stings, as with gloves.")
DAUBS = Field("daubs", "", ElementName(), "The element that is met by what it is rubbed or sprinkled on.")
USED_UP = Tag("used_up", "There is only enough of it to be rubbed on once.")
PRINTS = Tag("takes_prints", "Whoever leaves the place leaves tracks in it.", on=("things", "locations"))
DRIPS = Tag("dripping", "It leaves tracks wherever it goes.", on=PHYSICAL)
HOT = Tag("hot", "It burns the bare hand.")
TRACKS: Field[Entity | None] = Field("tracks", None, Ref("kinds", "things"), "What walking leaves.", on="settings")
# Who laid it as a trap, and so knows where to step.
SET_BY: Field[Character | None] = Field("set_by", None)
DRAPED_OVER: Field[Entity | None] = Field("draped_over", None, on="things")
# The minutes for which it has been dragged under.
SINKING = Field("minutes_under", 0, on="characters", until_moved=True)

SWIMMING = "swimming"
# In metres: deeper water must be swum, and a deeper hole climbed.
OVER_THE_HEAD = 1.5
# The kilograms that a beginner can keep afloat.
_BUOYANCY = 8
# The frost resistance that is enough for a cold place.
_WELL_CLAD = 25


def is_water(thing: Entity) -> bool:
    return thing[DEPTH] > 0 and thing[LIQUID] is not None


def is_pit(thing: Entity) -> bool:
    return thing[DEPTH] > OVER_THE_HEAD and thing[LIQUID] is None


def is_a_drop(thing: Entity) -> bool:
    """A pit, or a well."""
    return is_pit(thing) or thing[STEEP]


def water_at(place: Entity | None) -> Entity | None:
    """The deepest that is there, a well last."""
    found = filter(is_water, (*place.contents, *doors(place)) if place else ())
    return max(found, key=lambda one: (not one[STEEP], one[DEPTH]), default=None)


def level_with(place: Entity) -> list[Entity]:
    """The places next to it, with no door and no slope between."""
    exits = place.exits.items() if isinstance(place, Location) else ()
    return [way.to for name, way in exits if way.to is not None and way.door is None and name not in ("up", "down")]


def flood_of(place: Entity | None) -> Entity | None:
    """The water that fills a place. A lake with a hut or a fisherman in it is the shore of one."""
    if place is None or not place[AFLOAT]:
        return None
    natives = (one for one in place.contents if one.home is place and not is_water(one))
    return (
        None
        if any(
            one[FIXED] or one.matches("citizen") or (not one[NPC] and one.section == "characters") for one in natives
        )
        else water_at(place)
    )


def water_around(one: Entity) -> Entity | None:
    """The water that it is in, and not on the ice of."""
    holder = one.parent
    water = holder if holder is not None and is_water(holder) else flood_of(holder)
    return None if water is None or water[FROZEN] else water


def floats(thing: Entity) -> bool:
    return thing[DENSITY] < 1


def sinks(thing: Entity) -> bool:
    """With all that is tied to it."""
    rig = [one for one in rig_of(thing) if one.section == "things" and not one[FIXED] and not one[ENDS]] or [thing]
    return sum(weight_of(one) * (1 - 1 / max(0.01, one[DENSITY])) for one in rig) >= 0 if rig[1:] else not floats(thing)


def is_overloaded(swimmer: Character) -> bool:
    """What it carries drags it down by what it outweighs water, and a piece of wood holds it up."""
    if swimmer[BOND] is not None or swimmer[ASLEEP]:
        return True
    load = sum(weight_of(one) * (1 - 1 / one[DENSITY]) for one in swimmer.contents if not floats(one))
    load -= sum(size_of(one) for one in swimmer.contents if floats(one) and hardness_of(one) > 1)
    # A knight whose armour is only a number wears it all the same.
    load += 0 if swimmer.matches("creature") else 1.5 * (swimmer[ARMOUR] or 0)
    return load > _BUOYANCY * swimmer[LIFTS] / LIFTS.default + skill(swimmer, SWIMMING) / 10


def chill_on(one: Entity) -> int:
    """What the cold costs it in ten minutes. Fire and shelter keep it off, and clothes do if they are dry."""
    place = one.place
    if (
        place is None
        or surroundings(one) is not place
        or (one.parent is not place and one.parent and one.parent[COMFORT] > 1)
    ):
        return 0
    weather = weather_at(place, place.world.now) if place[OUTDOORS] else None
    cold = max(place[COLD], weather[BRINGS].get("frost", 0) if weather else 0)
    if not cold or any(thing[BURNING] for thing in place.contents):
        return 0
    return 2 * cold + 1 if one[WET] else cold * (stat(one, "frost resistance") < _WELL_CLAD)


def _below(one: Entity) -> Entity | None:
    return next((to for way, to in open_ways(one.place or one) if way == "down" and may(one, "enter", to)), None)


BELOW = Query("way_down", _below, "The place below, if nothing bars a fall to it.")
