"""Joining a fight, remembering it and giving it up."""

from typing import Any

from ...engine.bus import Listener, Message, Result, Verdict, check, effect, instead, react, report
from ...engine.systems.combat.fight import GAP, LONG_RANGE, MEEK, TACTICS, foe_of
from ...engine.systems.combat.health import health, is_alive, is_half_dead, max_health, victory_exp
from ...engine.systems.combat.morale import (
    BEATEN,
    GRUDGES,
    ROBS,
    SPARES,
    YIELDED,
    YIELDS,
    are_allies,
    bears_a_grudge,
    is_cowed,
    is_shaken,
    spares,
)
from ...engine.systems.combat.weapons import held_by, is_weapon
from ...engine.systems.crime.law import BOUNTY, LAWFUL
from ...engine.systems.items.gold import pay
from ...engine.systems.minds.awareness import company_of, is_alert, notices
from ...engine.systems.minds.followers import FOLLOWS
from ...engine.world import Character, Field
from ...engine.world.durations import HOUR
from ...engine.world.traits import NPC
from ...events.combat.attack import AttackedEvent, AttackEvent
from ...events.combat.fight import DisengageChore, ProvokedEvent, ProvokeEvent, RoundEvent
from ...events.combat.flee import FledEvent, FleeEvent
from ...events.combat.health import DiedEvent
from ...events.combat.morale import DefeatedEvent, YieldedEvent, YieldEvent
from ...events.crime.surrender import SurrenderEvent
from ...events.gear.award import AwardEvent
from ...events.items.drop import DropEvent
from ...events.places.examine import ExaminedEvent
from ...events.places.go import ArrivedEvent
from ...events.talk.bribe import BribeEvent

_JUST_YIELDED = Field("not_yet_spared", False, on="characters")


def _opponents(actor: Character) -> list[Character]:
    """Whom it fights, and those who fight it or its followers."""
    return [
        one
        for one in company_of(actor)
        if one is foe_of(actor) or ((foe := foe_of(one)) is not None and actor in (foe, foe[FOLLOWS]))
    ]


