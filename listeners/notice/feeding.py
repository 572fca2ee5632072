"""Having others eat and drink."""

from ...engine.bus import Action, Listener, Message, Result, check, effect, react, step
from ...engine.systems.combat.health import is_alive
from ...engine.systems.items.carrying import carrier_of
from ...engine.systems.items.food import EDIBLE
from ...engine.systems.items.ownership import is_free_for
from ...engine.systems.matter.draughts import is_a_drink, is_doctored
from ...engine.systems.matter.liquids import LIQUID, MOUTHFUL
from ...engine.systems.minds.awareness import (
    people_in,
)
from ...engine.systems.minds.followers import FOLLOWS
from ...engine.systems.notice.errands import (
    BEGS,
    DIET,
    PURSUIT,
    eats,
)
from ...engine.systems.physics.force import is_limp
from ...engine.systems.talk.topics import can_talk
from ...engine.world import Character, Entity, Field, those_with
from ...engine.world.traits import CLOSED, NPC
from ...events.combat.attack import AttackedEvent
from ...events.combat.health import HarmedEvent
from ...events.items.drop import DroppedEvent
from ...events.items.eat import EatenEvent, EatEvent
from ...events.items.give import GiveEvent, GivenEvent
from ...events.items.put import PlacedEvent
from ...events.items.take import TakeEvent
from ...events.liquids.dip import DippedEvent
from ...events.liquids.drink import DrankEvent, DrinkEvent
from ...events.liquids.handling import DrawChore, LoseChore
from ...events.liquids.pour import PouredEvent
from ...events.matter.draughts import DoseChore
from ...events.notice.errands import FeedToEvent, PartakeEvent, SendChore

_SERVED_BY: Field[Character | None] = Field("served_by", None)


def _lappers(vessel: Entity) -> list[Character]:
    """Those who would drink what is set down in a dish."""
    is_a_dish = (
        is_a_drink(vessel) and not vessel[CLOSED] and carrier_of(vessel) is None and vessel.parent is not vessel.home
    )
    return those_with(BEGS, people_in(vessel.place or vessel)) if is_a_dish else []


class Feed(Listener):
    poured = Message("{actor} [tip] {item} down {target:s} throat")

    @check("{actor} [have] nothing there that {target} would eat or drink")
    def target_would_have_it(self, event: FeedToEvent) -> bool:
        target, item = event.target, event.fare
        if item is None or not is_alive(target):
            return False
        return item[LIQUID] is not None or (eats(target, item) if target[DIET] else item[EDIBLE])

    @step
    def take_it_up(self, event: FeedToEvent) -> Action | None:
        return None if (item := event.fare) is None else TakeEvent.to_hand(event.actor, item)

    @effect
    def feed(self, event: FeedToEvent) -> Result | None:
        actor, item, target = event.actor, event.fare, event.target
        assert item is not None
        if target is actor:
            return self.attempt(EatEvent(actor, item) if item[EDIBLE] else DrinkEvent(actor, item))
        if item[LIQUID] and is_limp(target):
            self.announce(self.poured(item=item), event)
            dose = self.delegate(DrawChore(item, MOUTHFUL))
            self.delegate(LoseChore(item, dose))
            self.delegate(DoseChore(target, dose, actor))
            return None
        result = self.attempt(GiveEvent(actor, item, target))
        if result and not eats(target, item) and not self.audience.is_played(target):
            self.soon(item, "partake", PartakeEvent(item))
        return result

    @react(order="late")
    def take_a_gift(self, event: GivenEvent) -> None:
        """A person keeps plain food for later."""
        item, recipient = event.item, event.recipient
        if not self.world[PURSUIT] or self.audience.is_played(recipient) or item.parent is not recipient:
            return
        if eats(recipient, item):
            self.delegate(SendChore(recipient, recipient.place or recipient, "food", item, event.actor))
        elif recipient[FOLLOWS] is None and (is_doctored(item) or is_a_drink(item)):
            item[_SERVED_BY] = event.actor
            self.soon(item, "partake", PartakeEvent(item))

    @react(order="late")
    def leave_it_out(self, event: PlacedEvent | DroppedEvent | PouredEvent | DippedEvent) -> None:
        item = event.target if isinstance(event, PouredEvent) else event.item
        if self.world[PURSUIT] and item is not None and item.exists and (is_doctored(item) or _lappers(item)):
            self.soon(item, "partake", PartakeEvent(item), 3 if is_doctored(item) else 1)

    @react
    def partake(self, event: PartakeEvent) -> None:
        item, holder = event.item, carrier_of(event.item)
        people = [
            one for one in people_in(item.place or item) if (can_talk(one) or item[LIQUID]) and one[FOLLOWS] is None
        ]
        for one in [holder] if holder is not None else people if is_doctored(item) else _lappers(item):
            if self.audience.is_played(one) or not is_free_for(one, item):
                continue
            if self.attempt((EatEvent if item[EDIBLE] else DrinkEvent)(one, item)):
                if item.exists and item[LIQUID] and holder is not None and not self.latest(HarmedEvent, target=one):
                    self.soon(item, "partake", event)
                return

    @react(order="late")
    def blame_whoever_served_it(self, event: HarmedEvent) -> None:
        one = event.target
        meal = self.latest(EatenEvent, actor=one) or self.latest(DrankEvent, actor=one) if one[NPC] else None
        server = meal.entities()[1][_SERVED_BY] if meal is not None else None
        if server is not None and server.place is one.place and not self.latest(AttackedEvent, target=one):
            self.post(AttackedEvent(server, one))
