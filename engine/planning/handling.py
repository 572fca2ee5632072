"""The ways to get, move, open and change things."""

from collections.abc import Iterator
from functools import partial

from ..systems.combat.health import health, max_health
from ..systems.combat.weapons import armour_of, damage_of, is_weapon
from ..systems.items.carrying import carrier_of
from ..systems.items.keys import KEY
from ..systems.matter.liquids import is_vessel
from ..systems.trade.prices import price_of, seller_of
from ..world import WORN, Entity, Item, Location
from ..world.traits import CLOSED, DEAD, FIXED, HIDDEN, LOCKED
from .planner import Daring, Planner, Way
from .routes import nearest_first, side_of
from .scripted import by_script, usual_ways
from .trying import come_to, deed, experiment, insist, is_portable, wait_for
from .wants import (
    Away,
    Carrying,
    Exposed,
    Follows,
    Holds,
    Lit,
    Opened,
    Placed,
    Supply,
    Tagged,
    Want,
    alike,
)

_MOST_TRIED = 4


def _with_its_key(planner: Planner, want: Want, lock: Entity) -> bool:
    key = lock[KEY]
    if key is None or not lock[LOCKED] or not planner.achieve(Placed(key.definition.key, planner.player)):
        return False
    return deed(planner, want, "unlock", lock, planner.world.nearest(key, planner.player))


def ways_to_open(want: Opened, planner: Planner) -> Iterator[Way]:
    if want.thing[HIDDEN]:
        yield partial(planner.achieve, Tagged(want.thing, HIDDEN.name, False))
        yield from by_script(planner, want)
    else:
        yield partial(_with_its_key, planner, want, want.thing)
        yield from usual_ways(want, planner)


def ways_to_expose(want: Exposed, planner: Planner) -> Iterator[Way]:
    thing = want.thing
    for holder in reversed([thing, *thing.ancestors()]):
        if holder[HIDDEN]:
            yield partial(planner.achieve, Tagged(holder, HIDDEN.name, False))
            break
        if holder[CLOSED] and holder is not thing:
            yield partial(planner.achieve, Tagged(holder, CLOSED.name, False))
            yield partial(planner.achieve, Opened(holder))
            break
    yield from by_script(planner, want)


def _search_for(planner: Planner, want: Tagged) -> bool:
    thing, trail = want.thing, planner.trail
    holder = thing.parent if thing.parent is not thing.place else None
    place = side_of(planner, thing)
    if place is None:
        return False
    planner.achieve(Lit(place))
    moves = partial(planner.deeds.named, "search", *filter(None, [holder]))
    return insist(planner, partial(come_to, planner, holder or place), moves, lambda: not want.gap(trail), place)


def ways_to_tag(want: Tagged, planner: Planner) -> Iterator[Way]:
    thing, change = want.thing, (want.tag, want.truth)
    if not thing.exists:
        return
    if change == (HIDDEN.name, False):
        yield from by_script(planner, want)
        yield partial(_search_for, planner, want)
        return
    if change == ("asleep", False):
        yield partial(
            insist,
            planner,
            lambda: True,
            partial(planner.deeds.named, "wake", thing),
            lambda: not want.gap(planner.trail),
        )
        yield partial(wait_for, planner, want, is_long=True)
        return
    if change == (CLOSED.name, False):
        yield lambda: planner.achieve(Opened(thing)) and deed(planner, want, "open", thing)
        yield from by_script(planner, want)
        return
    if change == (LOCKED.name, False):
        yield partial(_with_its_key, planner, want, thing)
    if change == (DEAD.name, True):
        if thing.matches("creature") and health(thing) * 2 < health(planner.player):
            yield partial(deed, planner, want, "attack", thing)
        yield from by_script(planner, want)
        if planner.daring < Daring.RASH and not thing.matches("creature"):
            return
        yield partial(deed, planner, want, "attack", thing)
        if planner.daring >= Daring.PATIENT and _armed not in planner.busy:
            yield lambda: _armed(planner, with_armour=False) and deed(planner, want, "attack", thing)
            yield lambda: _armed(planner, with_armour=True) and deed(planner, want, "attack", thing)
        if planner.daring < Daring.DOGGED:
            return
    words = planner.world.vocabulary
    is_made_up = want.tag in words.own and not (words.knows(want.tag) or planner.causes.sources(frozenset([want.tag])))
    if is_made_up and planner.daring < Daring.DOGGED:
        # No tool or deed knows of a tag that only the pack's scripts name.
        yield from by_script(planner, want)
        return
    yield from usual_ways(want, planner)


