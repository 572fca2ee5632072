"""Levers and plates that work other things."""

from functools import cached_property
from typing import Any

from ...engine.bus import Listener, Message, MovedEvent, Verdict, check, react
from ...engine.script.rules import RULES
from ...engine.systems.items.keys import KEY
from ...engine.systems.physics.force import mass_of
from ...engine.systems.physics.terrain import PRESSED_BY, SPRINGS, SPRUNG, SWITCHES, TERRAIN, WORKS_ON
from ...engine.systems.physics.ties import ENDS
from ...engine.world import Entity
from ...engine.world.perception import doors
from ...engine.world.traits import CLOSED, FIXED, HIDDEN, LOCKED, OPENABLE
from ...events.combat.attack import StruckEvent
from ...events.items.open import OpenEvent
from ...events.physics.ties import HauledEvent
from ...events.places.go import GoEvent
from ...events.story.effects import TagEvent, TaggedEvent, UntagEvent, UntaggedEvent


def _wired_to(switch: Entity) -> list[Entity]:
    """What it names; or, for a bare lever or plate, the one gate of its place that no key fits."""
    if switch[WORKS_ON]:
        return [one for like in switch[WORKS_ON] if (one := switch.world.nearest(like, switch)).exists]
    if not (switch[PRESSED_BY] or switch[SWITCHES]):
        return []
    inherited = max((len(one.values.get(RULES.key, ())) for one in switch.definition.lineage[:-1]), default=0)
    gates = [one for one in doors(switch.place or switch) if one[KEY] is None and _wants_working(one)]
    gates = gates or [
        one for one in (switch.place or switch).contents if one[FIXED] and one[CLOSED] and one.matches("door")
    ]
    return gates if len(gates) == 1 and len(switch[RULES]) <= inherited else []


def _wants_working(door: Entity) -> bool:
    """A plain door that opens by hand is no part of a mechanism."""
    return (
        door.matches("metal")
        or door.matches("stone")
        or "door" not in door.name
        or LOCKED.key in door.definition.values
    )


def _is_down(plate: Entity) -> bool:
    return sum(map(mass_of, plate.contents)) >= plate[PRESSED_BY]


def _is_a_way(thing: Entity) -> bool:
    return thing[OPENABLE] or thing in doors(thing.place or thing)


class Switches(Listener):
    opens, shuts = Message("{thing} [grind] open"), Message("{thing} [slam] shut")
    sinks, rises = Message("{plate} [sink] with a click"), Message("{plate} [rise] again")
    worked, far_off = Message("{thing} [click]"), Message("Somewhere, something moves")

    def wants(self, kind: type[Any]) -> bool:
        return self.world[TERRAIN]

    @check("{item} will not be moved by hand")
    def item_is_not_worked_from_elsewhere(self, event: OpenEvent) -> bool:
        """A door that is only guessed to be wired is held to this if it is of metal, as a portcullis is."""
        item = event.item
        guessed = item.parent.contents if item.parent is not None and item[FIXED] and item.matches("metal") else ()
        return not (item[CLOSED] and any(item in _wired_to(one) for one in (*self._wired, *guessed) if one.exists))

    @check(order="late")
    def way_stays_open(self, event: GoEvent) -> Verdict:
        """By now the actor has stepped off whatever it stood on."""
        door, place = event.way.door if event.way else None, event.actor.place
        for plate in place.contents if door is not None and place is not None else ():
            if plate[PRESSED_BY] and plate.has("active") and not _is_down(plate) and door in _wired_to(plate):
                return self.too_quick(door=door, plate=plate)
        return True

    too_quick = Message("{door} would shut as soon as the weight came off {plate}")

    @cached_property
    def _wired(self) -> list[Entity]:
        return self.world.having(WORKS_ON)

    @react
    def work_what_it_is_wired_to(self, event: TaggedEvent | UntaggedEvent) -> None:
        switch = event.thing
        for thing in _wired_to(switch) if event.tag == "active" else ():
            message = self.worked
            if thing[SPRINGS] is not None:
                thing[SPRUNG] = not thing[SPRUNG]
            elif thing[CLOSED] or _is_a_way(thing):
                message = self.opens if thing[CLOSED] else self.shuts
                thing[HIDDEN] = thing[LOCKED] = False
                self.attempt((UntagEvent if thing[CLOSED] else TagEvent)(thing, CLOSED.name))
            else:
                self.attempt((UntagEvent if thing.has("active") else TagEvent)(thing, "active"))
            near = self.audience.on_both_sides(thing)
            self.audience.tell_all(near, message(thing=thing))
            self.audience.tell_all((one for one in self.audience.witnesses(switch) if one not in near), self.far_off())

    @react
    def be_thrown_from_afar(self, event: StruckEvent | HauledEvent) -> None:
        for switch in [event.target] if isinstance(event, StruckEvent) else event.item[ENDS]:
            if switch.exists and switch[SWITCHES]:
                self.attempt((UntagEvent if switch.has("active") else TagEvent)(switch, "active"))

    @react
    def feel_the_load(self, event: MovedEvent) -> None:
        for plate in (event.origin, event.to):
            if plate is not None and plate[PRESSED_BY] and plate.exists:
                is_down = _is_down(plate)
                if is_down != plate.has("active"):
                    if not _wired_to(plate):
                        self.announce((self.sinks if is_down else self.rises)(plate=plate), event, plate)
                    self.attempt((TagEvent if is_down else UntagEvent)(plate, "active"))
