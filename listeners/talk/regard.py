from ...engine.bus import Listener, Message, effect, react, report
from ...engine.systems.combat.health import is_alive
from ...engine.systems.minds.followers import FOLLOWS
from ...engine.systems.notice.errands import eats
from ...engine.systems.talk.regard import DEVOTION, LIKING, OPINIONS, regard
from ...engine.systems.trade.worth import value_of
from ...engine.world.traits import NPC
from ...events.items.give import GivenEvent
from ...events.places.examine import ExaminedEvent
from ...events.talk.regard import RegardedEvent, RegardEvent

_GOLD_FOR_A_POINT = 4


class Regard(Listener):
    @effect
    def change(self, event: RegardEvent) -> None:
        person, actor = event.person, event.actor
        if event.amount and person is not actor:
            person[OPINIONS] = {**person[OPINIONS], actor: person[OPINIONS].get(actor, 0) + event.amount}
            self.post(RegardedEvent(person, event.amount, actor))

    @react
    def appreciate_a_gift(self, event: GivenEvent) -> None:
        """A follower can be told to give it back, so that is no gift. A beast judges food by eating it."""
        if (
            event.recipient[NPC]
            and event.recipient[FOLLOWS] is not event.actor
            and not eats(event.recipient, event.item)
        ):
            amount = min(LIKING, value_of(event.item) // _GOLD_FOR_A_POINT)
            self.attempt(RegardEvent(event.recipient, amount, event.actor))


class PlayerRegard(Listener):
    better = Message("{person} [think] better of {actor}")
    worse = Message("{person} [think] less of {actor}")
    loves = Message("{item} [are] devoted to {actor}")
    likes = Message("{item} [like] {actor}")
    dislikes = Message("{item} [dislike] {actor}")
    hates = Message("{item} [hate] {actor}")

    @report
    def confirm(self, event: RegardedEvent) -> None:
        self.tell(event.actor, self.better() if event.amount > 0 else self.worse(), event)

    @report(before="usual")
    def show(self, event: ExaminedEvent) -> None:
        if event.item[NPC] and is_alive(event.item) and abs(amount := regard(event.item, event.actor)) >= LIKING:
            mild, strong = (self.likes, self.loves) if amount > 0 else (self.dislikes, self.hates)
            self.tell(event.actor, strong() if abs(amount) >= DEVOTION else mild(), event)
