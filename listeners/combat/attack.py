from typing import NamedTuple

from ...engine.bus import Action, Listener, Message, Phrase, Result, Verdict, check, effect, instead, report, step
from ...engine.systems.combat.fight import GAP, LONG_RANGE, TACTICS, foe_of, gap, paces_between
from ...engine.systems.combat.health import BLOW, health, max_health
from ...engine.systems.combat.morale import expects
from ...engine.systems.combat.moves import FORCE, MOVE_VERB, PARRIES, move_of
from ...engine.systems.combat.odds import (
    OPENING_BONUS,
    SPREAD,
    WOUNDING_SHARE,
    ambush_of,
    chance_to_block,
    chance_to_dodge,
    chance_to_hit,
    covering,
    ease_of,
    share_felt,
    share_let_through,
    usual_damage,
)
from ...engine.systems.combat.stances import OPENING, STANCE, has_opening, is_off_balance, stagger, stance_of
from ...engine.systems.combat.weapons import (
    RANGED,
    SHOOTS,
    STRIKE_VERB,
    STYLES,
    ammunition,
    best_weapon,
    suits,
    usual_style,
)
from ...engine.systems.matter.properties import SHARP, force_of
from ...engine.systems.minds.awareness import notices
from ...engine.systems.notice.errands import in_sight_beyond
from ...engine.systems.stats.afflictions import is_helpless
from ...engine.systems.stats.body import hands_of, parts_called, parts_of, random_part
from ...engine.world import Chance, Character, Entity, Field
from ...engine.world.traits import DEAD, HELD
from ...events.combat.approach import ApproachEvent
from ...events.combat.attack import AttackedEvent, AttackEvent, MissedEvent, ShootEvent, SnipeEvent, StruckEvent
from ...events.combat.body import WoundEvent
from ...events.combat.health import HurtEvent
from ...events.combat.hold import HoldEvent
from ...events.items.take import TakeEvent
from ...events.magic.cast import CastEvent
from ...events.matter.expose import ExposeEvent, InflictChore
from ...events.skills.practise import PractiseEvent

# The styles of blow whose worth against it has been remarked on, and to whom.
_REMARKED: Field[tuple[tuple[Entity, str], ...]] = Field("blows_remarked_on", (), on="characters", until_moved=True)


class Blow(NamedTuple):
    """How an attack will be made, once what it leaves unsaid is filled in."""

    weapon: Entity | None
    style: str

    @staticmethod
    def of(event: AttackEvent) -> "Blow":
        actor, weapon = event.actor, event.weapon
        if weapon is None and event.style != "throw" and not event.unarmed:
            far = gap(actor, event.target) > 0 or foe_of(event.target) is None
            weapon = best_weapon(actor, event.style, far=far and isinstance(event.target, Character))
        return Blow(weapon, event.style or usual_style(weapon or actor))


