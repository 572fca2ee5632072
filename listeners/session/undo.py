from ...engine.bus import Listener, Report, check, effect
from ...engine.world.history import History
from ...events.session.undo import UndoEvent, UndoneEvent


class Undo(Listener):
    @check("There is nothing to undo")
    def there_is_a_turn_to_undo(self, event: UndoEvent) -> bool:
        return self.service(History).can_undo

    @effect
    def undo(self, event: UndoEvent) -> None:
        self.post(UndoneEvent(event.actor, self.service(History).undo().label))


class PlayerUndo(Listener):
    undone = Report(UndoneEvent, "Undone: {line}", private=True)
