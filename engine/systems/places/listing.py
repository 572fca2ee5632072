"""The sentences that list what is in, on and about things."""

from collections.abc import Container, Iterable, Iterator

from ...narration import Message, Phrase
from ...world import Character, Entity
from ...world.perception import shown
from ...world.tops import ATOP
from ...world.traits import CONTAINER, UNLISTED
from ..items.food import is_told_by_name


class Listing:
    inside = Message("In {holder}: {things:a}")
    on_top = Message("On {holder}: {things:a}")

    def __init__(self, viewer: Character, told: Container[Entity] = ()) -> None:
        """`told` has those that a description has just named."""
        self._viewer, self._told = viewer, told

    def listed(self, holder: Entity) -> list[Entity]:
        return [thing for thing in shown(holder, self._viewer) if thing is not self._viewer and not thing[UNLISTED]]

    def within(self, holders: Iterable[Entity]) -> Iterator[Phrase]:
        """A line for each of these that visibly holds something, and for what that holds."""
        waiting = [holder for holder in holders if holder._contents][::-1]
        while waiting:
            if (holder := waiting.pop()).section == "things" and (things := self.listed(holder)):
                things = [one for one in things if not is_told_by_name(one)]
                untold = [one for one in things if one not in self._told]
                for message, is_in in ((self.on_top, False), (self.inside, True)):
                    if some := [thing for thing in untold if (holder[CONTAINER] and not thing[ATOP]) == is_in]:
                        yield message(holder=holder, things=some)
                waiting += reversed(things)
