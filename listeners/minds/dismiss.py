from ...engine.bus import Listener, Message, check, effect, report
from ...engine.systems.minds.followers import FOLLOWS, STAYS
from ...engine.systems.minds.schedule import KEPT
from ...events.minds.dismiss import DismissedEvent, DismissEvent
from ...events.minds.order import OrderEvent


class Dismiss(Listener):
    @check("{person} [take] no orders from {actor}")
    def person_is_a_follower(self, event: DismissEvent | OrderEvent) -> bool:
        return event.person[FOLLOWS] is event.actor

    @effect
    def dismiss(self, event: DismissEvent) -> None:
        person = event.hearer
        person[STAYS] = event.stay
        if not event.stay:
            person[FOLLOWS] = person[KEPT] = None
        self.post(DismissedEvent(event.actor, person, event.stay))


class PlayerDismiss(Listener):
    stays = Message("{person} will wait here")
    dismissed = Message("{person} no longer [follow] {actor}")

    @report
    def confirm(self, event: DismissedEvent) -> None:
        self.announce(self.stays() if event.stay else self.dismissed(), event)
