from ...engine.bus import Listener, Report, effect
from ...events.session.quit import QuitEvent, QuittedEvent


class Quit(Listener):
    @effect
    def quit(self, event: QuitEvent) -> None:
        self.bus.quitting = True
        self.post(QuittedEvent(event.actor))


class PlayerQuit(Listener):
    goodbye = Report(QuittedEvent, "Goodbye", private=True)
