"""The ways to make a condition hold. Plain changes to what it names are supposed, to learn which it asks for."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import permutations, product

from ..systems.combat.health import health
from ..systems.matter.liquids import LIQUIDS
from ..systems.places.visits import EXP_ON_ARRIVAL, VISITORS
from ..systems.quests.quests import FINISHED, PROGRESS, QUESTS, STAGES
from ..systems.space.heights import is_climbable
from ..systems.story import scenes
from ..systems.story.deeds import RECALLED, has_done
from ..systems.story.relations import RELATIONS, TEST
from ..systems.story.terms import MEANS, TERMS
from ..systems.talk.facts import FACTS
from ..world import PHYSICAL, Entity, Location, Tag
from ..world.reading import Script
from ..world.traits import DARK, DEAD, ENTERABLE, STOCKIST
from .deeds import Focus
from .holdings import by_holdings
from .occasions import named_by
from .people import win_over
from .planner import Daring, Planner, Way
from .routes import nearest_first
from .scripted import by_many_scripts, by_script
from .trying import come_to, experiment, gather, insist, is_portable, spare_valuables, wait_for, with_liquid, with_tools
from .wants import At, Away, Cast, Gone, Holds, Knows, Lit, Placed, Stage, Tagged, Want

# A change to suppose, and the want that would bring it about.
_Guess = tuple[Callable[[], object], Want]
_MOST_ALIKE, _MOST_HOLDERS, _MOST_TRIED = 30, 4, 4
_MEASURES = frozenset(("count", "empty", "contents"))


def ways_to_hold(want: Holds, planner: Planner) -> Iterator[Way]:
    clause = want.clause
    if clause.joiner:
        parts = [replace(want, clause=one, truth=want.truth != (clause.joiner == "not")) for one in clause.parts]
        if len(parts) == 1 or clause.needs_all(want.truth):
            yield partial(planner.achieve_all, parts)
        else:
            yield from (partial(planner.achieve, one) for one in planner.shuffled(parts))
        return
    groups = named_by(planner, clause.text)
    groups |= {one.uid: [one] for one in want.about if one.section in PHYSICAL and one is not planner.player}
    yield from _by_what_words_mean(planner, want, [one for group in groups.values() for one in group[:_MOST_TRIED]])
    yield from by_holdings(planner, want) if want.truth else ()
    plain = _borne_out(planner, want, _plain_guesses(planner, want, groups))
    yield from (partial(planner.achieve_in_turn, wants) for wants in plain)
    if not plain:
        yield from _by_other_means(planner, want, groups)
    drastic = _borne_out(planner, want, _drastic_guesses(planner, groups))
    yield from (partial(planner.achieve_in_turn, wants) for wants in drastic if wants not in plain)


def _by_what_words_mean(planner: Planner, want: Holds, things: list[Entity]) -> Iterator[Way]:
    """A pack's own terms, worked-out relations and scenes stand for other conditions."""
    world, words, player = planner.world, want.clause.words, planner.player
    owner = dict(want.cast)["self"]
    subjects = list(dict.fromkeys((*(one for one in things if one.exists), *want.about, player, owner)))
    tests: list[Script | None] = [one[MEANS] for one in world.section(TERMS.name) if one.definition.key in words]
    casts: list[Cast] = [(("self", one), ("it", one)) for one in subjects] if any(tests) else []
    for relation in (one for one in world.section(RELATIONS.name) if one.definition.key in words and one[TEST]):
        tests.append(relation[TEST])
        casts += [(("self", one), ("other", other)) for one, other in permutations(subjects[:_MOST_TRIED], 2)]
    for test, cast, truth in product(filter(None, tests), casts, (want.truth, not want.truth)):
        clause = planner.compiler.clause(test.source, {"it": False, "other": True})
        yield partial(planner.achieve, Holds(clause, (*cast, ("actor", player)), truth, want.site))
    for scene in (one for one in world.section(scenes.SCENES.name) if one.definition.key in words or one is owner):
        yield partial(_play_scene, planner, want, scene)


def _play_scene(planner: Planner, want: Holds, scene: Entity) -> None:
    """Begin it and, if that is not enough, see it to its end."""
    is_nearer, player = planner.nearer(want), planner.player
    if want.clause.words.isdisjoint(("playing", "over", "plays", "elapsed")):
        return
    if not scenes.is_playing(scene, player):
        begun = Holds(planner.compiler.clause("self is playing", {}), (("self", scene), ("actor", player)))
        start = scene[scenes.STARTS] or scene[scenes.WHILE]
        planner.achieve(planner.holding(start, scene) if start else begun)
    for test, truth in ((scene[scenes.ENDS], True), (scene[scenes.WHILE], False)):
        if test is not None and not is_nearer():
            planner.achieve(planner.holding(test, scene, truth=truth))
    if scene[scenes.LASTS] and not is_nearer():
        planner.do(f"wait {scene[scenes.LASTS]} minutes")


