"""Playing lines until a want comes nearer: those that ought to work, and those that only might."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from ..script.rules import Rule
from ..systems.combat.fight import assailants
from ..systems.crafting.plans import Need
from ..systems.items.carrying import carrier_of
from ..systems.items.keys import KEY
from ..systems.magic.spells import ELEMENT, SPELLS
from ..systems.matter.liquids import main_liquid
from ..systems.matter.properties import force_of
from ..systems.space.heights import perch_of
from ..systems.stats.afflictions import AFFLICTIONS, PREVENTS
from ..systems.story.questions import open_answers
from ..systems.trade.worth import value_of
from ..world import WORN, Entity, Roles
from ..world.chance import DRAWS
from ..world.fields import TIMER
from ..world.traits import BURNING, DEAD, FIXED
from .branches import branches
from .deeds import Focus, Move, reply
from .planner import Daring, Planner, Way
from .routes import nearest_first, side_of
from .wants import At, Carrying, Exposed, Holds, Knows, Lit, Placed, Tagged, Want

# How often a deed is repeated if it wears something down, and if it is only left to chance.
_MOST_BLOWS, _MOST_THROWS = 40, 12
_MOST_EXPECTED, _MOST_REMEDIES, _MOST_CHASES = 6, 4, 3
_MOST_VALUABLES = 8
_FETCHING = "fetching a tool"
_SHORT_WAIT, _LONG_WAIT = ("minute", 30), ("hour", 25)


def is_portable(thing: Entity) -> bool:
    return thing.section == "things" and not thing[FIXED]


def spare_valuables(planner: Planner) -> list[Entity]:
    """The dearest few things that nobody else has and no plan in hand needs."""
    things = (one for one in planner.world.entities.values() if one.exists and one.place and is_portable(one))
    spare = (one for one in things if one not in planner.busy and carrier_of(one) in (None, planner.player))
    return sorted((one for one in spare if value_of(one) > 1), key=value_of, reverse=True)[:_MOST_VALUABLES]


def come_to(planner: Planner, thing: Entity, *, needs_light: bool = True) -> bool:
    """Be where it can be seen and touched. People move, so they may have to be followed."""
    player = planner.player
    if thing.section == "locations":
        return planner.achieve(At(thing))
    for _ in range(_MOST_CHASES):
        if not planner.achieve(Exposed(thing)) or (place := side_of(planner, thing)) is None:
            return False
        if needs_light and not thing.is_within(player) and not planner.achieve(Lit(place)):
            needs_light = False
        if not planner.achieve(At(place)):
            return False
        if side_of(planner, thing) is player.place:
            break
    if (perch := perch_of(thing)) is not None and not player.is_within(perch):
        deed(planner, At(perch), "climb", perch)
    if thing.has("asleep"):
        planner.achieve(Tagged(thing, "asleep", False))
    return side_of(planner, thing) is player.place


def gather(planner: Planner, things: Sequence[Entity], site: Entity | None = None) -> bool:
    """Be with all of these at once: those that can be carried are brought to the one that cannot."""
    player = planner.player
    physical = [one for one in dict.fromkeys((*things, site)) if one and one is not player and one.place]
    physical.sort(key=lambda one: (is_portable(one), one.is_within(player)))
    if not physical:
        return True
    goal, *others = physical
    brought = [one for one in others if is_portable(one)]
    with planner.seeing_to(*physical):
        for thing in brought:
            if not planner.achieve(Placed(thing, player)) and (thing.place is not goal.place or carrier_of(thing)):
                return False
        return come_to(planner, goal) and all(come_to(planner, one) for one in others if one.section != "locations")


def repeat(planner: Planner, move: Move, is_nearer: Callable[[], bool], *, is_expected: bool = False) -> bool:
    """Play it again for as long as it changes what it names, or rolls dice. If it fails, nothing has changed."""
    trail, player = planner.trail, planner.player
    mark = trail.mark()
    for times in range(1, _MOST_BLOWS + 1):
        start = len(planner.world.journal)
        if not planner.do(move.line):
            break
        if is_nearer():
            return True
        changes = [(one, key) for one, key, _, _ in planner.world.journal[start:] if key[0] != TIMER]
        wears = any(one in move.things and key != DRAWS.key and not one.is_within(player) for one, key in changes)
        gambles = any(key == DRAWS.key and (one is player or one in move.things) for one, key in changes)
        if not (wears or ((gambles or (is_expected and trail.rules)) and times < _MOST_THROWS)):
            break
    trail.back_to(mark)
    return False


def insist(
    planner: Planner,
    ready: Callable[[], bool],
    moves: Callable[[], Sequence[Move]],
    is_done: Callable[[], bool],
    site: Entity | None = None,
    remedies: int = _MOST_REMEDIES,
) -> bool:
    """Play one of the moves that ought to work. If something stops it, see to that, get `ready` and try again."""
    if not ready():
        return False
    if is_done():
        return True
    trail, cures = planner.trail, list[Way]()
    for move in moves()[:_MOST_EXPECTED]:
        mark = trail.mark()
        if planner.do(move.line) and is_done():
            return True
        cures += _cures(planner, site)
        trail.back_to(mark)
        if not trail.refusals and repeat(planner, move, is_done, is_expected=True):
            return True
    for cure in cures[:_MOST_REMEDIES] if remedies else ():
        mark = trail.mark()
        if cure() and trail.mark().steps > mark.steps and insist(planner, ready, moves, is_done, site, remedies - 1):
            return True
        trail.back_to(mark)
    return False


def _cures(planner: Planner, site: Entity | None) -> Iterator[Way]:
    """For whatever stopped the last line."""
    trail = planner.trail
    for rule, roles in trail.rules:
        yield from (partial(planner.achieve, want) for want in _ways_round(planner, rule, roles, site))
    if "inventory_has_room" in trail.refusals:
        yield partial(_make_room, planner)
    if "no_condition_prevents_it" in trail.refusals:
        yield partial(_wait_it_out, planner)
    if "nothing_is_insisted_on" in trail.refusals:
        yield from (partial(planner.do, reply(answer)) for answer in open_answers(planner.player))
    if trail.refusals and planner.player.parent is not planner.player.place:
        yield partial(planner.do, "exit")
    for foe in assailants(planner.player):
        yield partial(planner.achieve, Tagged(foe, DEAD.name))


def _ways_round(planner: Planner, rule: Rule, roles: Roles, site: Entity | None) -> Iterator[Want]:
    """Each condition that, were it otherwise, would keep the rule from doing what it did."""
    known = planner.compiler.roles_of(rule.on)
    cast = tuple((role, value) for role, value in roles.items() if isinstance(value, Entity | str | int))
    effects = rule.before or rule.instead or rule.after
    guards = [guard for branch in branches(planner.world, effects.source) for guard in branch.guards] if effects else []
    for source, truth in (*([(rule.if_.source, True)] if rule.if_ else []), *guards):
        yield Holds(planner.compiler.clause(source, known), cast, not truth, site)


def _wait_it_out(planner: Planner) -> bool:
    """Until one of the player's conditions wears off, as after a snare or a fall."""
    player, (_, most) = planner.player, _SHORT_WAIT
    held = {one for one in player[AFFLICTIONS] if one[PREVENTS]}
    for _ in range(most):
        if not planner.do("wait 1 minute"):
            break
        if not held <= player[AFFLICTIONS].keys():
            return True
    return False