class Morale(Listener):
    merciless = Message("{foe} will give no quarter")

    def wants(self, kind: type[Any]) -> bool:
        return self.world[TACTICS] or kind is YieldEvent

    @react(before="join_battle")
    def remember_the_attacker(self, event: AttackedEvent) -> None:
        actor, target = event.actor, event.target
        kept = target[GRUDGES] if foe_of(target) or health(target) < max_health(target) else ()
        target[GRUDGES], target[YIELDED] = tuple(dict.fromkeys((*kept, actor))), False
        actor[YIELDED] = False
        for one in company_of(actor):
            if spares(one, actor):
                one[SPARES] = {}

    @react
    def stand_together(self, event: AttackedEvent | ProvokedEvent) -> None:
        ally, enemy = event.target, event.actor if isinstance(event, AttackedEvent) else event.foe
        for one in company_of(ally):
            is_free = one[NPC] and is_alert(one) and not (one[MEEK] or is_cowed(one) or foe_of(one))
            if is_free and one is not enemy and are_allies(one, ally) and not self.audience.is_played(one):
                self.attempt(ProvokeEvent(one, enemy))

    @react(order="early")
    def lie_in_wait(self, event: ArrivedEvent) -> None:
        """Whoever struck and slipped away is met at the door."""
        actor = event.actor
        for one in company_of(actor):
            is_waiting = bears_a_grudge(one, actor) and notices(one, actor) and not (one[MEEK] or is_cowed(one))
            if is_waiting and not foe_of(one) and not self.audience.is_played(one):
                self.attempt(ProvokeEvent(one, actor))

    @check("{target} [have] spared {foe}")
    def foe_has_not_been_spared(self, event: ProvokeEvent) -> bool:
        return not spares(event.target, event.foe)

    @effect(order="early")
    def start_at_a_distance(self, event: ProvokeEvent) -> None:
        fighter, foe = event.target, event.foe
        if foe_of(fighter) is None and not (bears_a_grudge(fighter, foe) or fighter[FOLLOWS] or foe_of(foe)):
            fighter[GAP] = LONG_RANGE

    @react(before="take_a_turn")
    def lose_heart(self, event: RoundEvent) -> None:
        one = event.fighter
        if foe_of(one) and not (one[BEATEN] or one[FOLLOWS] or self.audience.is_played(one)) and is_shaken(one):
            any(not self.attempt(way).refused for way in (*[YieldEvent(one)] * one[YIELDS], FleeEvent(one)))

    @instead(order="last")
    def surrendering_to_a_foe_is_yielding(self, event: SurrenderEvent) -> Result | None:
        foes = _opponents(event.actor)
        is_to_the_law = event.actor[BOUNTY] and any(one[LAWFUL] for one in foes)
        return self.attempt(YieldEvent(event.actor)) if foes and not is_to_the_law else None

    @instead(order="last")
    def a_robber_takes_all(self, event: BribeEvent) -> Result | None:
        is_held_up = event.person[ROBS] and foe_of(event.person) is event.actor and event.actor.gold
        return self.attempt(YieldEvent(event.actor)) if is_held_up else None

    @instead(order="last")
    def stay_the_hand(self, event: AttackEvent) -> Result | None:
        """A blow that was typed before the yielding was read is not struck."""
        target = event.target
        if not (target[_JUST_YIELDED] and target[YIELDED] and self.audience.is_played(event.actor)):
            return None
        target[_JUST_YIELDED] = False
        self.tell(event.actor, self.stayed(), event)
        return Result("done")

    stayed = Message("{target} [have] yielded, and {actor} [stay] {actor:their} hand. To strike anyway, attack again")

    @check("{actor} [are] not in a fight")
    def there_is_someone_to_yield_to(self, event: YieldEvent) -> bool:
        return bool(_opponents(event.actor))

    @check()
    def quarter_is_given(self, event: YieldEvent) -> Verdict:
        foes = (one for one in _opponents(event.actor) if not self.audience.is_played(one[FOLLOWS] or one))
        return next((self.merciless(foe=one) for one in foes if not (one[YIELDS] or one[MEEK])), True)

    @effect
    def yield_(self, event: YieldEvent) -> None:
        actor, foes = event.actor, _opponents(event.actor)
        is_played = self.audience.is_played(actor)
        victor = max(foes, key=lambda one: (one[ROBS], one.level))
        victor = victor[FOLLOWS] or victor
        gold = actor.gold if victor[ROBS] or not is_played else 0
        pay(gold, actor, victor)
        for one in company_of(actor):
            if one in foes or any(are_allies(one, foe) for foe in foes):
                one[SPARES], one[GRUDGES] = {**one[SPARES], actor: self.world.now + HOUR}, ()
        for one in (*foes, actor):
            self.delegate(DisengageChore(one))
        actor[YIELDED] = actor[_JUST_YIELDED] = not is_played
        self.post(YieldedEvent(actor, victor, gold))
        for weapon in () if is_played else filter(is_weapon, held_by(actor)):
            self.attempt(DropEvent(actor, weapon))

    @react(order="earlier")
    def share_the_victory(self, event: DiedEvent | FledEvent | YieldedEvent) -> None:
        """A foe is worth as much routed as dead, and only once."""
        beaten, killer = (event.target, event.actor) if isinstance(event, DiedEvent) else (event.actor, None)
        is_worsted = is_cowed(beaten) or is_half_dead(beaten)
        has_lost = isinstance(event, DiedEvent) or (is_worsted and beaten[NPC] and not beaten[FOLLOWS])
        if not has_lost or beaten[BEATEN]:
            return
        beaten[BEATEN] = not self.audience.is_played(beaten)
        side = [
            one
            for one in (killer, *beaten[GRUDGES], getattr(event, "victor", None))
            if one and one is not beaten and is_alive(one)
        ]
        players = [one[FOLLOWS] or one for one in side if self.audience.is_played(one[FOLLOWS] or one)]
        victors = tuple(dict.fromkeys(players or side[:1]))
        how = {DiedEvent: "died", FledEvent: "fled"}.get(type(event), "yielded")
        self.post(DefeatedEvent(beaten, next(iter(victors), None), how, victors))
        for one in victors if victory_exp(beaten) else ():
            self.attempt(AwardEvent(one, max(1, victory_exp(beaten) // len(victors))))


class PlayerMorale(Listener):
    yielded = Message("{actor} [yield] to {victor}")
    ransomed = Message("{actor} [yield] to {victor}, and [hand] over {gold} gold")
    cowed = Message("{item} [have] yielded")

    @report
    def tell_of_yielding(self, event: YieldedEvent) -> None:
        self.announce(self.ransomed() if event.gold else self.yielded(), event)

    @report(order="state")
    def show_who_has_yielded(self, event: ExaminedEvent) -> None:
        if event.item[YIELDED] and is_alive(event.item):
            self.tell(event.actor, self.cowed(), event)
