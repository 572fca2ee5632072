"""Blocking an exit that has no door."""

from typing import Any

from ...engine.bus import Listener, Message, Result, Verdict, check, effect, instead
from ...engine.systems.physics.force import BLOCKS, BRACES, barricades_between, mass_of, strength_of
from ...engine.systems.physics.terrain import TERRAIN
from ...engine.systems.places.ways import open_exits
from ...engine.systems.space.heights import STEP
from ...engine.systems.stats.body import hands_of
from ...engine.world import Entity
from ...engine.world.location import Exit
from ...events.physics.force import HeaveEvent
from ...events.physics.lob import LobEvent
from ...events.places.go import GoEvent


def _way(event: HeaveEvent) -> Exit | None:
    """The exit that is named, or the only one."""
    ways = open_exits(event.actor)
    return ways.get(event.direction) if event.direction or len(ways) != 1 else next(iter(ways.values()))


def _in_the_way(event: GoEvent) -> list[Entity]:
    here, to = event.actor.place, event.way.to if event.way else None
    return [] if here is None or to is None else barricades_between(here, to)


class Barricade(Listener):
    which = Message("Say which way is to be blocked")
    too_small = Message("{item} would block nobody's way")
    placed = Message("{actor} [block] the way with {item}")
    barred = Message("{thing} [block] the way")
    cleared = Message("{actor} [shove] {thing} out of the way")

    def wants(self, kind: type[Any]) -> bool:
        return self.world[TERRAIN]

    @instead(order="last")
    def hold_the_door_if_there_is_one(self, event: HeaveEvent) -> Result | None:
        way = _way(event) if event.blocks_an_exit else None
        if way is None or way.door is None or not way.door.exists:
            return None
        return self.attempt(HeaveEvent(event.actor, event.item, "", way.door, "against", event.tool))

    @check(after="usual")
    def it_would_block_a_way(self, event: HeaveEvent) -> Verdict:
        if not event.blocks_an_exit:
            return True
        if (way := _way(event)) is None or way.to is None:
            return self.which()
        return bool(event.item[BLOCKS] or event.item[STEP]) or self.too_small()

    @effect
    def block(self, event: HeaveEvent) -> None:
        if event.blocks_an_exit and (way := _way(event)) is not None:
            self.move(event.item, event.actor.place or event.actor)
            event.item[BRACES] = way.to
            self.announce(self.placed(), event)

    @check(after="usual")
    def nothing_blocks_the_way(self, event: GoEvent) -> Verdict:
        """From the far side it takes four times the strength. A beast has only its weight."""
        actor = event.actor
        if not (things := _in_the_way(event)):
            return True
        might = strength_of(actor) if hands_of(actor) else mass_of(actor) / 4
        held = (one for one in things if mass_of(one) > might / (1 if one.place is actor.place else 4))
        return (thing := next(held, None)) is None or self.barred(thing=thing)

    @check(after="usual")
    def nothing_blocks_the_throw(self, event: LobEvent) -> Verdict:
        things = _in_the_way(GoEvent(event.actor, event.direction))
        return not things or self.barred(thing=things[0])

    @effect(order="early")
    def clear_the_way(self, event: GoEvent) -> None:
        for thing in _in_the_way(event):
            thing[BRACES] = None
            self.announce(self.cleared(thing=thing), event, thing.place)