def _make_room(planner: Planner) -> bool:
    kept = {*planner.busy, *(one for want in planner.stack for one in want.about)}
    spare = [one for one in planner.player.contents if one not in kept and one[WORN] is None]
    spare.sort(key=lambda one: (len(planner.uses(one)), len(planner.causes.naming(frozenset([one.definition.key])))))
    return any(planner.do(move.line) for one in spare for move in planner.deeds.named("drop", one))


def experiment(
    planner: Planner,
    want: Want,
    things: Sequence[Entity],
    tool: Entity | None = None,
    words: frozenset[str] = frozenset(),
) -> bool:
    """Go to the things, and try whatever can be done with them. What works at once is better than what takes many."""
    trail, is_nearer = planner.trail, planner.nearer(want)
    if tool is not None:
        with planner.seeing_to(_FETCHING * (1 + (_FETCHING in planner.busy)), tool):
            if not planner.achieve(Placed(tool, planner.player)):
                return False
    if not gather(planner, things):
        return False
    if is_nearer():
        return True
    focus = Focus([*things, *filter(None, [tool])], want.words | words, want.literals)
    moves = planner.deeds.blind(
        focus, unlikely_too=planner.daring >= Daring.DOGGED, asides=not tool and want.may_turn_on_the_player
    )
    if tool is not None:
        moves = [
            one
            for one in moves
            if len(one.things) == 2 == len({*one.things} & {*focus.things}) or one.things == (tool,)
        ]
    if planner.daring < Daring.DOGGED:
        moves = [one for one in moves if not planner.deeds.is_an_assault(one)]
    accepted = []
    for move in moves:
        mark = trail.mark()
        if planner.do(move.line):
            if is_nearer():
                planner.deeds.proven.add(move.form)
                return True
            accepted += [move] * bool(move.things)
            trail.back_to(mark)
    return any(repeat(planner, move, is_nearer) for move in accepted)


