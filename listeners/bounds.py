"""The most that the standard systems can do, for the solver. Each errs towards saying that it can."""

from collections.abc import Collection, Iterator

from ..engine.bus.bounds import Bound
from ..engine.systems.combat.weapons import is_weapon
from ..engine.systems.crafting.lockpicking import SLENDER
from ..engine.systems.crafting.recipes import RECIPES, products_of
from ..engine.systems.crime.law import BOUNTY, LAST_CRIME
from ..engine.systems.items.keys import KEY, fits
from ..engine.systems.land.structures import BUILDABLE, structures
from ..engine.systems.magic.spells import KNOWN
from ..engine.systems.matter.fire import is_ablaze, is_flame
from ..engine.systems.matter.liquids import GAS, LIQUID, is_vessel
from ..engine.systems.matter.properties import DIGS, SHARP, force_of, hardness_of
from ..engine.systems.matter.reactions import PIECES, REACTIONS
from ..engine.systems.minds.goals import GOALS
from ..engine.systems.minds.schedule import SCHEDULE
from ..engine.systems.stats.lessons import TEACHES
from ..engine.systems.story.frame import ENDING
from ..engine.systems.story.surroundings import AFAR
from ..engine.systems.time.weather import CLIMATE
from ..engine.world import Entity
from ..engine.world.location import PLOT
from ..engine.world.traits import CONTAINER, FIXED, SUPPORTER

# What a load or a spade can add to the strength of a blow.
_MOST_ADDED = 3


def _has_a_key_or_pick(shut: Entity, in_play: Collection[Entity]) -> bool:
    return any(fits(thing, shut) or thing[SLENDER] for thing in in_play)


def _hardest_blow(tool: Entity) -> int:
    if tool.section != "things" or tool[FIXED]:
        return force_of(None)
    can_be_loaded = hardness_of(tool) > 0 and (tool[CONTAINER] or tool[SUPPORTER] or is_vessel(tool))
    return force_of(tool) + _MOST_ADDED * (can_be_loaded + tool[DIGS])


def _can_be_forced(shut: Entity, in_play: Collection[Entity]) -> bool:
    return shut[BUILDABLE] or max(map(_hardest_blow, in_play)) > hardness_of(shut)


def _elements_are_loose(shut: Entity, in_play: Collection[Entity]) -> bool:
    sources = (LIQUID, GAS, CLIMATE, KNOWN, TEACHES, REACTIONS)
    return any(is_flame(one) or any(one.get(field.key) for field in sources) for one in in_play)


def _uses(thing: Entity) -> Iterator[str]:
    if thing.section == "things" and not thing[FIXED]:
        uses = {"edge": thing[SHARP], "pick": thing[SLENDER], "spade": thing[DIGS], "flame": is_flame(thing)}
        uses |= {
            "weapon": is_weapon(thing),
            "vessel": is_vessel(thing),
            f"force {force_of(thing)}": force_of(thing) > 2,
        }
        yield from (use for use, has_it in uses.items() if has_it)


def _products(source: Entity) -> Iterator[Entity]:
    yield from (piece.what for piece in source[PIECES])
    if source.definition.section == RECIPES.name:
        yield from products_of(source)
    elif source[PLOT]:
        yield from structures(source.world).values()


LOCKS = Bound(opens=_has_a_key_or_pick, mentions=(KEY,))
FORCE = Bound(opens=_can_be_forced, means=_uses)
ELEMENTS = Bound(opens=_elements_are_loose, stirs=lambda one: is_ablaze(one) or one[GAS] is not None)
MAKING = Bound(makes=_products)
MINDS = Bound(stirs=lambda one: bool(one[SCHEDULE]) or bool(one[GOALS]))
DISTANCE = Bound(stirs=lambda one: one[AFAR] is not None)
STORY = Bound(wins=(ENDING, "win"), harmless=("say", "score", "award", "win", "lose", "assign", "reveal"))
LAW = Bound(perils=(BOUNTY, LAST_CRIME))
