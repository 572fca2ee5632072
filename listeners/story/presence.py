"""Things that are wherever a condition holds, as the moon is. They are brought to the players, not kept everywhere."""

from functools import cached_property
from typing import Any

from ...engine.bus import AtRestChore, BeganEvent, Listener, effect, report
from ...engine.script.watching import readers
from ...engine.systems.story.groups import sorts_with
from ...engine.systems.story.surroundings import FURNISHED, PRESENT
from ...engine.world import Character, Entity
from ...events.places.go import ArrivedEvent


class Presence(Listener):
    @cached_property
    def _sorts(self) -> list[Entity]:
        return sorts_with(self.world, PRESENT)

    def wants(self, kind: type[Any]) -> bool:
        return bool(self._sorts)

    # A report, since the place is described in one.
    @report(before="first")
    def meet(self, event: ArrivedEvent | BeganEvent) -> None:
        if self.audience.is_played(event.actor):
            self._furnish(event.actor)

    @effect(order="last")
    def keep_up(self, chore: AtRestChore) -> None:
        for player in readers(self.world, chore, self.concerned):
            self._furnish(player)

    def _furnish(self, player: Character) -> None:
        place = player.place
        for like in self._sorts if place is not None else ():
            condition, made = like[PRESENT], list(like.definition.instances)
            here = next((one for one in made if one.parent is place), None)
            there = self.audience.players_in(place) or [player]
            is_due = condition is not None and any(
                condition.holds({"self": here or like, "actor": one, "place": place}) for one in there
            )
            if here is not None and not is_due:
                here.parent = None
            elif is_due and here is None:
                self._fetch(like, made, place)

    def _fetch(self, like: Entity, made: list[Entity], place: Entity | None) -> None:
        """There are two only while players in two places need one. One that was carried off or destroyed stays so."""
        standing = [one for one in made if one.parent is None or one.parent.section == "locations"]
        spare = next((one for one in standing if one.parent is None or not self.audience.players_in(one.parent)), None)
        if spare is not None:
            spare.parent = place
        elif standing or not (made or like.definition.path in self.world[FURNISHED]):
            self.spawn(like, place)
        self.world[FURNISHED] |= {like.definition.path}
