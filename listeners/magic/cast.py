from typing import Any

from ...engine.bus import Listener, Message, Result, Verdict, check, effect, report
from ...engine.systems.combat.fight import GAP, LONG_RANGE, foe_of
from ...engine.systems.combat.health import MANA, is_alive
from ...engine.systems.combat.morale import expects
from ...engine.systems.magic.spells import (
    AFFLICTS,
    AIM,
    CHARGES,
    COOLDOWN,
    COST,
    ELEMENT,
    HEALS,
    KNOWN,
    LEAST_LEVEL,
    OTHERWISE,
    READY_AT,
    REQUIRES,
    SPELL_DAMAGE,
    SPELL_RANGE,
    WORKS,
    highest_power,
    is_hostile,
    minutes_until_ready,
    source_of,
    spell_power,
    spells_of,
)
from ...engine.systems.matter.elements import PROOF
from ...engine.systems.space.positions import is_within
from ...engine.systems.stats.afflictions import LASTS
from ...engine.world import Character, Entity
from ...engine.world.perception import barrier
from ...events.combat.attack import AttackedEvent
from ...events.combat.health import HarmedEvent, HealEvent, HurtEvent
from ...events.gear.status import StatusShownEvent
from ...events.magic.afflict import AfflictEvent
from ...events.magic.cast import CastEvent, SpellCastEvent
from ...events.matter.expose import ExposeEvent, InflictChore
from ...events.places.examine import ExaminedEvent
from ...events.skills.practise import PractiseEvent


class Cast(Listener):
    one_power = Message("{spell:name} has only one power")
    power_range = Message("The power of {spell:name} goes from 1 to {most}")
    cooling = Message("{actor} cannot use {spell:name} again for {minutes:time}")
    drained = Message("{actor} [need] {cost} mana for that, and [have] {left}")
    in_the_way = Message("{obstacle} [are] in the way")
    too_far = Message("That is too far: {spell:name} carries only {most} metres")
    unmet = Message("{actor} cannot cast {spell:name} now")

    @check("{actor} [do] not know {spell:name}")
    def actor_knows_the_spell(self, event: CastEvent) -> bool:
        return event.spell in spells_of(event.actor) or source_of(event.actor, event.spell) is not None

    @check("{actor} [need] level {spell.requirement} to cast {spell:name}")
    def level_is_high_enough(self, event: CastEvent) -> bool:
        return event.actor.level >= event.spell[LEAST_LEVEL]

    @check()
    def power_is_in_range(self, event: CastEvent) -> Verdict:
        most = highest_power(event.spell)
        is_in_range = type(event.power) is int and 1 <= event.power <= most
        return is_in_range or (self.power_range(most=most) if most > 1 else self.one_power())

    @check('Say what to cast it at, as in "cast {spell:name} at something"')
    def spell_has_a_target(self, event: CastEvent) -> bool:
        return event.aimed_at is not None

    @check("{actor} cannot cast {spell:name} at {target}")
    def target_suits_the_spell(self, event: CastEvent) -> bool:
        spell, target = event.spell, event.target
        if target is None:
            return True
        if spell[AIM] != "any":
            return target is (event.actor if spell[AIM] == "self" else event.actor.place)
        is_near = target.section != "locations" or target is event.actor.place
        return is_near and (is_alive(target) or bool(spell[ELEMENT]) or spell[WORKS] is not None)

    @check()
    def spell_can_reach(self, event: CastEvent) -> Verdict:
        target, most = event.aimed_at or event.actor, event.spell[SPELL_RANGE]
        if target.section == "locations":
            return True
        if (obstacle := barrier(event.actor, target)) is not None:
            return self.in_the_way(obstacle=obstacle)
        return is_within(event.actor, target, most) or self.too_far(most=most)

    @check()
    def spell_is_ready(self, event: CastEvent) -> Verdict:
        minutes = minutes_until_ready(event.actor, event.spell)
        return not minutes or self.cooling(minutes=minutes)

    @check()
    def requirement_is_met(self, event: CastEvent) -> Verdict:
        spell, roles = event.spell, _roles(event)
        if (requires := spell[REQUIRES]) is None or requires.holds(roles):
            return True
        return self.unmet() if (words := spell[OTHERWISE]) is None else self.prose(words, event.actor, **roles)

    @check()
    def actor_has_the_mana(self, event: CastEvent) -> Verdict:
        cost, left = event.spell[COST] * event.power, MANA.left(event.actor)
        return cost <= left or source_of(event.actor, event.spell) is not None or self.drained(cost=cost, left=left)

    @effect
    def cast(self, event: CastEvent) -> Result | None:
        actor, spell, power, target, roles = event.actor, event.spell, event.power, event.aimed_at, _roles(event)
        assert target is not None
        if (source := source_of(actor, spell)) is None:
            MANA.change(actor, -spell[COST] * power)
        if spell[COOLDOWN]:
            actor[READY_AT] = {**actor[READY_AT], spell: self.world.now + spell[COOLDOWN]}
        self.post(SpellCastEvent(actor, spell, target, power))
        for one in _struck(actor, target):
            self._work_on(one, event)
        if spell[ELEMENT] and target.exists:
            self._expose(actor, target, spell[ELEMENT], power)
        if source is not None:
            self._discharge(source, event)
        if (result := self.run(spell[WORKS], roles)).refused:
            return result
        if spell[COST]:
            self.attempt(PractiseEvent(actor, "magic"))
        return None

    def _discharge(self, source: Entity, event: CastEvent) -> None:
        source[CHARGES] = max(0, source[CHARGES] - event.power)
        if not source[CHARGES]:
            self.announce(self.spent(source=source), event)
            self.destroy(source)

    spent = Message("{source} [crumble], spent")

    def _offend(self, actor: Character, target: Character) -> None:
        if target is not actor:
            is_expected = expects(target, actor)
            if foe_of(actor) is None and not is_expected:
                actor[GAP] = LONG_RANGE
            self.post(AttackedEvent(actor, target))

    def _expose(self, actor: Character, target: Entity, element: str, power: int) -> None:
        """Whoever the element harms has been attacked, though the spell was meant for a puddle."""
        watch = self.watch()
        if target.section == "things":
            self.delegate(InflictChore(actor, target, element, power))
        else:
            self.attempt(ExposeEvent(target, element, power, actor))
        for harm in watch.events:
            if isinstance(harm, HarmedEvent) and not self.latest(AttackedEvent, actor=actor, target=harm.target):
                self._offend(actor, harm.target)

    def _work_on(self, target: Character, event: CastEvent) -> None:
        actor, spell = event.actor, event.spell
        potency = event.power * spell_power(actor)
        if is_hostile(spell):
            self._offend(actor, target)
        if spell[SPELL_DAMAGE] and spell[ELEMENT] not in target[PROOF]:
            self.attempt(
                HurtEvent(target, round(spell[SPELL_DAMAGE] * potency), spell[ELEMENT] or "magic", actor, spell)
            )
        if spell[HEALS]:
            self.attempt(HealEvent(target, round(spell[HEALS] * potency)))
        for condition in spell[AFFLICTS]:
            self.attempt(AfflictEvent(target, condition, condition[LASTS] * event.power, actor))


