from ...engine.bus import Listener, Message, Meta, Result, check, effect
from ...events.minds.order import OrderEvent
from ...events.talk.address import Address


class Order(Listener):
    """That the person is a follower is checked by `Dismiss`, for both."""

    obeyed = Message("{person} [do] as {actor} [ask]")

    @check("That is nothing that {person} can do for {actor}", order="late")
    def order_is_a_deed(self, event: OrderEvent) -> bool:
        deed = event.deed
        return deed is not None and deed.actor is event.person and not isinstance(deed, Meta | Address)

    @effect
    def obey(self, event: OrderEvent) -> Result:
        assert event.deed is not None
        watch = self.watch()
        result = self.attempt(event.deed)
        if not watch.has_told:
            self.tell(event.actor, self.obeyed(), event)
        return result
