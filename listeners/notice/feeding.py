"""Having others eat and drink."""

from ...engine.bus import Action, Listener, Message, Result, check, effect, react, step
from ...engine.script.awaited import is_wanted_by
from ...engine.systems.combat.fight import foe_of
from ...engine.systems.combat.health import is_alive
from ...engine.systems.combat.morale import bears_a_grudge
from ...engine.systems.items.carrying import carrier_of
from ...engine.systems.items.food import EDIBLE
from ...engine.systems.items.ownership import OWNER, is_free_for
from ...engine.systems.matter.draughts import is_a_drink, is_doctored
from ...engine.systems.matter.liquids import LIQUID, LITRE, MOUTHFUL, volume_of
from ...engine.systems.matter.properties import capacity_of, size_of
from ...engine.systems.minds.awareness import (
    people_in,
)
from ...engine.systems.minds.followers import FOLLOWS
from ...engine.systems.notice.errands import (
    BEGS,
    DIET,
    ERRAND,
    PURSUIT,
    QUIET_UNTIL,
    eats,
)
from ...engine.systems.physics.force import is_limp
from ...engine.systems.physics.terrain import SPRINGS
from ...engine.systems.places.ways import way_to
from ...engine.systems.stats.body import hands_of
from ...engine.systems.talk.regard import LIKING, regard
from ...engine.systems.talk.topics import can_talk
from ...engine.world import Character, Entity, Field, those_with
from ...engine.world.traits import CLOSED, CONTAINER, FIXED, LOCKED, NPC
from ...events.combat.attack import AttackedEvent
from ...events.combat.fight import PacifyEvent
from ...events.combat.health import HarmedEvent
from ...events.items.drop import DropEvent, DroppedEvent
from ...events.items.eat import EatenEvent, EatEvent
from ...events.items.give import GiveEvent, GivenEvent
from ...events.items.put import PlacedEvent
from ...events.items.take import TakeEvent
from ...events.liquids.dip import DippedEvent
from ...events.liquids.drink import DrankEvent, DrinkEvent
from ...events.liquids.handling import DrawChore, LoseChore
from ...events.liquids.pour import PouredEvent
from ...events.matter.draughts import DoseChore
from ...events.notice.errands import DevourChore, FeedToEvent, PartakeEvent, SendChore, TamedEvent
from ...events.places.enter import EnteredEvent
from ...events.places.go import GoEvent
from ...events.talk.regard import RegardEvent

# In minutes.
_SATED_FOR = 30
# The regard that a meal earns from a beast of level 1.
_A_MEAL = 60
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
        elif recipient[FOLLOWS] is None and (
            is_doctored(item) or (is_a_drink(item) and not is_wanted_by(recipient, item))
        ):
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
                # A mug is drained, but not a pail.
                is_finished = not item.exists or not 0 < volume_of(item) <= LITRE
                if not is_finished and holder is not None and not self.latest(HarmedEvent, target=one):
                    self.soon(item, "partake", event)
                return

    @react(order="late")
    def blame_whoever_served_it(self, event: HarmedEvent) -> None:
        one = event.target
        meal = self.latest(EatenEvent, actor=one) or self.latest(DrankEvent, actor=one) if one[NPC] else None
        server = meal.entities()[1][_SERVED_BY] if meal is not None else None
        if server is not None and server.place is one.place and not self.latest(AttackedEvent, target=one):
            self.post(AttackedEvent(server, one))

    @effect
    def devour(self, chore: DevourChore) -> None:
        """A full beast is quiet, and is won over by whoever feeds it: a great one slowly."""
        one, food, giver = chore.person, chore.food, chore.giver
        if carrier_of(food) not in (None, one) or (giver is not None and bears_a_grudge(one, giver) and foe_of(one)):
            return
        if not eats(one, food):
            self._pick_up(one, food)
            return
        if (jar := food.parent) is not None and jar[CLOSED] and not jar[LOCKED] and not jar[FIXED]:
            jar[CLOSED] = False
        if (
            (cage := food.parent) is not None
            and cage[CONTAINER]
            and not (cage[SPRINGS] or cage[FIXED] or cage[LIQUID] or cage.matches("pot"))
            and 0 < size_of(one) <= (capacity_of(cage) or 0)
        ):
            self.move(one, cage)
            self.post(EnteredEvent(one, cage))
        is_edible, food[EDIBLE] = food[EDIBLE], True
        if not self.attempt(EatEvent(one, food)) or not is_alive(one):
            food[EDIBLE] = is_edible
            return
        one[QUIET_UNTIL] = self.world.now + _SATED_FOR
        self.attempt(PacifyEvent(one))
        if giver is None or giver.place is not one.place or one.parent is cage is not one.place:
            return
        # Only what begs for its food will follow after a single meal.
        self.attempt(
            RegardEvent(one, min(_A_MEAL // max(1, one.level), _A_MEAL if one[BEGS] else 2 * LIKING - 1), giver)
        )
        if regard(one, giver) >= LIKING:
            one.tag("tame")
        if regard(one, giver) >= 2 * LIKING and one[FOLLOWS] is None and one[OWNER] is None:
            one[FOLLOWS] = giver
            self.post(TamedEvent(giver, one))

    def _pick_up(self, one: Character, thing: Entity) -> None:
        """A person keeps it, and a creature that has no use for it takes it home."""
        if self.attempt(TakeEvent(one, thing)) and not hands_of(one) and (errand := one[ERRAND]) is not None:
            self.attempt(GoEvent(one, way_to(one, errand.home) or ""))
            self.attempt(DropEvent(one, thing))
            one[ERRAND] = None
