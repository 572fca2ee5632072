from ...engine.bus import Listener, Report, check, effect
from ...engine.systems.land.rights import BARRED
from ...events.land.unbar import UnbarEvent, UnbarredEvent


class Unbar(Listener):
    @check("Entry is not barred")
    def plot_is_barred(self, event: UnbarEvent) -> bool:
        return event.plot[BARRED]

    @effect
    def unbar(self, event: UnbarEvent) -> None:
        event.plot[BARRED] = False
        self.post(UnbarredEvent(event.actor, event.plot))


class PlayerUnbar(Listener):
    unbarred = Report(UnbarredEvent, "{actor} [open] {plot} to all comers again")
