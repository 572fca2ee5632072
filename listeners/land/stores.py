from typing import Any

from ...engine.bus import Listener, Result, instead
from ...engine.systems.land.homes import STORES_KEEP_OFF
from ...engine.systems.land.rights import plot_of
from ...engine.world.traits import CONTAINER
from ...events.matter.expose import ExposeEvent


class Stores(Listener):
    def wants(self, kind: type[Any]) -> bool:
        return bool(self.world[STORES_KEEP_OFF])

    @instead
    def keep_what_is_stored(self, event: ExposeEvent) -> Result | None:
        if event.element not in self.world[STORES_KEEP_OFF]:
            return None
        holders, plot = list(event.thing.ancestors()), plot_of(event.thing)
        is_stored = any(one[CONTAINER] for one in holders) and all(one.section != "characters" for one in holders)
        return Result("done") if is_stored and plot is not None and plot.owner.is_owned else None