def with_tools(planner: Planner, want: Want, things: Sequence[Entity]) -> Iterator[Way]:
    """An experiment with each thing that has a use which nothing tried before it has, the nearest first."""
    player, busy = planner.player, planner.busy
    may_fetch = planner.daring >= (Daring.DOGGED if _FETCHING in busy else Daring.PATIENT) and _FETCHING * 2 not in busy
    needs = (need for one in things for need in (Exposed(one), At(one.place or one)))
    if not things or any(need in planner.unmet and need.gap(planner.trail) for need in needs):
        return

    def uses(thing: Entity) -> set[str]:
        return {*planner.uses(thing), f"blow {force_of(thing)}"}

    had = {use for thing in player.descendants() for use in uses(thing)}
    # What lies beside the thing takes no fetching.
    place = side_of(planner, things[0])
    found = planner.world.entities.values() if may_fetch else place.contents if place and _FETCHING not in busy else ()
    tools = [one for one in found if one.exists and is_portable(one) and planner.uses(one)]
    for key in filter(None, (one[KEY] for one in things if may_fetch)):
        yield partial(experiment, planner, want, things, planner.world.nearest(key, player))
    for tool in nearest_first(planner, tools):
        if not uses(tool) <= had and tool not in things:
            yield partial(experiment, planner, want, things, tool)
            had |= uses(tool) if Placed(tool, player) not in planner.unmet else set()
    if not may_fetch:
        return
    for spell in planner.world.section(SPELLS.name):
        if spell[ELEMENT] and (Knows(spell).gap(planner.trail) and planner.causes.sources(Knows(spell).words)):
            yield partial(_with_a_spell, planner, want, things, spell)
    fixtures = [one for one in planner.world.entities.values() if one.exists and one[FIXED] and one not in things]
    elements = {main_liquid(one) or one[BURNING]: one for one in reversed(nearest_first(planner, fixtures))}
    for element, source in reversed(elements.items()):
        if element and all(map(is_portable, things)):
            yield partial(experiment, planner, want, [*things, source])
        elif isinstance(element, Entity):
            yield partial(with_liquid, planner, want, things, element)


def _with_a_spell(planner: Planner, want: Want, things: Sequence[Entity], spell: Entity) -> bool:
    with planner.seeing_to(_FETCHING):
        if not planner.achieve(Knows(spell)):
            return False
    return experiment(planner, want, things, words=Knows(spell).words)


def with_liquid(planner: Planner, want: Want, things: Sequence[Entity], liquid: Entity) -> bool:
    some = Need("liquid", liquid.definition.key)
    with planner.seeing_to(_FETCHING):
        if not planner.achieve(Carrying(some.suits, some.quality)):
            return False
    return experiment(planner, want, things, next(filter(some.suits, planner.player.descendants())))


def wait_for(planner: Planner, want: Want, *, is_long: bool = False) -> bool:
    trail, (unit, most) = planner.trail, _LONG_WAIT if is_long else _SHORT_WAIT
    gap, mark = want.gap(trail), trail.mark()

    def waits(count: int) -> bool:
        return planner.do(f"wait {count} {unit}{'s' * (count > 1)}") and want.gap(trail) < gap

    count = next((count for count in range(1, most + 1) if waits(1)), 0)
    if count > 1:
        trail.back_to(mark)
        if not waits(count):
            trail.back_to(mark)
            return any(waits(1) for _ in range(count))
    return bool(count)


def deed(planner: Planner, want: Want, event: str, *things: Entity, site: Entity | None = None) -> bool:
    """One plain deed with these things, which ought to narrow the gap."""
    moves = partial(planner.deeds.named, event, *things)
    stand = site or next((one for one in things if not one.is_within(planner.player)), None)
    return insist(planner, partial(gather, planner, things, site), moves, planner.nearer(want), stand)
