"""The ways to come by land, buildings and rank."""

from collections.abc import Iterator
from functools import partial

from ..systems.land.costs import PRICE
from ..systems.land.rights import is_at_home
from ..systems.land.structures import BUILT_FROM, structures
from ..systems.quests.quests import QUESTS, STAGES
from ..world import Entity, Location
from ..world.guild import GUILD
from ..world.location import PLOT
from .planner import Planner, Way
from .routes import nearest_first
from .wants import At, Holds, Placed, Stage

_MOST_TRIED = 3


def by_holdings(planner: Planner, want: Holds) -> Iterator[Way]:
    words = want.clause.words
    designs = [one for one in structures(planner.world).values() if one.definition.key in words]
    if designs or "owns" in words:
        plots = [one for one in planner.world.section("locations") if isinstance(one, Location) and one[PLOT]]
        named = [one for one in plots if one.definition.key in words]
        options = sorted(nearest_first(planner, named or plots), key=lambda one: not is_at_home(planner.player, one))
        for plot in options[:_MOST_TRIED]:
            yield from (partial(_build, planner, plot, one) for one in designs)
            yield from [partial(_own, planner, plot)] * (not designs)
    if not words.isdisjoint(("rank", "title", "standing")):
        members = nearest_first(planner, (one for one in planner.world.characters.values() if one.guild))
        guilds = list(dict.fromkeys(guild for one in members if (guild := one[GUILD])))
        named_guilds = [one for one in guilds if one.definition.key in words]
        yield from (partial(_rise_in, planner, want, one) for one in planner.shuffled(named_guilds or guilds))


def _own(planner: Planner, plot: Entity) -> bool:
    if is_at_home(planner.player, plot):
        return True
    enough = planner.compiler.clause(f"actor.gold >= {plot[PRICE]}", {})
    purse = Holds(enough, (("self", planner.world.root), ("actor", planner.player)))
    return planner.achieve_all([purse, At(plot)]) and planner.do("claim plot")


def _build(planner: Planner, plot: Entity, design: Entity) -> bool:
    needs = [Placed(need.what, planner.player, need.count, is_used_up=True) for need in design[BUILT_FROM]]
    return _own(planner, plot) and planner.achieve_all([*needs, At(plot)]) and planner.do(f"build {design.name}")


def _rise_in(planner: Planner, want: Holds, guild: Entity) -> bool:
    """Join it, and do the quests that speak of it."""
    is_nearer = planner.nearer(want)
    if planner.player[GUILD] is not guild and not planner.do(f"join {guild.name}"):
        return False
    causes = planner.causes.naming(frozenset([guild.definition.key]))
    quests = dict.fromkeys(one.owner.entity for one in causes if one.owner.section == QUESTS.name)
    return is_nearer() or any(planner.achieve(Stage(one, len(one[STAGES]))) and is_nearer() for one in quests)
