"""The ways that a pack's own scripts give. Each is supposed to have run, and is set off if that would help."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice, product

from ..bus import Action, Event
from ..script.askers import ASKS
from ..script.rules import CARRIED, Trigger
from ..systems.crafting.plans import Need, needs_of
from ..systems.crafting.recipes import DELAY, ONLY_IF, RANK, RECIPES, SKILL, knows_recipe, products_of
from ..systems.quests.quests import QUESTS, STAGES
from ..systems.story.questions import open_answers
from ..systems.story.scenes import SCENES
from ..world import PHYSICAL, Entity, Location
from ..world.traits import DEAD
from ..world.words import key_of
from .causes import OTHER_ROLES, Cause
from .deeds import Focus, reply
from .occasions import Occasion, occasions, undone
from .planner import Daring, Planner, Way
from .routes import Leg, Linked, nearest_first, survey
from .trying import experiment, gather, insist, is_portable, with_tools
from .wants import At, Carrying, Holds, Knows, Occurs, Placed, Stage, Supply, Tagged, Want

_MOST_OWNERS, _MOST_KEPT, _MOST_THROWS, _MOST_TIMES = 18, 3, 12, 8
# Of more scripts than this, those that name most of a want are looked at before the rest.
_MANY = 20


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
    words = want.words
    # A stock script is the usual way to give a tag, as to switch on a lamp. For all else it is a last resort.
    may_be_stock = planner.daring >= Daring.DOGGED or (isinstance(want, Tagged) and want.truth)
    causes = [one for one in planner.causes.naming(words) if may_be_stock or one not in planner.causes.stock]
    most = max((len(one.words & words) for one in causes), default=0) if len(causes) > _MANY else 0
    yield from _by_one_of(planner, want, [one for one in causes if len(one.words & words) >= most])
    yield from _by_one_of(planner, want, [one for one in causes if len(one.words & words) < most])


def _by_one_of(planner: Planner, want: Want, causes: Sequence[Cause]) -> Iterator[Way]:
    helpful: list[Occasion] = []
    for cause in causes:
        owners = [one for one in cause.owners() if (cause, one) not in planner.busy or isinstance(want, Holds)]
        for owner in [one for one in owners if one in want.about] or nearest_first(planner, owners)[:_MOST_OWNERS]:
            helpful += _helpful(planner, cause, owner, want)
    costs = survey(planner) if len(helpful) > 1 else {}

    def cost(occasion: Occasion) -> tuple[int, float]:
        place = dict(occasion.cast)["self"].place
        return undone(planner, occasion), costs.get(place, (len(costs) * 100,))[0] if place else 0

    for occasion in planner.shuffled(sorted(helpful, key=cost)):
        yield partial(set_off, planner, occasion, want, planner.nearer(want))


def _helpful(planner: Planner, cause: Cause, owner: Entity, want: Want) -> list[Occasion]:
    """A script that ran unhindered and did nothing for a thing is not asked again, short of the last resort."""
    futile: set[object] = planner.memo.setdefault(_helpful, set())
    key, is_hindered = (cause, owner, want, want.gap(planner.trail)), isinstance(want, Holds | Occurs)
    if key in futile and planner.daring < Daring.DOGGED:
        return []
    found = []
    for one in occasions(planner, cause, owner, want):
        found += [one] * _helps(planner, one, want)
        is_hindered |= bool(planner.trail.refusals)
        if len(found) == _MOST_KEPT:
            break
    if not (found or is_hindered):
        futile.add(key)
    # Which thing plays which role is left to the trying, so casts of the same things are one.
    distinct: dict[object, Occasion] = {}
    for one in found:
        distinct.setdefault((one.trigger, frozenset(value for _, value in one.cast)), one)
    return list(distinct.values())


def _helps(planner: Planner, occasion: Occasion, want: Want, times: int = 1) -> bool:
    with planner.trail.standing_at(occasion.site):
        is_nearer = planner.nearer(want)
        for _ in range(times):
            before = planner.world.version
            _suppose(planner, occasion)
            if is_nearer() or planner.world.version == before:
                break
        return is_nearer()


def by_many_scripts(planner: Planner, want: Want) -> Iterator[Way]:
    """For a want that tells no nearer until it is met, such as a rank: whatever script helps if it runs often."""
    for cause in planner.causes.own:
        owner = nearest_first(planner, cause.owners())[0]
        for occasion in occasions(planner, cause, owner, want)[:1] if (cause, owner) not in planner.busy else ():
            if _helps(planner, occasion, want, 1 if cause.rule and cause.rule.once else _MOST_TIMES):
                yield partial(_keep_setting_off, planner, cause, want)


def _keep_setting_off(planner: Planner, cause: Cause, want: Want) -> None:
    is_nearer, trail = planner.nearer(want), planner.trail
    for _ in range(_MOST_TIMES):
        count = len(trail.steps)
        for occasion in occasions(planner, cause, nearest_first(planner, cause.owners())[0], want)[:1]:
            set_off(planner, occasion, want, is_nearer)
        if is_nearer() or len(trail.steps) == count:
            return


def find_passages(planner: Planner) -> None:
    """Note each script that takes the player somewhere, and each exit that a script would make."""
    links: dict[Leg, None] = planner.memo.setdefault(Linked, {})
    player, trail, found = planner.player, planner.trail, dict[tuple[Cause, Entity, Entity], None]()
    nothing = Supply("")
    for cause in planner.causes.own:
        for owner in cause.owners() if cause.effects else ():
            for occasion in occasions(planner, cause, owner, nothing)[: _MOST_TIMES if "link" in cause.words else 1]:
                with trail.standing_at(occasion.site):
                    origin, start = player.place, len(planner.world.journal)
                    _suppose(planner, occasion)
                    for place in (one for one, key, *_ in planner.world.journal[start:] if key == Location.exits.key):
                        links |= {
                            Leg(place, way.to, name): None for name, way in place[Location.exits].items() if way.to
                        }
                    if player.place is not None and player.place is not origin and "go" not in cause.words:
                        found[cause, owner, player.place] = None
    planner.memo[Leg] = list(found)


def pass_by_script(planner: Planner, cause: Cause, owner: Entity, want: Want, is_done: Callable[[], bool]) -> bool:
    for occasion in occasions(planner, cause, owner, want)[:_MOST_KEPT]:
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
        for _ in range(_MOST_THROWS if cause and cause.is_dicey else 1):
            if not planner.achieve_all([*(Placed(one, planner.player) for one in carried), *occasion.guards()]):
                break
            if is_done() or not _converse(planner, occasion, want, things, is_done) or is_done():
                break
    return is_done()


def _converse(
    planner: Planner, occasion: Occasion, want: Want, things: Sequence[Entity], is_done: Callable[[], bool]
) -> bool:
    """Set it off, and give the answers that lead to it. The talk may be partly had already."""
    replies = [one or dict(occasion.cast)["text"] for one in occasion.cause.replies] if occasion.cause else []
    if not replies:
        return _trigger(planner, occasion, want, things, is_done)

    def next_reply() -> int | None:
        offered = set(map(key_of, open_answers(planner.player)))
        fitting = [at for at, one in enumerate(replies) if key_of(one) in offered]
        return fitting[-1] if fitting else 0 if "something" in offered else None

    if next_reply() is None:
        _trigger(planner, occasion, want, things, lambda: next_reply() is not None)
    return all(planner.do(reply(one)) for one in replies[next_reply() or 0 :])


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
        minutes = rule.delay or rule.every or int(rule.when is not None)
        return is_done() or not minutes or _wait(planner, minutes, is_done)
    if cause is None or trigger is not None or owner.definition.section == SCENES.name:
        return True
    if cause.path[0] == ASKS.key:
        greeting = partial(planner.deeds.named, "talk" if owner.section == "characters" else "examine", owner)
        return insist(planner, partial(gather, planner, things), greeting, is_done, owner) or any(
            planner.achieve_in_turn([At(way.to), At(owner)]) for way in owner[Location.exits].values() if way.to
        )
    if owner.definition.section == RECIPES.name:
        return _make(planner, owner, things, is_done)
    if owner.definition.section == QUESTS.name:
        return planner.achieve(Stage(owner, cause.path[1] + 1 if cause.path[0] == STAGES.key else len(owner[STAGES])))
    words = frozenset((owner.definition.key, *map(key_of, cause.labels)))
    if owner.place is None:
        sources = nearest_first(planner, planner.causes.sources(words))[:_MOST_KEPT]
        planner.achieve(Knows(owner))
        groups = (things, *([*things, one] for one in sources))
        return planner.by_any((partial(experiment, planner, want, one, words=words) for one in groups), want)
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


def _from_its_body(planner: Planner, want: Want, beast: Entity) -> bool:
    if not planner.achieve(Tagged(beast, DEAD.name)):
        return False
    return experiment(planner, want, [beast]) or planner.by_any(with_tools(planner, want, [beast]), want)


def usual_ways(want: Want, planner: Planner) -> Iterator[Way]:
    """What any want may be met by: a script, a deed on what it is about or on what names that, a tool, or time."""
    things = [one for one in want.about if one.place is not None and one is not planner.player]
    yield from by_script(planner, want)
    if things or planner.player in want.about:
        yield partial(experiment, planner, want, things)
    for source in [] if things else nearest_first(planner, planner.causes.sources(want.words))[:_MOST_KEPT]:
        yield partial(experiment, planner, want, [source])
        if source.matches("creature"):
            yield partial(_from_its_body, planner, want, source)
        yield from with_tools(planner, want, [source])
    yield from with_tools(planner, want, things)