def ways_to_place(want: Placed, planner: Planner) -> Iterator[Way]:
    trail, player, like, holder = planner.trail, planner.player, want.like, want.holder
    if isinstance(like, str):
        found = [one for one in alike(like, trail) if want.suits(one) and one.place and Placed(one, holder).gap(trail)]
        movable = [one for one in found if is_portable(one) or (one.section == "characters" and holder is not player)]
        load = Placed(like, player, int(want.gap(trail)), want.is_used_up)
        if holder is not player and load.count > 1 and load.gap(trail) and all(map(is_portable, movable)):
            yield lambda: planner.achieve(load) and planner.achieve(Placed(_one_of(load), holder))
        yield from (
            partial(planner.achieve, Placed(one, holder)) for one in nearest_first(planner, movable)[:_MOST_TRIED]
        )
        yield from by_script(planner, want)
        more = Supply(like, sum(one.place is not None and not one[FIXED] for one in alike(like, trail)) + 1)
        yield partial(_get_another, planner, want, more)
    elif like.section == "characters":
        yield from by_script(planner, want)
        yield lambda: planner.achieve(Follows(like)) and come_to(planner, like) and come_to(planner, holder)
        if planner.daring >= Daring.PATIENT:
            yield lambda: come_to(planner, holder) and wait_for(planner, want, is_long=True)
    elif holder is not player:
        event = {"locations": "drop", "characters": "give"}.get(holder.section, "put")
        things = [like] if event == "drop" else [like, holder]
        yield (
            lambda: (
                planner.achieve(Placed(like, player))
                and (not holder[CLOSED] or planner.achieve(Tagged(holder, CLOSED.name, False)))
                and deed(planner, want, event, *things, site=holder)
            )
        )
        yield from by_script(planner, want)
    elif like.exists:
        yield from _to_get(want, planner, like)


def _one_of(load: Placed) -> Entity:
    return next(filter(load.suits, load.holder.descendants()))


def _get_another(planner: Planner, want: Placed, more: Supply) -> bool:
    before = set(alike(more.like, planner.trail))
    if not planner.achieve(more):
        return False
    made = (one for one in alike(more.like, planner.trail) if one not in before)
    return any(planner.achieve(Placed(one, want.holder)) for one in made)


def _to_get(want: Placed, planner: Planner, thing: Entity) -> Iterator[Way]:
    seller, carrier = seller_of(thing), carrier_of(thing)
    if seller is not None:
        yield partial(_buy, planner, want, thing, seller)
    elif carrier is None:
        yield partial(deed, planner, want, "take", thing)
    yield from by_script(planner, want)
    if carrier is None:
        yield partial(experiment, planner, want, [thing])
        return

    def then_take(way: Way) -> bool:
        return bool(way()) and deed(planner, want, "take", thing)

    yield from (partial(then_take, way) for way in by_script(planner, Away(thing, carrier)))
    yield partial(experiment, planner, want, [carrier, thing])
    if planner.daring >= Daring.DOGGED or carrier.matches("creature"):
        yield partial(then_take, partial(planner.achieve, Tagged(carrier, DEAD.name)))


def _armed(planner: Planner, *, with_armour: bool) -> bool:
    """Get the best weapon that can be had, and perhaps the best armour for each slot; and rest."""
    player = planner.player
    gear = [one for one in planner.world.entities.values() if one.exists and is_portable(one) and one.place]
    weapons = sorted(filter(is_weapon, gear), key=damage_of, reverse=True)[: _MOST_TRIED * 2]
    with planner.seeing_to(_armed):
        any(planner.achieve(Placed(one, player)) for one in weapons)
        pieces = (one for one in gear if with_armour and one[Item.type] and armour_of(one))
        for piece in sorted(pieces, key=armour_of, reverse=True):
            is_covered = any(one[WORN] is not None and one[Item.type] == piece[Item.type] for one in player.contents)
            if not is_covered and planner.achieve(Placed(piece, player)):
                any(planner.do(move.line) for move in planner.deeds.named("equip", piece))
    if health(player) < max_health(player):
        planner.do("rest until recovered")
    return True


def _buy(planner: Planner, want: Want, thing: Entity, seller: Entity) -> bool:
    player = planner.player
    enough = planner.compiler.clause(f"actor.gold >= {price_of(thing, seller, player)}", {})
    if not planner.achieve(Holds(enough, (("self", planner.world.root), ("actor", player)))):
        return False
    moves = partial(planner.deeds.named, "buy", thing)
    return insist(planner, partial(come_to, planner, seller), moves, lambda: not want.gap(planner.trail), seller)


def ways_to_remove(want: Away, planner: Planner) -> Iterator[Way]:
    thing, holder, player = want.thing, want.holder, planner.player
    if holder is player:
        yield partial(deed, planner, want, "drop", thing)
    else:
        yield partial(planner.achieve, Placed(thing, player))
        for way in holder[Location.exits].values():
            if way.to is not None:
                yield partial(planner.achieve, Placed(thing, way.to))
    yield from by_script(planner, want)


def ways_to_carry(want: Carrying, planner: Planner) -> Iterator[Way]:
    things = [one for one in planner.world.entities.values() if one.exists and one.section == "things" and one.place]
    vessels = nearest_first(planner, (one for one in things if is_portable(one) and is_vessel(one)))
    for source in nearest_first(planner, filter(want.suits, things))[:_MOST_TRIED]:
        if is_portable(source):
            yield partial(planner.achieve, Placed(source, planner.player))
        yield from (partial(deed, planner, want, "fill", one, source) for one in vessels[:_MOST_TRIED])
    yield from by_script(planner, want)
