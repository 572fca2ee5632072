"""Keeps up the names that follow a thing's state. They are stored, so the parser and every report know them."""

from typing import Any

from ...engine.bus import AtRestChore, BeganEvent, Listener, LoadedEvent, SpawnedEvent, effect, report
from ...engine.systems.story.groups import made_with, sorts_with
from ...engine.systems.story.surroundings import CALLED
from ...engine.world import Entity
from ...events.story.effects import ChangedEvent, TaggedEvent, UntaggedEvent


class Naming(Listener):
    def wants(self, kind: type[Any]) -> bool:
        return bool(sorts_with(self.world, CALLED))

    # A report, since the first place is described in one.
    @report(before="first")
    def name_them(self, event: BeganEvent | LoadedEvent) -> None:
        self._rename(*made_with(self.world, CALLED))

    @report(before="first")
    def name_it_at_once(self, event: SpawnedEvent | ChangedEvent | TaggedEvent | UntaggedEvent) -> None:
        """The script's next step may speak of it."""
        if event.thing[CALLED] is not None:
            self._rename(event.thing)

    @effect(order="last")
    def keep_names_up(self, chore: AtRestChore) -> None:
        self._rename(*made_with(self.world, CALLED))

    def _rename(self, *things: Entity) -> None:
        for one in things:
            plain, text = one.definition.values["name"], one[CALLED]
            words = "" if text is None else self.bus.narrator.words(self.prose(text, one, name=plain))
            one.set("name", " ".join(words.split())[:200] or plain)