class Attack(Listener):
    no_such_part = Message("{target} [have] no {part}")
    has_parts = Message("{target} [have] no {part}, only {parts}")
    blunt = Message("{weapon} [have] no edge to {style} with")
    no_bow = Message("{weapon} [do] not shoot")
    unarmed = Message("{actor} [have] nothing to {style} with")
    empty = Message("{actor} [have] no {kind} for {weapon}")

    @instead(order="last")
    def close_in_first(self, event: AttackEvent) -> Result | None:
        actor, target, blow = event.actor, event.target, Blow.of(event)
        if blow.style in RANGED:
            # A plain attack would walk up to its target first.
            is_afar = not event.style and paces_between(actor, target)
            return self.attempt(ShootEvent(actor, target, blow.weapon, event.part)) if is_afar else None
        is_too_far = (foe_of(target) is not None or foe_of(actor) is target) and gap(actor, target)
        return self.attempt(ApproachEvent(actor, target)) if is_too_far and target is not actor else None

    @check("{actor} cannot attack {actor:themselves}")
    def target_is_another(self, event: AttackEvent) -> bool:
        return event.target is not event.actor

    @check("{actor} [have] no clear shot at {target}")
    def shot_is_clear(self, event: SnipeEvent) -> bool:
        return event.target in in_sight_beyond(event.actor)

    @check("{target} [keep] out of the line of the shot")
    def target_has_not_taken_cover(self, event: SnipeEvent | CastEvent) -> bool:
        """Nobody who can move stands to be shot twice from where it cannot get at."""
        target = event.target
        if target is None or target.place is event.actor.place:
            return True
        return not expects(target, event.actor) or is_helpless(target)

    @check("{target} [are] already dead")
    def target_is_not_dead(self, event: AttackEvent) -> bool:
        return not event.target[DEAD]

    @check("{target} cannot be attacked with {weapon}")
    def weapon_is_another_thing(self, event: AttackEvent) -> bool:
        weapon = event.weapon
        is_fit = weapon is None or (weapon.section == "things" and weapon is not event.target)
        return is_fit and event.target.section != "locations"

    @check()
    def target_has_the_part(self, event: AttackEvent) -> Verdict:
        if not isinstance(event.target, Character):
            return not event.part or self.no_such_part()
        has_it = not event.part or bool(parts_called(event.target, event.part))
        return has_it or self.has_parts(parts=list(parts_of(event.target)))

    @check()
    def weapon_suits_the_attack(self, event: AttackEvent) -> Verdict:
        weapon, style = Blow.of(event)
        if weapon is None:
            return (style not in RANGED and suits(event.actor, style)) or self.unarmed(style=style)
        if style == "throw":
            return hands_of(event.actor) > 0 or self.unarmed(style=style)
        return suits(weapon, style) or (self.no_bow if style == "shoot" else self.blunt)(style=style, weapon=weapon)

    @check()
    def there_is_something_to_shoot(self, event: AttackEvent) -> Verdict:
        weapon, style = Blow.of(event)
        if weapon is None or style != "shoot" or ammunition(event.actor, weapon) is not None:
            return True
        return self.empty(kind=weapon[SHOOTS], weapon=weapon)

    @step
    def take_up_the_weapon(self, event: AttackEvent) -> Action | None:
        weapon, style = Blow.of(event)
        if weapon is None or (weapon[HELD] and weapon.parent is event.actor):
            return None
        return TakeEvent.to_hand(event.actor, weapon) if style == "throw" else HoldEvent(event.actor, weapon)

    @effect
    def attack(self, event: AttackEvent) -> Result | None:
        actor, target, blow = event.actor, event.target, Blow.of(event)
        touching = ammunition(actor, blow.weapon) if blow.weapon and blow.style == "shoot" else blow.weapon
        if touching is not None and blow.style in RANGED and actor.parent is not None:
            self.move(touching, (isinstance(event, SnipeEvent) and target.place) or actor.parent)
        if isinstance(target, Character):
            return self._fight(event, target, blow, touching)
        self.post(StruckEvent(actor, target, touching, blow.style))
        cuts = blow.style != "crush" and (touching or actor)[SHARP]
        self.delegate(InflictChore(actor, target, "blade" if cuts else "blow", force_of(touching)))
        self._knock_what_was_thrown(actor, touching, blow)
        return None

    def _fight(self, event: AttackEvent, target: Character, blow: Blow, touching: Entity | None) -> Result | None:
        actor, dice, move = event.actor, Chance(event.actor), move_of(event.actor)
        is_expected = expects(target, actor)
        if foe_of(actor) is None:
            actor[GAP] = LONG_RANGE if blow.style in RANGED and not is_expected else 0
        is_unaware = not notices(target, actor) and not (is_expected and foe_of(target) is None)
        is_open = has_opening(actor, target) or is_off_balance(target) or is_helpless(target) or is_unaware
        ambush = ambush_of(target, blow.weapon, blow.style) if is_unaware else 1
        actor[OPENING] = actor[STANCE] = None
        self.post(AttackedEvent(actor, target))
        aimed_at = dice.pick(parts_called(target, event.part)) if event.part else ""
        odds = chance_to_hit(
            actor, target, blow.style, aimed_at=aimed_at, close=not max(actor[GAP], gap(actor, target))
        )
        # Whoever meets a move with a stance, and has not foiled it, is caught out.
        is_sure = is_open or (move is not None and bool(stance_of(target)))
        if not is_sure and (how := self._thwarted(actor, target, blow) or ("" if dice.percent(odds) else "missed")):
            self.post(MissedEvent(actor, target, how, touching, blow.style, move))
            if how != "missed":
                self.attempt(PractiseEvent(target, "defence", odds=ease_of(target, actor), on=actor))
            return None
        part = aimed_at or random_part(target, dice)
        force = usual_damage(actor, blow.weapon, blow.style) * (1 + SPREAD * (2 * dice.fraction() - 1))
        force *= parts_of(target)[part].harm * (OPENING_BONUS if is_open else 1) * (move[FORCE] if move else 1)
        force *= ambush
        amount = max(int(force > 0), round(force * share_let_through(target, part, blow.style, actor.level)))
        armour, share = next(iter(covering(target, part)), None), share_felt(target, blow.style)
        absorbed = max(0, round(force * share) - amount)
        self.post(
            StruckEvent(actor, target, touching, blow.style, part, amount, armour, absorbed, move, is_open, share)
        )
        if (hurt := self.attempt(HurtEvent(target, amount, BLOW, actor))).refused:
            return hurt
        if amount >= WOUNDING_SHARE * max_health(target):
            self.attempt(WoundEvent(target, part))
        self._knock_what_was_thrown(actor, touching, blow)
        self.attempt(PractiseEvent(actor, STYLES[blow.style].skill, odds=ease_of(actor, target), on=target))
        return None

    def _thwarted(self, actor: Character, target: Character, blow: Blow) -> str:
        """Whether the target parries, blocks or dodges. Without tactics, any such stance up close gives an opening."""
        stance, style, guard = stance_of(target), blow.style, move_of(target)
        if guard is not None and guard[PARRIES] and blow.weapon is not None and style not in RANGED:
            stagger(actor)
            return "parried"
        if stance == "feint" or move_of(actor) is not None:
            return ""
        odds = chance_to_dodge(target) if stance == "dodge" else chance_to_block(target, style, braced=bool(stance))
        if not (odds and Chance(target).percent(odds)):
            return ""
        if stance and style not in RANGED and not self.world[TACTICS]:
            target[OPENING] = (actor, self.world.now + 1)
        return "dodged" if stance == "dodge" else "blocked"

    def _knock_what_was_thrown(self, actor: Character, touching: Entity | None, blow: Blow) -> None:
        if blow.style == "throw" and touching is not None and touching.exists:
            self.attempt(ExposeEvent(touching, "blow", 1, actor, through=actor))


