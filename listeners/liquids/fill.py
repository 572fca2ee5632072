from ...engine.bus import Listener, Message, check, effect, report
from ...engine.systems.matter.amounts import Amount
from ...engine.systems.matter.liquids import ENDLESS, portion_of, room_in
from ...events.liquids.fill import FilledEvent, FillEvent
from ...events.liquids.handling import AddChore, DrawChore


class Fill(Listener):
    @check("{vessel} [are] already full", after="usual")
    def vessel_is_not_bottomless(self, event: FillEvent) -> bool:
        return not event.vessel[ENDLESS]

    @effect
    def fill(self, event: FillEvent) -> None:
        room = room_in(event.vessel)
        self.post(FilledEvent(event.actor, event.vessel, event.source, portion_of(event.source, room)))
        self.delegate(AddChore(event.vessel, self.delegate(DrawChore(event.source, room)), event.actor))


class PlayerFill(Listener):
    filled = Message("{actor} [draw] {amounts} from {source} into {vessel}")

    @report
    def confirm(self, event: FilledEvent) -> None:
        drawn = dict(event.drawn.parts)
        self.announce(self.filled(amounts=Amount.of(drawn), liquids=[one.name for one in drawn]), event)
