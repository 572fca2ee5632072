"""What is another's cannot simply be taken, and an owner knows its own."""

from ...engine.bus import Listener, Message, Report, Result, Verdict, check, instead, react, report
from ...engine.systems.combat.morale import YIELDED
from ...engine.systems.crime.law import THEFT
from ...engine.systems.crime.stealth import STEALING
from ...engine.systems.crime.warnings import belongs_to_another
from ...engine.systems.items.ownership import OWNER, THIEF, is_free_for, owner_of, speaks_for
from ...engine.systems.matter.liquids import ENDLESS
from ...engine.systems.minds.awareness import onlookers
from ...engine.systems.minds.parties import is_able
from ...engine.systems.talk.regard import LIKING
from ...engine.systems.trade.contents import worth_of
from ...engine.world import WORN, Character, Entity
from ...engine.world.traits import HELD, NPC
from ...events.combat.hold import GrippedEvent
from ...events.combat.loot import LootEvent
from ...events.crime.crime import CommitChore
from ...events.crime.ownership import RecognisedEvent
from ...events.gear.equip import EquippedEvent
from ...events.items.eat import EatEvent
from ...events.items.give import GivenEvent
from ...events.items.take import TakeEvent
from ...events.liquids.drink import DrinkEvent
from ...events.liquids.fill import FillEvent
from ...events.liquids.pour import PourEvent
from ...events.places.examine import ExaminedEvent
from ...events.places.go import ArrivedEvent
from ...events.talk.regard import RegardEvent
from ...events.trade.sell import SellEvent

Taking = TakeEvent | EatEvent | LootEvent | DrinkEvent | PourEvent | FillEvent


def _source(event: Taking) -> Entity:
    """What the deed takes, or takes from."""
    return event.source if isinstance(event, FillEvent) else event.entities()[1]


class Ownership(Listener):
    @check(after="usual")
    def thing_is_not_anothers(self, event: Taking) -> Verdict:
        whole, actor = _source(event), event.actor
        parts = (whole, *whole.descendants()) if isinstance(event, TakeEvent | EatEvent) else (whole,)
        thing = next((one for one in parts if not is_free_for(actor, one)), None)
        if thing is None or actor[STEALING] or (whole[ENDLESS] and not isinstance(event, TakeEvent)):
            return True
        return belongs_to_another(actor, thing, whole, is_looted=isinstance(event, LootEvent))

    @react
    def change_hands(self, event: GivenEvent) -> None:
        is_returned = False
        for item in (event.item, *event.item.descendants()):
            owner = item[OWNER]
            if speaks_for(event.actor, owner):
                item[OWNER] = item[THIEF] = None
            elif speaks_for(event.recipient, owner) and (thief := item[THIEF]) is not None:
                item[THIEF] = None
                is_returned |= thief is not event.actor
        if is_returned:
            self.attempt(RegardEvent(event.recipient, LIKING, event.actor))

    @react(order="late")
    def know_ones_own(self, event: ArrivedEvent | EquippedEvent | GrippedEvent) -> None:
        for bearer in self.audience.players_in(event.actor.place) if event.actor[NPC] else [event.actor]:
            for thing in [one for one in bearer.contents if one[THIEF] and (one[WORN] is not None or one[HELD])]:
                if owner := next(
                    (
                        one
                        for one in onlookers(bearer)
                        if speaks_for(one, thing[OWNER]) and is_able(one) and not one[YIELDED]
                    ),
                    None,
                ):
                    self._reclaim(owner, thing, bearer)

    @instead(order="last")
    def know_what_is_offered(self, event: SellEvent) -> Result | None:
        buyer = event.buyer if event.item.is_within(event.actor) else None
        if not (isinstance(buyer, Character) and is_able(buyer)):
            return None
        parts = (event.item, *event.item.descendants())
        if (item := next((one for one in parts if one[THIEF] and speaks_for(buyer, one[OWNER])), None)) is None:
            return None
        self._reclaim(buyer, item, event.actor)
        return Result("done")

    def _reclaim(self, owner: Character, thing: Entity, bearer: Character) -> None:
        thing[THIEF] = None
        self.post(RecognisedEvent(owner, thing, bearer))
        self.move(thing, owner)
        self.delegate(CommitChore(bearer, THEFT, owner, worth_of(thing), caught=True))


class PlayerOwnership(Listener):
    recognised = Report(RecognisedEvent, "{actor} [know] {item} at once, and [take] {item:them} back from {bearer}")
    owned = Message("{item:they} [belong] to {owner}")
    stolen = Message("{item:they} [were] stolen from {owner}")

    @report(after="notes")
    def name_the_owner(self, event: ExaminedEvent) -> None:
        if (owner := owner_of(event.item)) is not None:
            self.tell(event.actor, (self.stolen if event.item[THIEF] else self.owned)(owner=owner), event)
