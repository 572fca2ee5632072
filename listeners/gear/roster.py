from collections.abc import Iterable

from ...engine.bus import Listener, Message, check, effect, report
from ...engine.world import Entity
from ...events.gear.roster import RosterEvent, RosterShownEvent


class Roster(Listener):
    @check("Only players, guilds and gear can be listed")
    def sort_is_known(self, event: RosterEvent) -> bool:
        return event.sort in ("players", "guilds", "gear")

    @effect
    def gather(self, event: RosterEvent) -> None:
        world = self.world
        found: Iterable[Entity] = [item for item in world.items.values() if item.type is not None]
        if event.sort != "gear":
            everyone: Iterable[Entity] = (world.guilds if event.sort == "guilds" else world.characters).values()
            found = sorted(everyone, key=lambda one: one.serial)
        self.post(RosterShownEvent(event.actor, event.sort, tuple(sorted(found) if event.by_name else found)))


class PlayerRoster(Listener):
    line = Message("{entry:line}")
    none = Message("The list of {sort} is empty")

    @report
    def show(self, event: RosterShownEvent) -> None:
        for line in [self.line(entry=entry) for entry in event.listed] or [self.none()]:
            self.tell(event.actor, line, event)
