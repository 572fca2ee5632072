"""Foes that show each move a minute before they make it."""

from collections.abc import Iterator
from typing import Any

from ...engine.bus import Action, Listener, Message, Phrase, Report, Verdict, check, effect, react, report
from ...engine.systems.combat.fight import GAP, LAST_MOVE, MEEK, TACTICS, assailants, can_fight, foe_of, gap
from ...engine.systems.combat.health import health, is_alive, max_health
from ...engine.systems.combat.morale import BEATEN, SHUNS, is_shaken
from ...engine.systems.combat.moves import (
    ANSWERS,
    CASTS,
    CLOSES,
    FORCE,
    INTENT,
    LEAVES,
    MADE_FROM,
    MASTERED,
    PLAIN_WEIGHT,
    REPERTOIRE,
    SEQUEL,
    SHOWN_AT,
    SIGN,
    SWEEPS,
    WEIGHT,
    Intent,
    move_of,
    moves_at_hand,
    moves_of,
)
from ...engine.systems.combat.odds import chance_to_foil, ease_of
from ...engine.systems.combat.reach import can_get_at, can_shoot, loose_missile
from ...engine.systems.combat.stances import is_off_balance, is_reeling, stagger, stance_of
from ...engine.systems.magic.spells import AIM, spells_to_hurl
from ...engine.systems.physics.terrain import AQUATIC, DEPTH
from ...engine.systems.stats.afflictions import is_helpless
from ...engine.systems.stats.modifiers import MODIFIES
from ...engine.systems.stats.totals import stat
from ...engine.world import Chance, Character, Entity, Field
from ...events.combat.approach import ApproachedEvent
from ...events.combat.attack import AttackEvent, ShootEvent, StruckEvent, ThrowEvent
from ...events.combat.fight import ProvokedEvent, RoundEvent
from ...events.combat.health import HarmedEvent
from ...events.combat.tactics import (
    FellShortEvent,
    FoiledEvent,
    ManoeuvreChore,
    MoveMadeEvent,
    ThreatenedEvent,
    TookCoverEvent,
)
from ...events.magic.afflict import AfflictEvent
from ...events.magic.cast import CastEvent
from ...events.places.examine import ExaminedEvent
from ...events.skills.practise import PractiseEvent

# The footwork, beside the usual, of a foe that is called slow.
_SLOW = -20
# How often a player has been told the answer to each move.
_ADVISED: Field[dict[Entity, int]] = Field("moves_advised", {}, on="characters")


