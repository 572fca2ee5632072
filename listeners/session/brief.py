from ...engine.bus import Listener, Message, effect, report
from ...engine.systems.talk.small_talk import BRIEF
from ...events.session.brief import BrevitySetEvent, BriefEvent


class Brief(Listener):
    @effect
    def choose(self, event: BriefEvent) -> None:
        event.actor[BRIEF] = event.is_brief
        self.post(BrevitySetEvent(event.actor, event.is_brief))


class PlayerBrief(Listener):
    brief = Message('You will be offered choices only when a command needs one. "Verbose" brings the rest back')
    verbose = Message("Places are described in full, and you will be offered what you could do next")

    @report
    def confirm(self, event: BrevitySetEvent) -> None:
        self.tell(event.actor, self.brief() if event.is_brief else self.verbose())