def _by_other_means(planner: Planner, want: Holds, groups: dict[str, list[Entity]]) -> Iterator[Way]:
    words, player = want.clause.words, planner.player
    things = [group[0] for group in groups.values() if group[0].exists]
    if DARK.name in words or "lit" in words:
        for place in filter(None, [*(one.place for one in things), want.site and want.site.place, player.place]):
            yield partial(planner.achieve, Lit(place))
    for word, event in planner.world.root.definition.memo.get(RECALLED, {}).items():
        done_to = (one for group in groups.values() for one in group[:_MOST_TRIED] if one.exists and word in words)
        yield from (partial(_do_to, planner, event, one) for one in done_to if not has_done(event, player, one))
    yield from by_script(planner, replace(want, named=tuple(things)))
    if not words.isdisjoint(planner.world.vocabulary.queries.keys() & {"hour", "night", "day", "date", "weather"}):
        yield partial(wait_for, planner, want, is_long=True)
    for fact in (one for one in planner.world.section(FACTS.name) if one.definition.key in words):
        yield partial(planner.achieve, Knows(fact))
    yield from (partial(come_to, planner, one) for one in things if want.site is None)
    if "actor" in want.clause.text or things:
        yield partial(experiment, planner, want, things)
    for name, group in groups.items():
        if is_portable(group[0]) and not group[0].is_within(player):
            yield partial(_with_one_in_hand, planner, want, group[0] if name == group[0].uid else name, things)
    sources = [one for one in planner.causes.sources(words) if one is not player]
    for source in nearest_first(planner, sources)[: _MOST_TRIED * (1 + planner.daring)]:
        yield partial(experiment, planner, want, [*things, source])
    if not words.isdisjoint(("likes", "loves")):
        yield from (partial(win_over, planner, want, one) for one in things if one.section == "characters")
    if "gold" in words:
        yield from _by_selling(planner, want)
    if not words.isdisjoint(("level", "exp", "experience")):
        yield partial(_by_experience, planner, want)
    for liquid in (one for one in planner.world.section(LIQUIDS.name) if one.definition.key in words):
        yield partial(with_liquid, planner, want, things, liquid)
    is_counted = any(map(str.isdigit, want.clause.text))
    is_worked_out = "level" in words or not words.isdisjoint(planner.world.vocabulary.queries)
    if (is_worked_out and is_counted) or planner.daring >= Daring.PATIENT:
        yield from by_many_scripts(planner, want)
    yield from with_tools(planner, want, things)
    if planner.daring >= Daring.PATIENT:
        yield partial(wait_for, planner, want)
        yield partial(wait_for, planner, want, is_long=True)


def _do_to(planner: Planner, event: str, thing: Entity) -> bool:
    """For a condition such as `actor has rubbed the lamp`."""
    moves = partial(planner.deeds.posting, planner.world.vocabulary.events[event], Focus((thing,)))
    return insist(planner, partial(come_to, planner, thing), moves, partial(has_done, event, planner.player, thing))


def _with_one_in_hand(planner: Planner, want: Holds, like: Entity | str, things: Sequence[Entity]) -> bool:
    held = Placed(like, planner.player)
    if not planner.achieve(held):
        return False
    thing = next(filter(held.suits, planner.player.descendants()))
    return experiment(planner, want, [thing, *(one for one in things if not held.suits(one))])


def _by_experience(planner: Planner, want: Holds) -> bool:
    """From the places that give some, and then from beasts, the weakest first."""
    is_nearer, world = planner.nearer(want), planner.world
    places = [one for one in world.section("locations") if one[EXP_ON_ARRIVAL] and planner.player not in one[VISITORS]]
    beasts = nearest_first(planner, (one for one in world.characters.values() if one.matches("creature")))
    deeds = [*map(At, nearest_first(planner, places)), *(Tagged(one, DEAD.name) for one in sorted(beasts, key=health))]
    return any(planner.achieve(one) and is_nearer() for one in deeds)


def _by_selling(planner: Planner, want: Holds) -> Iterator[Way]:
    buyers = nearest_first(planner, (one for one in planner.world.characters.values() if one[STOCKIST]))[:2]

    def sell(thing: Entity, buyer: Entity) -> bool:
        moves = partial(planner.deeds.named, "sell", thing, buyer)
        return insist(planner, partial(gather, planner, [thing, buyer]), moves, lambda: thing.is_within(buyer))

    for thing in spare_valuables(planner):
        yield from (partial(sell, thing, buyer) for buyer in buyers)


def _borne_out(planner: Planner, want: Holds, series: Iterator[Sequence[_Guess]]) -> list[list[Want]]:
    """For each series whose changes narrow the gap, one after another: the wants of those that it took."""
    trail, gap = planner.trail, want.gap(planner.trail)
    found: list[list[Want]] = []
    for guesses in series:
        with trail.supposing():
            for at, (change, _) in enumerate(guesses):
                change()
                if want.gap(trail) < gap:
                    wants = [one for _, one in guesses[: at + 1]]
                    if isinstance(wants[0], Placed):
                        found += ([one] for one in _while_they_help(planner, want, guesses[at + 1 :])[-1:])
                    found.append(wants[-1:] if isinstance(wants[0], Placed | Stage) else wants)
                    break
    return sorted(found, key=len)