class Tactics(Listener):
    in_cover = Message("{target} [are] behind cover, and [wait] for {actor} to come within reach")

    def wants(self, kind: type[Any]) -> bool:
        return self.world[TACTICS]

    @effect
    def manoeuvre(self, chore: ManoeuvreChore) -> bool:
        fighter, foe, intent = chore.fighter, chore.foe, chore.fighter[INTENT]
        if intent is not None and can_fight(fighter, intent.target):
            foe = intent.target
        if is_reeling(fighter) or is_helpless(fighter) or fighter[LAST_MOVE] == self.world.now:
            fighter[INTENT] = None
            return True
        if not can_get_at(fighter, foe):
            fighter[INTENT] = None
            self._answer_from_below(fighter, foe)
            return True
        if intent is None or intent.target is not foe:
            fighter[INTENT] = None
            # One with a spell in hand keeps its distance.
            return bool(gap(fighter, foe) and spells_to_hurl(fighter, foe))
        move = intent.move
        for target in dict.fromkeys((foe, *(assailants(fighter) if move[SWEEPS] else ()))):
            fighter[INTENT] = intent
            self._follow_through(fighter, target, move)
        fighter[INTENT], fighter[LAST_MOVE] = None, self.world.now
        return True

    def _follow_through(self, fighter: Character, target: Character, move: Entity) -> None:
        if move[CLOSES]:
            fighter[GAP] = target[GAP] = 0
        if move[MADE_FROM] == "near" and gap(fighter, target):
            self.post(FellShortEvent(fighter, target, move))
            return
        stance = stance_of(target)
        if stance in move[ANSWERS] and Chance(target).percent(chance_to_foil(target, fighter, stance)):
            self._foil(target, fighter, move, stance)
            self.attempt(PractiseEvent(target, "defence", odds=ease_of(target, fighter), on=fighter))
            return
        self.post(MoveMadeEvent(fighter, target, move, stance, stance in move[ANSWERS]))
        if move[CASTS]:
            any(not self.attempt(cast).refused for cast in _casts(fighter, target))
        elif move[FORCE] and not self.attempt(AttackEvent(fighter, target)):
            return
        for condition in move[LEAVES]:
            self.attempt(AfflictEvent(target, condition, actor=fighter))
        self.run(move[SEQUEL], {"self": fighter, "actor": fighter, "target": target})

    def _answer_from_below(self, fighter: Character, foe: Character) -> None:
        """With nothing to shoot, it throws what it can until it is hurt, and then takes cover."""
        missile = loose_missile(fighter) if 3 * health(fighter) > 2 * max_health(fighter) else None
        deeds: list[Action] = [*_casts(fighter, foe), *[ShootEvent(fighter, foe)] * can_shoot(fighter)]
        deeds += [ThrowEvent(fighter, foe, missile)] if missile is not None else []
        if all(self.attempt(deed).refused for deed in deeds) and foe not in fighter[SHUNS]:
            fighter[SHUNS] += (foe,)
            self.post(TookCoverEvent(fighter, foe))

    @check()
    def target_is_not_in_cover(self, event: AttackEvent | CastEvent) -> Verdict:
        target = event.target
        if target is None or event.actor not in target[SHUNS] or not is_alive(target):
            return True
        return can_get_at(target, event.actor) or self.in_cover()

    @react(after="take_a_turn")
    def show_the_next_move(self, event: RoundEvent | ProvokedEvent) -> None:
        fighter, now = event.fighter if isinstance(event, RoundEvent) else event.target, self.world.now
        foe, dice = foe_of(fighter), Chance(fighter)
        if foe is None or fighter[MEEK] or self.audience.is_played(fighter) or is_helpless(fighter):
            return
        if (
            fighter.parent is not foe.parent
            and fighter.parent is not None
            and fighter.parent[DEPTH]
            and not fighter[AQUATIC]
        ):
            return
        if is_off_balance(fighter) or not can_get_at(fighter, foe) or (is_shaken(fighter) and not fighter[BEATEN]):
            return
        nearest = (one for one in assailants(fighter) if gap(fighter, one) <= gap(fighter, foe) and not one[MEEK])
        if len(rivals := [one for one in nearest if can_get_at(fighter, one)]) > 1:
            foe = dice.pick(rivals)
        # Those who fight together take turns at their moves, so that each can be answered.
        if any((intent := one[INTENT]) is not None and intent.target is foe for one in assailants(foe)):
            return
        moves = [one for one in moves_at_hand(fighter, foe) if not one[CASTS] or spells_to_hurl(fighter, foe)]
        mark = dice.fraction() * (PLAIN_WEIGHT + sum(move[WEIGHT] for move in moves))
        if (move := next((one for one in moves if (mark := mark - one[WEIGHT]) < 0), None)) is not None:
            fighter[INTENT], fighter[SHOWN_AT] = Intent(move, foe), {**fighter[SHOWN_AT], move: now}
            self.post(ThreatenedEvent(fighter, foe, move))
            self.pace.interrupt(foe)

    @react(order="early")
    def interrupt(self, event: StruckEvent | HarmedEvent | ApproachedEvent) -> None:
        actor, target = event.actor, event.target
        if actor is None or not isinstance(target, Character) or (move := move_of(target)) is None:
            return
        if isinstance(event, ApproachedEvent):
            given = ["approach"]
        elif isinstance(event, StruckEvent):
            given = ["strike", *["kick"] * (event.weapon is None)]
        else:
            given = ["strike"] * (event.spell is not None)
        if answer := next((one for one in given if one in move[ANSWERS]), ""):
            self._foil(actor, target, move, answer)

    def _foil(self, actor: Character, target: Character, move: Entity, answer: str) -> None:
        stagger(target, 1)
        if self.audience.is_played(actor):
            actor[MASTERED] |= {move}
        self.post(FoiledEvent(actor, target, move, answer))