def _roles(event: CastEvent) -> dict[str, Any]:
    return {"self": event.actor, "actor": event.actor, "target": event.aimed_at, "power": event.power}


def _struck(actor: Character, target: Entity) -> list[Character]:
    """A spell on a place works on everyone in it but the caster."""
    reached = [one for one in target.contents if one is not actor] if target.section == "locations" else [target]
    return [one for one in reached if isinstance(one, Character) and is_alive(one)]


class PlayerCast(Listener):
    cast = Message("{actor} [cast] {spell:name}{aim}{strength}")
    used = Message("{actor} [use] {spell:name}{aim}")
    aim = Message(" on {target}")
    strength = Message(" at power {power}")
    mana = Message("Mana: {left} of {most}, with spell power at {percent}%")
    listed = Message("{name:cap}: {facts}")
    cost = Message("{cost} mana")
    powers = Message("{cost} mana a power, up to power {most}")
    ready = Message("ready")
    ready_in = Message("ready in {minutes:time}")
    lends = Message("In use, {item:they} [let] you cast {names}")

    @report
    def confirm(self, event: SpellCastEvent) -> None:
        is_aimed = event.target is not event.actor and event.target.section != "locations"
        message = self.cast if event.spell[COST] else self.used
        self.announce(
            message(aim=self.aim() if is_aimed else "", strength=self.strength() if event.power > 1 else ""), event
        )

    @report
    def list_spells(self, event: StatusShownEvent) -> None:
        actor = event.actor
        if not (spells := spells_of(actor)):
            return
        self.tell(
            actor, self.mana(left=MANA.left(actor), most=MANA.most(actor), percent=round(100 * spell_power(actor)))
        )
        for spell in spells:
            cost, most, minutes = spell[COST], highest_power(spell), minutes_until_ready(actor, spell)
            facts = [(self.powers if most > 1 else self.cost)(cost=cost, most=most)] if cost else []
            if spell[COOLDOWN] or not facts:
                facts.append(self.ready_in(minutes=minutes) if minutes else self.ready())
            self.tell(actor, self.listed(name=spell.name, facts=facts))

    @report(after="numbers")
    def show_what_it_lends(self, event: ExaminedEvent) -> None:
        if event.item[KNOWN] and event.item.section == "things":
            self.tell(event.actor, self.lends(names=[spell.name for spell in event.item[KNOWN]]), event)
