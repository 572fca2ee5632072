"""Planted goods, and masks."""

from ...engine.bus import Action, Listener, Report, check, effect, react, step
from ...engine.systems.crime.law import LAWFUL, OWED, mask_of
from ...engine.systems.crime.stealth import PICKPOCKETING
from ...engine.systems.items.ownership import OWNER, THIEF, is_free_for
from ...engine.systems.minds.awareness import onlookers, people_in
from ...engine.systems.notice.errands import keeps_the_peace
from ...engine.systems.notice.evidence import CASES, LOOK_ROUND
from ...engine.systems.physics.force import is_limp
from ...engine.systems.talk.facts import LEARNT
from ...engine.systems.talk.regard import LIKING
from ...engine.systems.trade.contents import worth_of
from ...engine.world import WORN, Chance
from ...events.crime.crime import CrimeEvent
from ...events.crime.pickpocket import CaughtEvent, PickpocketEvent
from ...events.crime.steal import StealEvent
from ...events.gear.unequip import UnequippedEvent
from ...events.items.take import TakeEvent
from ...events.notice.evidence import FoistedEvent, FoistEvent, LookRoundEvent, MaskedEvent, SuspectedEvent, UnmaskEvent
from ...events.places.go import ArrivedEvent
from ...events.skills.practise import PractiseEvent
from ...events.talk.regard import RegardEvent

# In gold.
_PRECIOUS = 20


class Foist(Listener):
    @check("{target} [have] no pocket to slip that into")
    def target_has_room(self, event: FoistEvent) -> bool:
        return event.target is not event.actor and event.target.has_room_for(event.item)

    @step
    def take_it_up(self, event: FoistEvent) -> Action | None:
        """Whoever means to plant a thing needs no warning that it is another's."""
        actor, item = event.actor, event.item
        is_anothers = not (item.is_within(actor) or is_free_for(actor, item))
        return StealEvent(actor, item) if is_anothers else TakeEvent.to_hand(actor, item)

    @effect
    def foist(self, event: FoistEvent) -> None:
        """It is easier than to lift a thing out."""
        actor, target = event.actor, event.target
        if is_limp(target) or Chance(actor).percent(PickpocketEvent(actor, target).odds + 45):
            self.move(event.item, target)
            # Whatever is precious, and from elsewhere, will look stolen.
            if event.item[OWNER] in (None, target) and (home := event.item.home) and home.place is not target.home:
                event.item[OWNER], event.item[THIEF] = None, actor if worth_of(event.item) >= _PRECIOUS else None
            self.post(FoistedEvent(actor, event.item, target))
            if (place := actor.place) is not None:
                self.soon(place, LOOK_ROUND, LookRoundEvent(place), 2)
        else:
            self.post(CaughtEvent(actor, target))
            self.attempt(RegardEvent(target, -LIKING, actor))
        self.attempt(PractiseEvent(actor, PICKPOCKETING))


class Masks(Listener):
    """What is done in a mask is laid to the mask, and then to whoever is caught in it."""

    @react(order="late")
    def close_in(self, event: ArrivedEvent | MaskedEvent) -> None:
        place = event.actor.place
        for wearer in people_in(place) if self.world[CASES] and place is not None else ():
            if (mask := mask_of(wearer)) is not None and mask[OWED]:
                self.soon(wearer, "unmask", UnmaskEvent(wearer), 3)

    @react
    def unmask(self, event: UnmaskEvent | UnequippedEvent) -> None:
        wearer = event.actor
        mask = mask_of(wearer) if isinstance(event, UnmaskEvent) else event.item
        if mask is None or not mask[OWED]:
            return
        knowing = [
            one for one in onlookers(wearer) if one[LAWFUL] and any(known.about is mask for known in one[LEARNT])
        ]
        accuser = next((one for one in knowing if keeps_the_peace(one) or isinstance(event, UnequippedEvent)), None)
        if accuser is not None:
            debts, mask[OWED], mask[WORN] = mask[OWED], (), None
            self.post(SuspectedEvent(accuser, wearer, "mask", mask))
            for offence, loss in debts:
                self.attempt(CrimeEvent(wearer, offence, accuser, loss, caught=True))


class PlayerDeceit(Listener):
    foisted = Report(FoistedEvent, "{actor} [slip] {item} into {target:s} pocket, unnoticed", private=True)
    masked = Report(MaskedEvent, "{witnesses} [cry] out, but cannot tell who is under {mask}")
