from ...engine.bus import ConnectedEvent, Listener, Message, SpokenEvent, check, effect, react
from ...engine.systems.company.chat import IGNORES, KEPT_TELLS, LAST_TELLER, MOST_KEPT
from ...engine.world import Character
from ...events.company.page import PageEvent

# So that one player cannot fill another's box.
_MOST_FROM_ONE = 10


class Page(Listener):
    only_for = "shared"

    sent = Message('You tell {player:name}, "{text}"')
    kept = Message('{player:name} is away, and will be told on returning: "{text}"')
    told = Message('{teller:name} tells you, "{text}"')
    told_earlier = Message('While you were away, {teller:name} told you, "{text}"')

    @check("That is you")
    def player_is_another(self, event: PageEvent) -> bool:
        return event.player is not event.actor

    @check("{player:name} is not listening to you")
    def player_will_listen(self, event: PageEvent) -> bool:
        return event.actor not in event.player[IGNORES]

    @check("No more messages can be kept for {player:name}")
    def there_is_room_to_keep_it(self, event: PageEvent) -> bool:
        tellers = [teller for teller, _ in event.player[KEPT_TELLS]]
        return len(tellers) < MOST_KEPT and tellers.count(event.actor) < _MOST_FROM_ONE

    @effect
    def page(self, event: PageEvent) -> None:
        is_here = event.player in self.audience.viewers
        self.tell(event.actor, self.sent() if is_here else self.kept(), event)
        if is_here:
            self._deliver(event.actor, event.player, event.text, self.told)
        else:
            event.player[KEPT_TELLS] += ((event.actor, event.text),)

    @react
    def deliver_what_was_kept(self, event: ConnectedEvent) -> None:
        kept, event.actor[KEPT_TELLS] = event.actor[KEPT_TELLS], ()
        for teller, text in kept:
            self._deliver(teller, event.actor, text, self.told_earlier)

    def _deliver(self, teller: Character, player: Character, text: str, message: Message) -> None:
        player[LAST_TELLER] = teller
        self.tell(player, message(teller=teller, text=text))
        self.post(SpokenEvent(teller, "tell", text, (player,)))
