"""Keeps up the names that follow a thing's state. They are stored, so the parser and every report know them."""

from typing import Any

from ...engine.bus import AtRestChore, BeganEvent, Listener, LoadedEvent, effect, report
from ...engine.systems.story.groups import made_with, sorts_with
from ...engine.systems.story.surroundings import CALLED


class Naming(Listener):
    def wants(self, kind: type[Any]) -> bool:
        return bool(sorts_with(self.world, CALLED))

    # A report, since the first place is described in one.
    @report(before="first")
    def name_them(self, event: BeganEvent | LoadedEvent) -> None:
        self._rename()

    @effect(order="last")
    def keep_names_up(self, chore: AtRestChore) -> None:
        self._rename()

    def _rename(self) -> None:
        for one in made_with(self.world, CALLED):
            plain, text = one.definition.values["name"], one[CALLED]
            words = "" if text is None else self.bus.narrator.words(self.prose(text, one, name=plain))
            one.set("name", " ".join(words.split())[:200] or plain)
