from ...engine.bus import Listener, Message, check, effect, report
from ...engine.systems.land.rights import plot_of
from ...engine.systems.land.structures import BUILDABLE
from ...engine.world import Character
from ...engine.world.traits import UNLISTED
from ...events.land.demolish import DemolishedEvent, DemolishEvent


class Demolish(Listener):
    @check("{structure} [are] not a structure that can be pulled down")
    def structure_can_be_demolished(self, event: DemolishEvent) -> bool:
        return event.structure[BUILDABLE] and event.structure.section == "things"

    @check("Only what stands on a plot can be pulled down")
    def structure_is_on_a_plot(self, event: DemolishEvent) -> bool:
        return plot_of(event.structure) is not None

    @check("{structure} cannot be pulled down with someone there")
    def structure_is_unoccupied(self, event: DemolishEvent) -> bool:
        return not any(isinstance(inner, Character) for inner in event.structure.descendants())

    @effect
    def demolish(self, event: DemolishEvent) -> None:
        left = tuple(thing for thing in event.structure.contents if not thing[UNLISTED])
        self.post(DemolishedEvent(event.actor, event.structure, left))
        self.destroy(event.structure)


class PlayerDemolish(Listener):
    demolished = Message("{actor} [demolish] {structure}")
    emptied = Message("{actor} [demolish] {structure}, leaving {left:a}")

    @report
    def confirm(self, event: DemolishedEvent) -> None:
        self.announce(self.emptied() if event.left else self.demolished(), event)