class PlayerAttack(Listener):
    struck = Message("{deed} {target} in the {part}{means} for {amount} damage ({left} left)")
    struck_thing = Message("{deed} {target}{means}")
    means = Message(" with {weapon}")
    missile = Message(" with {weapon:a}")
    absorbed = Message("{armour} [absorb] {absorbed}")
    missed = Message("{actor} [miss] {target}")
    blocked = Message("{target} [block] {actor:s} attack")
    dodged = Message("{target} [dodge] {actor:s} attack")
    parried = Message("{target} [parry] {actor:s} attack")
    glances = Message("That sort of blow does {target} little harm")
    tells = Message("That sort of blow does {target} great harm")
    opening = Message("{actor} [are] off balance")

    @report
    def tell_of_the_blow(self, event: StruckEvent) -> None:
        target, weapon, style = event.target, event.weapon, event.style
        usual = "hit" if style in ("crush", "throw") else style
        source = weapon or event.actor
        verb = (event.move and event.move[MOVE_VERB]) or (style == usual_style(source) and source[STRIKE_VERB]) or usual
        means = "" if weapon is None else self.missile() if style == "shoot" else self.means()
        message = self.struck if event.part else self.struck_thing
        left = max(0, health(target) - event.amount) if event.part else 0
        self.announce(message(deed=Phrase(f"{{actor}} [{verb}]"), means=means, left=left), event)
        if event.armour is not None and event.absorbed:
            self.announce(self.absorbed(), event)
        if event.share != 1 and left and (event.actor, style) not in target[_REMARKED]:
            if self.world[TACTICS]:
                target[_REMARKED] += ((event.actor, style),)
            self.tell(event.actor, self.glances() if event.share < 1 else self.tells(), event)

    @report
    def tell_of_the_miss(self, event: MissedEvent) -> None:
        messages = {"blocked": self.blocked, "dodged": self.dodged, "parried": self.parried}
        self.announce(messages.get(event.how, self.missed)(), event)
        if event.how == "parried" or (event.how != "missed" and has_opening(event.target, event.actor)):
            self.announce(self.opening(), event)
