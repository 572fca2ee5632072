from heapq import nsmallest

from ...engine.bus import Listener, Message, effect
from ...events.company.who import WhoEvent

_MOST_LISTED = 50


class Who(Listener):
    alone = Message("You are the only player here, as {actor:name}")
    playing = Message("{count} are playing: {names}")
    many = Message("{count} are playing, among them {names}")

    @effect
    def list_players(self, event: WhoEvent) -> None:
        count = len(self.audience.viewers)
        names = [one.name for one in nsmallest(_MOST_LISTED, self.audience.viewers, key=lambda one: one.name)]
        message = self.alone if count < 2 else self.playing if count <= _MOST_LISTED else self.many
        self.tell(event.actor, message(count=count, names=names), event)
