from ...engine.bus import Listener, Report, check, effect
from ...engine.world.history import History
from ...events.session.redo import RedoEvent, RedoneEvent


class Redo(Listener):
    @check("There is nothing to redo")
    def there_is_a_turn_to_redo(self, event: RedoEvent) -> bool:
        return self.service(History).can_redo

    @effect
    def redo(self, event: RedoEvent) -> None:
        self.post(RedoneEvent(event.actor, self.service(History).redo().label))


class PlayerRedo(Listener):
    redone = Report(RedoneEvent, "Redone: {line}", private=True)
