"""Fighting back, and the order of a fight. Each fighter has a timer, so a fight costs nothing once it is over."""

from collections.abc import Iterator

from ...engine.bus import Action, Listener, Message, Report, Result, check, effect, instead, react
from ...engine.systems.combat.fight import (
    FOE,
    GAP,
    LAST_MOVE,
    MEEK,
    TACTICS,
    assailants,
    can_fight,
    foe_of,
    gap,
    paces_between,
    pressing,
)
from ...engine.systems.combat.health import health, max_health
from ...engine.systems.combat.moves import INTENT
from ...engine.systems.combat.odds import usual_damage
from ...engine.systems.combat.stances import OFF_BALANCE, OPENING, STANCE
from ...engine.systems.combat.weapons import GRIP, SHIELD, best_weapon, usual_style
from ...engine.systems.magic.spells import AFFLICTS, AIM, HEALS, SPELL_DAMAGE, is_hostile, spell_power, spells_of
from ...engine.systems.stats.afflictions import AFFLICTIONS
from ...engine.systems.stats.body import hands_of
from ...engine.world import Character
from ...events.combat.approach import ApproachEvent
from ...events.combat.attack import AttackedEvent, AttackEvent
from ...events.combat.defend import DefendEvent
from ...events.combat.fight import DisengageChore, PacifyEvent, ProvokedEvent, ProvokeEvent, RoundEvent
from ...events.combat.flee import FleeEvent
from ...events.combat.health import DiedEvent
from ...events.combat.hold import HoldEvent
from ...events.combat.retreat import CorneredEvent, RetreatEvent
from ...events.combat.tactics import ManoeuvreChore
from ...events.magic.cast import CastEvent
from ...events.places.go import GoEvent

_TIMER = "fight"
# A fight in which neither side has been able to act for this many minutes is over.
_LULL = 10


class Fight(Listener):
    engaged = Message("{actor} [are] in the middle of a fight")

    @react(before="earlier")
    def join_battle(self, event: AttackedEvent) -> None:
        actor, target = event.actor, event.target
        if can_fight(actor, target):
            self._engage(actor, target)
            actor[LAST_MOVE] = self.world.now
            self._engage(target, foe_of(target) or actor)
            self.pace.interrupt(target)

    @check("{target} cannot fight {foe}")
    def both_can_fight(self, event: ProvokeEvent) -> bool:
        return event.target is not event.foe and can_fight(event.target, event.foe)

    @effect
    def provoke(self, event: ProvokeEvent) -> None:
        if foe_of(event.target) is not event.foe:
            self._engage(event.target, event.foe)
            self.post(ProvokedEvent(event.target, event.foe))
            self.pace.interrupt(event.foe)

    @effect
    def pacify(self, event: PacifyEvent) -> None:
        for one in (*assailants(event.target), event.target):
            self._disengage(one)

    @effect
    def withdraw(self, chore: DisengageChore) -> None:
        self._disengage(chore.fighter)

    @react
    def lay_down_arms(self, event: DiedEvent) -> None:
        self._disengage(event.target)

    @check("{actor} [have] already acted this minute")
    def actor_has_a_move_left(self, event: AttackEvent | ApproachEvent | CastEvent) -> bool:
        """A player's moves take their own time; this holds a creature to the same pace, whatever moves it."""
        return (
            event.actor[LAST_MOVE] != self.world.now or not foe_of(event.actor) or self.audience.is_played(event.actor)
        )

    @react
    def note_the_move(self, event: ApproachEvent | RetreatEvent | DefendEvent | CastEvent | CorneredEvent) -> None:
        if event.actor[FOE] is not None:
            event.actor[LAST_MOVE] = self.world.now

    @react
    def take_a_turn(self, event: RoundEvent) -> None:
        fighter, now = event.fighter, self.world.now
        foe = foe_of(fighter) or next(iter(assailants(fighter)), None)
        if foe is None or now - max(fighter[LAST_MOVE] or 0, foe[LAST_MOVE] or 0) > _LULL:
            self._disengage(fighter)
            return
        self._engage(fighter, foe)
        if not (fighter[MEEK] or self.audience.is_played(fighter)):
            self._ready_a_shield(fighter)
            if self.world[TACTICS] and self.delegate(ManoeuvreChore(fighter, foe)):
                return
            for move in _moves(fighter, foe):
                if not self.attempt(move).refused:
                    break

    @instead(order="later")
    def leaving_a_fight_is_fleeing(self, event: GoEvent) -> Result | None:
        actor = event.actor
        if actor[FOE] is None or event.way is None or not pressing(actor):
            return None
        if self.audience.is_played(actor):
            return self.attempt(FleeEvent(actor, event.direction))
        return Result("refused", "actor_is_not_in_a_fight", self.engaged(), event)

    def _ready_a_shield(self, fighter: Character) -> None:
        weapon = best_weapon(fighter)
        shield = next((thing for thing in fighter.inventory if thing[SHIELD]), None)
        if shield is not None and shield[GRIP] + (0 if weapon is None else weapon[GRIP]) <= hands_of(fighter):
            self.attempt(HoldEvent(fighter, shield))

    def _engage(self, fighter: Character, foe: Character) -> None:
        if fighter[FOE] is None:
            fighter[LAST_MOVE] = self.world.now
            fighter[GAP] = max(fighter[GAP], paces_between(fighter, foe))
        fighter[FOE] = foe
        if self.world.due(fighter, _TIMER) is None:
            self.world.schedule(fighter, _TIMER, 1, RoundEvent(fighter))

    def _disengage(self, fighter: Character) -> None:
        fighter[FOE] = fighter[LAST_MOVE] = fighter[STANCE] = fighter[OPENING] = None
        fighter[GAP], fighter[INTENT], fighter[OFF_BALANCE] = 0, None, None
        self.world.cancel(fighter, _TIMER)


class PlayerFight(Listener):
    provoked = Report(ProvokedEvent, "{target} [turn] on {foe}")


def _moves(fighter: Character, foe: Character) -> Iterator[Action]:
    """What a creature would like to do, best first. The checks say which it can."""
    spells = sorted(spells_of(fighter), key=lambda spell: -spell[SPELL_DAMAGE])
    if 3 * health(fighter) <= max_health(fighter):
        yield from (CastEvent(fighter, spell) for spell in spells if spell[HEALS] and not is_hostile(spell))
    weapon = best_weapon(fighter)
    blow = 0 if gap(fighter, foe) else usual_damage(fighter, weapon, usual_style(weapon or fighter))
    # With tactics, a hostile spell is a move, and is shown first.
    for spell in () if fighter.world[TACTICS] else filter(is_hostile, spells):
        is_new = any(condition not in foe[AFFLICTIONS] for condition in spell[AFFLICTS])
        if is_new or spell[SPELL_DAMAGE] * spell_power(fighter) >= blow:
            yield CastEvent(fighter, spell, foe if spell[AIM] == "any" else None)
    yield AttackEvent(fighter, foe)
