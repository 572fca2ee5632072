"""The ways that a pack's own scripts give. Each is supposed to have run, and is set off if that would help."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice, product
from typing import Any, NamedTuple

from ..bus import Action, Event
from ..script.arguments import parameters
from ..script.rules import CARRIED, NEAR, Trigger
from ..script.verbs import VERBS
from ..systems.crafting.plans import Need, needs_of
from ..systems.crafting.recipes import DELAY, ONLY_IF, RANK, RECIPES, SKILL, knows_recipe, products_of
from ..systems.quests.quests import QUESTS, STAGES
from ..world import PHYSICAL, Entity
from ..world.words import key_of
from .causes import OTHER_ROLES, Cause
from .deeds import Focus
from .planner import Planner, Way
from .routes import Leg, nearest_first, survey
from .trying import experiment, gather, insist, is_portable, with_tools
from .wants import Carrying, Cast, Holds, Knows, Occurs, Placed, Stage, Supply, Want

_MOST_ALIKE, _MOST_CASTS, _MOST_KEPT, _MOST_THROWS = 6, 300, 3, 12


class Occasion(NamedTuple):
    """A cause, with who plays each of its roles, and where."""

    cause: Cause | None
    trigger: Trigger | None
    cast: Cast
    site: Entity | None

    def guards(self) -> list[Want]:
        guards = self.cause.guards if self.cause else ()
        return [Holds(clause, self.cast, truth, self.site) for clause, truth in guards]


def named_by(planner: Planner, words: frozenset[str]) -> dict[str, list[Entity]]:
    """For each word that is a name, kind or tag: what answers to it, the nearest first, then what is yet to be made."""
    world, found = planner.world, {}
    if "names" not in planner.memo:
        names: dict[str, list[Entity]] = planner.memo.setdefault("names", {})
        for like in (one for section in PHYSICAL for one in world.section(section)):
            for name in like.definition.kinds | like.tags if like.section != "locations" else [like.definition.key]:
                names.setdefault(name, []).append(like)
    known = [word for word in words if word in planner.memo["names"]]
    for word in sorted(known, key=lambda word: (len(planner.memo["names"][word]), word)):
        if not any(f" {word} " in f" {longer} " for longer in known if longer != word):
            likes = planner.memo["names"][word]
            real = [one for like in likes for one in like.definition.instances if one is not planner.player]
            found[word] = [*nearest_first(planner, real), *(one for one in likes if not one.definition.instances)]
    return {word: group for word, group in found.items() if group}


def casts(planner: Planner, cause: Cause | None, owner: Entity, trigger: Trigger, want: Want) -> list[Occasion]:
    """The ways to fill the roles of an event, those that leave least to be done first."""
    player, part = planner.player, cause.rule.as_ if cause and cause.rule else ""
    clauses = [clause for clause, _ in cause.guards] if cause else []
    fields = {name: one for name, one in parameters(trigger.kind).items() if name != "actor"}
    is_named = owner.section in ("things", "characters") and part not in (NEAR, CARRIED, "actor")
    is_named &= any(one.is_entity for one in fields.values()) and not (cause and cause.owner.section == VERBS.name)
    named = named_by(planner, frozenset([trigger.name])).get(trigger.name, [])[:_MOST_ALIKE]
    base = {
        "self": owner,
        "actor": owner if part == "actor" or (not fields and _is_a_bystander(owner, part)) else player,
    }
    table: list[list[Any]] = []
    for name, field in fields.items():
        asking = [leaf for clause in clauses for leaf in clause.leaves() if name in leaf.words]
        is_used = bool(cause and name in cause.words)
        if field.is_entity:
            asked = [one for leaf in asking for group in named_by(planner, leaf.words).values() for one in group[:4]]
            wanted = [one for one in want.about if one.section in PHYSICAL] if is_used else []
            options = [*[owner] * is_named, *named, *asked, *wanted, *[player] * (base["actor"] is not player)]
            table.append([owner] if part == name else [None, *dict.fromkeys(options)])
        else:
            typed = [*(one for leaf in asking for one in leaf.literals), *(want.literals if is_used else ())]
            typed += [str(side.value(base)) for leaf in asking for side in leaf.sides if side.value(base)]
            numbers = [int(one) + more for one in typed if one.isdecimal() for more in (0, 1, -1)]
            words = [*[trigger.name] * bool(trigger.name and not named), *typed] if str in field.kinds else []
            table.append(list(dict.fromkeys(numbers if int in field.kinds else words)) or [None])
    found = []
    for values in islice(product(*table), _MOST_CASTS):
        things = [one for one in values if isinstance(one, Entity)]
        has_all = (not is_named or owner in things) and (not named or not {*named}.isdisjoint((*things, base["actor"])))
        if has_all and len(set(things)) == len(things):
            fixed = (one for one in (owner, *things) if one.place and not is_portable(one) and one is not player)
            cast = (*base.items(), *((name, one) for name, one in zip(fields, values, strict=True) if one is not None))
            found.append(Occasion(cause, trigger, cast, next(fixed, None)))
    return sorted(found, key=lambda one: (_undone(planner, one), len(one.cast)))


def _is_a_bystander(owner: Entity, part: str) -> bool:
    return owner.section == "characters" and not part


def _undone(planner: Planner, occasion: Occasion) -> int:
    return sum(bool(guard.gap(planner.trail)) for guard in occasion.guards())


def _occasions(planner: Planner, cause: Cause, owner: Entity, want: Want) -> list[Occasion]:
    if cause.triggers:
        actual = planner.player if cause.owner.section == VERBS.name else owner
        return [one for trigger in cause.triggers for one in casts(planner, cause, actual, trigger, want)[:12]]
    cast = ("self", owner), ("actor", planner.player)
    site = owner if owner.place and not is_portable(owner) and not cause.rule else None
    parts = [role for role in ("item", "target") if role in cause.words and not cause.rule]
    things = [one for one in want.about if one.section in PHYSICAL]
    extras: list[Cast] = [((role, one),) for role in parts for one in things] or [()]
    return [Occasion(cause, None, (*cast, *extra), site) for extra in extras]


def _suppose(planner: Planner, occasion: Occasion) -> None:
    cause, roles = occasion.cause, dict(occasion.cast)
    assert cause is not None
    if cause.owner.section == RECIPES.name:
        for made in products_of(cause.owner.entity):
            planner.world.spawn(made, planner.player)
    if cause.effects is not None:
        planner.trail.force(cause.effects.events(roles))


def by_script(planner: Planner, want: Want) -> Iterator[Way]:
    """Setting off each script that would narrow the gap, those with least left to be done first, then the nearest."""
    helpful: list[Occasion] = []
    for cause in planner.causes.naming(want.words) or (planner.causes.all if isinstance(want, Holds) else ()):
        owners = [one for one in cause.owners() if (cause, one) not in planner.busy or isinstance(want, Holds)]
        for owner in [one for one in owners if one in want.about] or nearest_first(planner, owners)[: _MOST_ALIKE * 3]:
            found = (one for one in _occasions(planner, cause, owner, want) if _helps(planner, one, want))
            # Which thing plays which role is left to the trying, so casts of the same things are one.
            distinct: dict[object, Occasion] = {}
            for one in islice(found, _MOST_KEPT):
                distinct.setdefault((one.trigger, frozenset(value for _, value in one.cast)), one)
            helpful += distinct.values()
    costs = survey(planner) if len(helpful) > 1 else {}

    def cost(occasion: Occasion) -> tuple[int, float]:
        place = dict(occasion.cast)["self"].place
        return _undone(planner, occasion), costs.get(place, (len(costs) * 100,))[0] if place else 0

    for occasion in planner.shuffled(sorted(helpful, key=cost)):
        yield partial(set_off, planner, occasion, want, planner.nearer(want))


def _helps(planner: Planner, occasion: Occasion, want: Want) -> bool:
    with planner.trail.standing_at(occasion.site):
        is_nearer = planner.nearer(want)
        _suppose(planner, occasion)
        return is_nearer()


def find_passages(planner: Planner) -> None:
    """Note each script that takes the player somewhere, or makes an exit, as a leg of the map."""
    player, trail, found = planner.player, planner.trail, dict[tuple[Cause, Entity, Entity], None]()
    nothing = Supply("")
    for cause in planner.causes.all:
        for owner in cause.owners() if cause.effects else ():
            for occasion in _occasions(planner, cause, owner, nothing)[:1]:
                with trail.standing_at(occasion.site):
                    origin = player.place
                    _suppose(planner, occasion)
                    if player.place is not None and player.place is not origin and "go" not in cause.words:
                        found[cause, owner, player.place] = None
    planner.memo[Leg] = list(found)


def pass_by_script(planner: Planner, cause: Cause, owner: Entity, want: Want, is_done: Callable[[], bool]) -> bool:
    for occasion in _occasions(planner, cause, owner, want)[:_MOST_KEPT]:
        mark = planner.trail.mark()
        if set_off(planner, occasion, want, is_done):
            return True
        planner.trail.back_to(mark)
    return False


def set_off(planner: Planner, occasion: Occasion, want: Want, is_done: Callable[[], bool]) -> bool:
    """Make what it needs, meet its conditions, and do what it waits for."""
    cast = []
    for role, one in occasion.cast:
        if isinstance(one, Entity) and one.section in PHYSICAL and not one.exists:
            if not planner.achieve(Supply(one.definition.key, portable=False)):
                return False
            one = planner.world.nearest(one, planner.player)
        cast.append((role, one))
    occasion = occasion._replace(cast=tuple(cast))
    cause, owner = occasion.cause, dict(cast)["self"]
    things = [one for _, one in cast if isinstance(one, Entity) and one.place and one is not planner.player]
    carried = [one for one in things if is_portable(one) and occasion.site and one.place is not occasion.site.place]
    if cause and cause.rule and cause.rule.as_ == CARRIED:
        carried.append(owner)
    with planner.seeing_to((cause, owner), *things):
        for _ in range(_MOST_THROWS if cause and _is_dicey(cause) else 1):
            if not planner.achieve_all([*(Placed(one, planner.player) for one in carried), *occasion.guards()]):
                break
            if is_done() or not _trigger(planner, occasion, want, things, is_done) or is_done():
                break
    return is_done()


def _is_dicey(cause: Cause) -> bool:
    return "roll" in cause.words or any(leaf.is_dicey for clause, _ in cause.guards for leaf in clause.leaves())


def _trigger(
    planner: Planner, occasion: Occasion, want: Want, things: Sequence[Entity], is_done: Callable[[], bool]
) -> bool:
    cause, trigger, owner = occasion.cause, occasion.trigger, dict(occasion.cast)["self"]
    rule = cause.rule if cause else None
    if trigger is not None:
        since = len(planner.trail.events)
        if not planner.achieve(Occurs(trigger, occasion.cast, since, rule, occasion.site, tuple(occasion.guards()))):
            return False
    if rule is not None:
        minutes = rule.delay or rule.every
        return is_done() or not minutes or _wait(planner, minutes, is_done)
    if cause is None or trigger is not None:
        return True
    if owner.definition.section == RECIPES.name:
        return _make(planner, owner, things, is_done)
    if owner.definition.section == QUESTS.name:
        return planner.achieve(Stage(owner, cause.path[1] + 1 if cause.path[0] == STAGES.key else len(owner[STAGES])))
    words = frozenset((owner.definition.key, *map(key_of, cause.labels)))
    if owner.place is None:
        sources = nearest_first(planner, planner.causes.sources(words))[:_MOST_KEPT]
        planner.achieve(Knows(owner))
        return any(experiment(planner, want, [*things, *one], words=words) for one in ([], *([it] for it in sources)))
    ask: type[Event] = planner.world.vocabulary.events["ask"]
    moves = partial(planner.deeds.posting, ask, Focus(things, words - {owner.definition.key}, cause.labels[:1]))
    is_a_topic = owner.section == "characters" and bool(cause.labels)
    if is_a_topic and insist(planner, partial(gather, planner, things), lambda: moves()[:1], is_done, owner):
        return True
    return not is_a_topic and experiment(planner, want, things, words=words)


def _wait(planner: Planner, minutes: int, is_done: Callable[[], bool]) -> bool:
    """A wait can be cut short, and a clock may be due at any time in its round."""
    return any(planner.do(f"wait {minutes} minute{'s' * (minutes > 1)}") and is_done() for _ in range(3))


def _make(planner: Planner, recipe: Entity, things: Sequence[Entity], is_done: Callable[[], bool]) -> bool:
    player, wants, spots = planner.player, list[Want](), list[Need]()
    for need in needs_of(recipe):
        if need.part == "liquid":
            wants.append(Carrying(need.suits, need.quality))
        elif need.part in ("ingredient", "tool"):
            wants.append(Placed(need.quality, player, need.number, is_used_up=need.part == "ingredient"))
        elif not any(map(need.suits, things)):
            spots.append(need)
    cast = ("self", recipe), ("actor", player)
    tests = [test.source for test in [recipe[ONLY_IF]] if test is not None]
    tests += [f"actor.skills.{recipe[SKILL]} >= {recipe[RANK]}"] * bool(recipe[RANK])
    wants += [Holds(planner.compiler.clause(test, OTHER_ROLES), cast) for test in tests]
    if not knows_recipe(player, recipe):
        planner.achieve(Knows(recipe))
    if not planner.achieve_all(wants):
        return False
    options = [_suiting(planner, need) for need in spots]
    make: type[Action] = planner.world.vocabulary.events["make"]
    for chosen in islice(product(*options), _MOST_KEPT):
        mark, used = planner.trail.mark(), [*things, *chosen]
        made = Occurs(Trigger(planner.world.vocabulary.events["made"]), cast, mark.events)
        parts = [one for one in player.descendants() if any(need.suits(one) for need in needs_of(recipe))]
        focus = Focus(things, [recipe.definition.key]) if knows_recipe(player, recipe) else Focus([*parts, *used])
        moves = partial(planner.deeds.posting, make, focus)
        if insist(planner, partial(gather, planner, used), moves, planner.nearer(made)):
            return is_done() or not recipe[DELAY] or _wait(planner, recipe[DELAY], is_done)
        planner.trail.back_to(mark)
    return False


def _suiting(planner: Planner, need: Need) -> list[Entity]:
    def found() -> list[Entity]:
        return [one for one in planner.world.entities.values() if one.exists and one.place and need.suits(one)]

    if not found():
        planner.achieve(Supply(need.quality, portable=False))
    return nearest_first(planner, found())


def usual_ways(want: Want, planner: Planner) -> Iterator[Way]:
    """What any want may be met by: a script, a deed on what it is about or on what names that, a tool, or time."""
    things = [one for one in want.about if one.place is not None and one is not planner.player]
    yield from by_script(planner, want)
    if things or planner.player in want.about:
        yield partial(experiment, planner, want, things)
    for source in [] if things else nearest_first(planner, planner.causes.sources(want.words))[:_MOST_KEPT]:
        yield partial(experiment, planner, want, [source])
        yield from with_tools(planner, want, [source])
    yield from with_tools(planner, want, things)