def _while_they_help(planner: Planner, want: Holds, guesses: Sequence[_Guess]) -> list[Want]:
    """So that all that is called for is fetched in one trip."""
    helpful = []
    for change, one in guesses:
        is_nearer = planner.nearer(want)
        change()
        if not is_nearer():
            break
        helpful.append(one)
    return helpful


def _singly_then_all(guesses: Sequence[_Guess], planner: Planner) -> Iterator[Sequence[_Guess]]:
    """A condition may ask it of any one, or of every one."""
    guesses = [one for one in guesses if one[1].gap(planner.trail)][:_MOST_ALIKE]
    yield from ([one] for one in guesses[:_MOST_TRIED])
    yield from [guesses] * (len(guesses) > 1)


def _plain_guesses(planner: Planner, want: Holds, groups: dict[str, list[Entity]]) -> Iterator[Sequence[_Guess]]:
    world, player, words = planner.world, planner.player, want.clause.words
    real = {name: [one for one in group if one.exists] for name, group in groups.items()}
    holders = [one for group in real.values() for one in group[:_MOST_HOLDERS]]
    for quest in (one for one in world.section(QUESTS.name) if one.definition.key in words):
        stages = range(len(quest[STAGES]) + 1)
        yield [(partial(_reach_stage, player, quest, done), Stage(quest, done)) for done in stages]
    for holder in holders:
        if holder.section == "locations":
            yield [(partial(_visit, player, holder), At(holder))]
        elif (holder[ENTERABLE] or is_climbable(holder)) and not holder.is_within(player):
            yield [(partial(setattr, player, "parent", holder), At(holder))]
    if "visited" in words:
        places = [one for one in holders if one.section == "locations" and player not in one[VISITORS]]
        yield [(partial(_visit, player, one), At(one)) for one in places]
    subjects = [*real.values(), list[Entity]([player] * ("actor" in want.clause.text))]
    for word in sorted(words):
        field = world.vocabulary.keys("characters").get(word)
        if isinstance(field, Tag) or word in planner.compiler.tags:
            tag = field.name if isinstance(field, Tag) else word
            for group in subjects:
                for truth in (True, False):
                    guesses = [(partial(one.tag, tag, truth), Tagged(one, tag, truth)) for one in group]
                    yield from _singly_then_all(guesses, planner)
    sites = [place for place in [want.site and want.site.place] if place]
    loose = [one for one in world.entities.values() if one.exists and is_portable(one)] if words & _MEASURES else []
    for name, group in (*groups.items(), *[("thing", loose)] * bool(loose)):
        like = group[0] if name == group[0].uid else name
        for holder in dict.fromkeys((player, *holders, *sites)):
            if holder not in group or name == "thing":
                yield _placings(planner, like, group, holder)
                inside = [one for one in group if one.is_within(holder) and is_portable(one)]
                leaving = [(partial(setattr, one, "parent", None), Away(one, holder)) for one in inside]
                yield from _singly_then_all(leaving, planner)
    for holder in holders if words & _MEASURES else ():
        yield [(partial(setattr, one, "parent", None), Away(one, holder)) for one in holder.contents]


def _placings(planner: Planner, like: Entity | str, group: list[Entity], holder: Entity) -> list[_Guess]:
    """One more at a time, until there are none left; then new ones."""
    is_a_place = holder.section == "locations"
    movable = [one for one in group if is_portable(one) or (is_a_place and one.section == "characters")]
    movable = [one for one in movable if not holder.is_within(one)]
    there = _MOST_ALIKE * 9 - int(Placed(like, holder, _MOST_ALIKE * 9).gap(planner.trail))
    outside = [one for one in movable if one.exists and Placed(one, holder).gap(planner.trail)]
    changes: list[Callable[[], object]] = [partial(setattr, one, "parent", holder) for one in outside]
    if movable and isinstance(like, str):
        changes += [partial(planner.world.spawn, movable[0], holder)] * 12
    return [(change, Placed(like, holder, there + more)) for more, change in enumerate(changes[:_MOST_ALIKE], 1)]


def _drastic_guesses(planner: Planner, groups: dict[str, list[Entity]]) -> Iterator[Sequence[_Guess]]:
    for group in groups.values():
        real = [one for one in group if one.exists and one.section != "locations"]
        alive = [one for one in real if one.section == "characters"]
        yield from _singly_then_all([(partial(one.tag, DEAD.name), Tagged(one, DEAD.name)) for one in alive], planner)
        yield from _singly_then_all([(partial(planner.world.destroy, one), Gone(one)) for one in real], planner)
    player = planner.player
    for way in player.place[Location.exits].values() if player.place else ():
        if way.to is not None:
            yield [(partial(setattr, player, "parent", way.to), At(way.to))]


def _visit(player: Entity, place: Entity) -> None:
    player.parent = place
    place[VISITORS] |= {player}


def _reach_stage(player: Entity, quest: Entity, done: int) -> None:
    player[PROGRESS] = {**player[PROGRESS], quest: done if done < len(quest[STAGES]) else FINISHED}