def _casts(fighter: Character, foe: Character) -> Iterator[CastEvent]:
    for spell in spells_to_hurl(fighter, foe):
        yield CastEvent(fighter, spell, foe if spell[AIM] == "any" else None)


class PlayerTactics(Listener):
    readied = Message("{actor} [ready] {move:a}")
    advice = Message("To foil that, {answers:or}")
    reminder = Message("Your best chance is to {answers:or}")
    block = Message("block")
    dodge = Message("dodge")
    feint = Message("feint")
    strike = Message("strike")
    kick = Message("kick")
    approach = Message("approach")
    blocked = Message("{actor} [block] the {name}, and {target} [are] off balance")
    dodged = Message("{actor} [dodge] the {name}, and {target} [are] off balance")
    feinted = Message("{target} [fall] for the feint, and [are] off balance")
    spoilt = Message("{actor} [spoil] {target:s} {name}")
    too_slow = Message("{target} [try] to {stance}, a moment too late")
    no_use = Message("It is no use to {stance} against the {name}")
    short = Message("{actor:s} {name} falls short of {target}")
    took_cover = Report(TookCoverEvent, "{actor} [take] cover, unable to get at {target}")
    known = Message("In a fight: {moves}")
    answered = Message("{name} ({answers:or})")
    slow = Message("{item:they} [are] slow, and easy to back away from")
    weak = Message("Weak against: {names}")
    proof = Message("Hardly hurt by: {names}")

    @report
    def show_the_sign(self, event: ThreatenedEvent) -> None:
        actor, target, move = event.actor, event.target, event.move
        sign = move[SIGN]
        self.announce(self.readied() if sign is None else self.prose(sign, actor, actor=actor, target=target), event)
        lessons = (self.advice, self.reminder)[(given := target[_ADVISED].get(move, 0)) :]
        if move[ANSWERS] and lessons and move not in target[MASTERED] and target in self.audience.viewers:
            target[_ADVISED] = {**target[_ADVISED], move: given + 1}
            self.tell(target, lessons[0](answers=self._answers(move)))

    @report
    def tell_what_came_of_it(self, event: FoiledEvent | MoveMadeEvent | FellShortEvent) -> None:
        name = event.move.name
        if isinstance(event, FoiledEvent):
            messages = {"block": self.blocked, "dodge": self.dodged, "feint": self.feinted}
            self.announce(messages.get(event.answer, self.spoilt)(name=name), event)
        elif isinstance(event, FellShortEvent):
            self.announce(self.short(name=name), event)
        elif event.stance:
            self.tell(
                event.target,
                (self.too_slow if event.was_fitting else self.no_use)(name=name, actor=event.target),
                event,
            )

    @report(after="numbers")
    def size_up(self, event: ExaminedEvent) -> None:
        foe = event.item
        if not (self.world[TACTICS] and foe_of(foe)) or self.audience.is_played(foe):
            return
        moves = [one for one in moves_of(foe) if one[ANSWERS] and (one in foe[REPERTOIRE] or one in foe[SHOWN_AT])]
        if moves:
            listed = [self.answered(name=one.name, answers=self._answers(one)) for one in moves]
            self.tell(event.actor, self.known(moves=listed))
        causes = {name.removesuffix(" resistance"): stat(foe, name) for name in foe[MODIFIES] if " resistance" in name}
        for message, sign in ((self.weak, -1), (self.proof, 1)):
            if names := [name for name, percent in causes.items() if sign * percent > 0]:
                self.tell(event.actor, message(names=names))
        if stat(foe, "footwork") <= _SLOW and not any(one[CLOSES] for one in moves_of(foe)):
            self.tell(event.actor, self.slow(), event)

    def _answers(self, move: Entity) -> list[Phrase]:
        return [getattr(self, answer)() for answer in move[ANSWERS]]
