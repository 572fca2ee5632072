from ...engine.bus import Listener, Message, check, effect
from ...engine.narration.scribe import Scribe
from ...events.session.transcript import TranscriptEvent


class Transcript(Listener):
    started = Message("From here on, play is written down in {file}")
    stopped = Message("Play is not being written down")
    failed = Message("No transcript can be written: {reason}")

    @check('A transcript is kept only in play at a terminal. "History" lists your last commands')
    def there_is_a_scribe(self, event: TranscriptEvent) -> bool:
        try:
            return self.service(Scribe) is not None
        except KeyError:
            return False

    @effect
    def switch(self, event: TranscriptEvent) -> None:
        scribe = self.service(Scribe)
        if not event.is_on:
            scribe.file = None
        try:
            self.tell(event.actor, self.started(file=str(scribe.start())) if event.is_on else self.stopped())
        except OSError as error:
            self.tell(event.actor, self.failed(reason=error.strerror))
