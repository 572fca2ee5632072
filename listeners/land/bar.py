from ...engine.bus import Listener, Report, check, effect
from ...engine.systems.land.rights import BARRED
from ...events.land.bar import BarEvent, BarredEvent


class Bar(Listener):
    @check("Entry is already barred")
    def plot_is_open(self, event: BarEvent) -> bool:
        return not event.plot[BARRED]

    @effect
    def bar(self, event: BarEvent) -> None:
        event.plot[BARRED] = True
        self.post(BarredEvent(event.actor, event.plot))


class PlayerBar(Listener):
    barred = Report(BarredEvent, "{actor} [bar] entry to {plot}")
