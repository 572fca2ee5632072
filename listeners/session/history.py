from ...engine.bus import Listener, Message, check, effect, report
from ...engine.world import history
from ...events.session.history import HistoryEvent, HistoryShownEvent


class History(Listener):
    @check("The number of commands to list must be at least 1")
    def count_is_positive(self, event: HistoryEvent) -> bool:
        return event.count > 0

    @effect
    def recall(self, event: HistoryEvent) -> None:
        self.post(HistoryShownEvent(event.actor, self.service(history.History).lines_of(event.actor)[-event.count :]))


class PlayerHistory(Listener):
    heading = Message("Your last commands, the oldest first")
    line = Message("- {line}")
    none = Message("You have given no commands yet")

    @report
    def list_lines(self, event: HistoryShownEvent) -> None:
        self.tell(event.actor, self.heading() if event.lines else self.none())
        for line in event.lines:
            self.tell(event.actor, self.line(line=line))
