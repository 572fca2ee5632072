from functools import cached_property
from typing import Any

from ...engine.bus import Action, DestroyedEvent, Listener, Result, effect, instead, react
from ...engine.systems.crime.law import THEFT, VANDALISM, mask_of
from ...engine.systems.crime.stealth import STEALING
from ...engine.systems.items.carrying import carrier_of
from ...engine.systems.items.keys import key_for
from ...engine.systems.items.ownership import OWNER, THIEF, is_free_for, owner_of
from ...engine.systems.land.rights import forbidding_plot, holder_of
from ...engine.systems.matter.elements import INSTIGATOR
from ...engine.systems.minds.awareness import SNEAKING, is_veiled, onlookers
from ...engine.systems.notice.errands import PURSUIT
from ...engine.systems.notice.evidence import A_TRIFLE, DEALS_IN, MINDS, is_named_for, keepers_of
from ...engine.systems.trade.contents import own_worth
from ...engine.world import Character, Entity
from ...engine.world.traits import FIXED, GOLD, LOCKED, OPENABLE
from ...events.combat.loot import LootEvent
from ...events.crafting.pick import PickEvent
from ...events.crime.crime import CommitChore
from ...events.crime.pickpocket import PickpocketEvent
from ...events.crime.steal import MarkStolenChore, StealEvent, StolenEvent
from ...events.items.take import TakeEvent, TakenEvent
from ...events.notice.evidence import MislaidEvent

# In gold: a tool or a garment that is worth more is a valuable.
_EVERYDAY_WORTH = 50


def _rightful(actor: Character, thing: Entity) -> Entity | None:
    """Whom taking it would wrong: its owner, or else whoever holds the land that it is on."""
    if not is_free_for(actor, thing):
        return owner_of(thing)
    plot = forbidding_plot(actor, "take", thing)
    return next(iter(keepers_of(thing, thing.parent)), None) if plot is None else holder_of(plot)


class Steal(Listener):
    @instead(order="last")
    def pick_a_pocket(self, event: StealEvent) -> Result | None:
        carrier = carrier_of(event.item)
        if carrier is None or carrier is event.actor:
            return None
        return self.attempt(PickpocketEvent(event.actor, carrier, event.item.name))

    @instead(order="last")
    def take_by_stealth(self, event: TakeEvent) -> Result | None:
        """Whoever sneaks, goes masked or is hidden in smoke needs no warning that a thing is another's."""
        actor, item = event.actor, event.item
        if actor[STEALING] or not self.world[PURSUIT] or not (actor[SNEAKING] or mask_of(actor) or is_veiled(actor)):
            return None
        is_anothers = carrier_of(item) is None and not item[FIXED] and not is_free_for(actor, item)
        return self.attempt(StealEvent(actor, item)) if is_anothers else None

    @effect
    def steal(self, event: StealEvent) -> Result:
        actor, item, gold = event.actor, event.item, event.actor[GOLD]
        victim = _rightful(actor, item)
        at_risk = {thing: _rightful(actor, thing) for thing in (*([] if event.inside else [item]), *item.descendants())}
        actor[STEALING] = True
        result = self.attempt(_deed(event))
        actor[STEALING] = False
        if result.refused:
            return result
        loss = actor[GOLD] - gold
        for thing, owner in at_risk.items():
            if owner is not None and thing.is_within(actor) and not thing[FIXED]:
                self.delegate(MarkStolenChore(actor, thing, owner))
                victim, loss = victim or owner, loss + own_worth(thing)
        if victim is not None and (loss or not event.inside):
            self.delegate(CommitChore(actor, THEFT, victim, loss))
        return result


def _deed(event: StealEvent) -> Action:
    actor, item = event.actor, event.item
    if not event.inside:
        return TakeEvent(actor, item)
    return PickEvent(actor, item) if item[LOCKED] and key_for(actor, item) is None else LootEvent(actor, item)


class StolenGoods(Listener):
    @effect
    def mark_as_stolen(self, chore: MarkStolenChore) -> None:
        thief, thing, owner = chore.thief, chore.thing, chore.owner
        thing[OWNER], thing[THIEF] = thing[OWNER] or owner, thief
        self.post(StolenEvent(thief, thing, thing[OWNER]))


class Presumption(Listener):
    """Where no pack says whose anything is, people still mind their valuables."""

    @cached_property
    def _applies(self) -> bool:
        return bool(self.world.having(MINDS)) and not self.world.having(OWNER)

    def wants(self, kind: type[Any]) -> bool:
        return self._applies

    @react
    def miss_it(self, event: TakenEvent) -> None:
        actor, item = event.actor, event.item
        if actor[STEALING] or item.parent is not actor or not self.audience.is_played(actor):
            return
        if (keeper := _minder(item, event.origin)) is not None:
            self.delegate(MarkStolenChore(actor, item, keeper))
            self.delegate(CommitChore(actor, THEFT, keeper, own_worth(item)))
        elif event.origin is not None and not event.origin[OPENABLE]:
            keepers = [one for one in keepers_of(item, event.origin) if one.home is actor.place]
            if keepers and not {*keepers} & {*onlookers(actor)}:
                self.post(MislaidEvent(actor, item, keepers[0]))

    @react(order="early")
    def see_it_wrecked(self, event: DestroyedEvent) -> None:
        thing, origin, vandal = event.thing, event.origin, event.thing[INSTIGATOR]
        is_there = origin is not None and vandal is not None and vandal.place is origin.place
        if vandal and is_there and own_worth(thing) > A_TRIFLE and (keepers := keepers_of(thing, origin)):
            self.delegate(CommitChore(vandal, VANDALISM, keepers[0]))


def _minder(thing: Entity, holder: Entity | None) -> Character | None:
    # Puzzles are made of food, tools, keys and clothes, and their authors expect them to be picked up.
    is_precious = own_worth(thing) > (_EVERYDAY_WORTH if thing.has("everyday") else A_TRIFLE)
    for one in keepers_of(thing, holder):
        wares = one[DEALS_IN] if one.home is (holder or thing).place else ()
        if any(map(thing.matches, (*wares, *one[MINDS] * is_precious))) or is_named_for(thing, one):
            return one
    return None
