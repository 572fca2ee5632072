"""Going to look, chasing, fleeing and going home. Each errand has a timer, and nobody else costs anything."""

from typing import Any

from msgspec.structs import replace

from ...engine.bus import Listener, Message, check, effect, react
from ...engine.systems.combat.fight import FOE, MEEK, foe_of
from ...engine.systems.combat.health import is_alive
from ...engine.systems.combat.morale import SHUNS, bears_a_grudge, is_cowed, spares
from ...engine.systems.crime.jail import CULPRIT, SERVING
from ...engine.systems.crime.law import BOUNTY, LAWFUL, is_wanted_by
from ...engine.systems.matter.contact import open_ways
from ...engine.systems.matter.fire import is_ablaze
from ...engine.systems.matter.properties import WET
from ...engine.systems.minds.awareness import SNEAKING, WARY_UNTIL, company_of, is_murky, notices, people_in
from ...engine.systems.minds.followers import FOLLOWS
from ...engine.systems.minds.parties import is_able
from ...engine.systems.minds.roaming import is_in_range
from ...engine.systems.notice.errands import (
    CHASE,
    CHASES,
    ERRAND,
    FARTHEST,
    FEARS,
    FLIGHT,
    HEEDS,
    PURSUIT,
    QUIET_UNTIL,
    RETURN,
    Errand,
    dread_in,
    eats,
    is_bleeding,
    keeps_the_peace,
    reached_by,
)
from ...engine.systems.physics.force import BRACES, LEAST_BRACE, braces_of, mass_of, strength_of
from ...engine.systems.physics.terrain import AQUATIC, water_around
from ...engine.systems.physics.ties import BOND, CORDS
from ...engine.systems.space.routes import pace_of, route, travel_minutes
from ...engine.systems.stats.afflictions import is_helpless
from ...engine.systems.stats.body import hands_of
from ...engine.world import Character, Entity
from ...engine.world.durations import HOUR
from ...engine.world.traits import CLOSED
from ...engine.world.world import OUTCOME
from ...events.combat.attack import AttackedEvent
from ...events.combat.fight import PacifyEvent, ProvokeEvent
from ...events.combat.tactics import TookCoverEvent
from ...events.crime.pay import SettleChore
from ...events.items.open import OpenEvent
from ...events.matter.expose import ExposeEvent
from ...events.matter.work import BreakEvent
from ...events.minds.roam import WalkChore
from ...events.notice.errands import DevourChore, ErrandEvent, RousedEvent, SendChore
from ...events.physics.force import HeavedEvent
from ...events.physics.terrain import TrappedEvent
from ...events.places.go import ArrivedEvent, GoEvent, WentEvent

_TIMER = "errand"
# In minutes.
_PATIENCE, _WARY_FOR, _SHAKEN_FOR, _TEMPTED_FOR = 8, 30, 15, 3
# In kilograms: so heavy a pursuer batters a door that it cannot open.
_BATTERING = 400
# A more pressing errand is not dropped for a lesser one.
_URGENCY = {RETURN: 0, "food": 3, CHASE: 2, FLIGHT: 4}


def _comes_this_way(fight: Entity, guard: Entity) -> bool:
    """Whether a chase is about to bring it to where the guard stands."""
    errands = filter(None, (one[ERRAND] for one in people_in(fight)))
    return any(one.why == CHASE and one.quarry is not None and one.quarry.place is guard.place for one in errands)


class Errands(Listener):
    scratches = Message("Something throws itself against {door}")
    shoved = Message("{brace} [are] shoved aside")
    strains = Message("{person} [strain] at {cord}")
    rattles = Message("{door} [rattle] as something tries {door:them} from the other side, and [hold]")

    def wants(self, kind: type[Any]) -> bool:
        return self.world[PURSUIT]

    @effect
    def send(self, chore: SendChore) -> None:
        one, why, old, place = chore.person, chore.why, chore.person[ERRAND], chore.person.place
        foe = foe_of(one)
        is_tempted = why == "food" and (chore.to is place or not (foe and bears_a_grudge(one, foe)))
        is_busy = (
            foe is not None
            and why != FLIGHT
            and not (is_tempted and (chore.to is place or eats(one, chore.quarry or one)))
        )
        if (
            place is None
            or not self._is_free(one)
            or is_busy
            or (one.parent is not None and one.parent[CLOSED])
            or (one[FOLLOWS] and not (why == "food" and chore.to is place))
        ):
            return
        if old is not None and (
            _URGENCY.get(old.why, 1) > _URGENCY.get(why, 1) or (old.to, old.why) == (chore.to, why) != (place, "food")
        ):
            return
        if why != FLIGHT and chore.to is not place and (dread_in(one, chore.to, why) or not is_in_range(one, chore.to)):
            return
        minutes = one[CHASES] if why == CHASE else _PATIENCE
        one[ERRAND] = Errand(
            chore.to, old.home if old else place, self.world.now + minutes, why, chore.quarry, giver=chore.actor
        )
        if why == FLIGHT:
            self._bolt(one)
        elif why == "food" and chore.to is place:
            self._step(one)
        else:
            if why == "food" and chore.actor is not None:
                one[QUIET_UNTIL] = self.world.now + _TEMPTED_FOR
                self.attempt(PacifyEvent(one))
            if old is None or old.to is not chore.to or why in _URGENCY:
                self.post(RousedEvent(one, why, chore.quarry))
            # The quarry has a minute's start: time to shut a door, or to hide.
            self.world.schedule(one, _TIMER, 1 + (why == CHASE), ErrandEvent(one))

    @react(order="early")
    def give_chase(self, event: WentEvent) -> None:
        quarry = event.actor
        for one in people_in(event.origin):
            is_after_it = one[FOE] is quarry or bears_a_grudge(one, quarry)
            is_due = keeps_the_peace(one) and is_wanted_by(one, quarry) and not quarry[SNEAKING]
            if (is_after_it or is_due) and one[CHASES] and not (one[MEEK] or is_cowed(one) or spares(one, quarry)):
                is_routed = (errand := quarry[ERRAND]) is not None and errand.why == FLIGHT
                if not (is_routed or is_cowed(quarry) or self._is_quiet(one)):
                    self.delegate(SendChore(one, event.to, CHASE, quarry))

    @react(order="late")
    def answer_from_afar(self, event: AttackedEvent) -> None:
        actor, target = event.actor, event.target
        target[QUIET_UNTIL] = 0
        if (place := actor.place) is not None and target.place not in (place, None):
            is_bold = target[CHASES] and not (target[MEEK] or is_cowed(target))
            self.delegate(SendChore(target, place, CHASE if is_bold else FLIGHT, actor))

    @react
    def give_up_when_led_away(self, event: HeavedEvent) -> None:
        if isinstance(led := event.item, Character) and (errand := led[ERRAND]) is not None and errand.quarry is None:
            led[ERRAND] = None

    @react
    def lay_siege(self, event: TookCoverEvent) -> None:
        one = event.entities()[0]
        if isinstance(one, Character) and one[ERRAND] is None and (place := one.place) is not None:
            one[ERRAND] = Errand(place, place, self.world.now + _PATIENCE, CHASE, foe_of(one))
            self.world.schedule(one, _TIMER, 1, ErrandEvent(one))

    @effect(before="usual")
    def call_off_the_chase(self, chore: SettleChore) -> None:
        for one in company_of(chore.actor):
            if one[LAWFUL] and (errand := one[ERRAND]) is not None and errand.quarry is chore.actor:
                one[ERRAND] = replace(errand, quarry=None, why=RETURN, to=errand.home)

    @check("{target} [have] no stomach for a fight")
    def target_is_not_quiet(self, event: ProvokeEvent) -> bool:
        return not self._is_quiet(event.target)

    def _is_quiet(self, one: Entity) -> bool:
        return one[QUIET_UNTIL] > self.world.now and one[FOLLOWS] is None

    @check("{actor} cannot work {item}")
    def it_takes_a_hand(self, event: OpenEvent) -> bool:
        return self.audience.is_played(event.actor) or hands_of(event.actor) > 0

    @react
    def go_on(self, event: ErrandEvent) -> None:
        one, errand = event.person, event.person[ERRAND]
        if errand is None or one.place is None or not is_alive(one) or one[FOLLOWS] or self.audience.is_played(one):
            one[ERRAND] = None
        elif foe_of(one) in one[SHUNS] and self.world.now > errand.until:
            # It tires of waiting under a tree.
            one[QUIET_UNTIL] = self.world.now + HOUR
            self.attempt(PacifyEvent(one))
            one[ERRAND] = replace(errand, stay=0, quarry=None, why=RETURN, to=errand.home, until=self.world.now + HOUR)
            self.post(RousedEvent(one, RETURN, errand.quarry))
            self._step(one)
        elif foe_of(one) is not None or not self._is_free(one):
            # It is not given up, for it still has a home to go to.
            self.world.schedule(one, _TIMER, 1 if foe_of(one) or is_helpless(one) else HOUR, event)
        else:
            with self.in_the_background():
                self._step(one)

    def _step(self, one: Character) -> None:
        errand = one[ERRAND]
        assert errand is not None
        errand = one[ERRAND] = self._on_the_trail(one, errand)
        if errand.why == "food" and errand.quarry is not None and errand.quarry.place is one.place:
            self._eat(one, errand, errand.quarry)
        elif errand.why == "fight" and one.place is not errand.to and _comes_this_way(errand.to, one):
            one[ERRAND] = replace(errand, to=one.place or errand.to)
            self.world.schedule(one, _TIMER, 1, ErrandEvent(one))
        elif one.place is not errand.to and self.world.now <= errand.until:
            self._walk(one, errand)
            return
        elif errand.why == RETURN:
            one[ERRAND] = None
        elif errand.stay > 0 and one.place is errand.to:
            is_held = errand.why == "fire" and any(map(is_ablaze, errand.to.contents))
            is_held |= keeps_the_peace(one) and CULPRIT.answer(one) is not None
            one[ERRAND] = replace(errand, stay=errand.stay - (not is_held))
            self.world.schedule(one, _TIMER, 1, ErrandEvent(one))
        else:
            one[WARY_UNTIL] = self.world.now + _WARY_FOR
            one[ERRAND] = Errand(errand.home, errand.home, self.world.now + HOUR, RETURN)
            if one.place is not errand.home:
                self.post(RousedEvent(one, RETURN, errand.quarry if errand.why == CHASE else None))
            self._step(one)
            return
        if (quarry := errand.quarry) is not None and errand.why == CHASE:
            self._fall_on(one, quarry)

    # Once whoever is hiding has had the chance to go unnoticed.
    @react(order="late")
    def catch_up(self, event: ArrivedEvent) -> None:
        one, errand = event.actor, event.actor[ERRAND]
        if errand is None or errand.quarry is None or errand.quarry.place is not one.place:
            return
        if errand.why == CHASE:
            self._fall_on(one, errand.quarry)
        elif errand.why == "food" and self.latest(TrappedEvent, actor=one) is None:
            self._eat(one, errand, errand.quarry)

    def _on_the_trail(self, one: Character, errand: Errand) -> Errand:
        """It sees who is one place ahead, and smells blood from farther. Nothing keeps up with what is swifter."""
        quarry, place = errand.quarry, one.place
        if not isinstance(quarry, Character) or place is None or quarry.place is None or errand.why in (FLIGHT, RETURN):
            return errand
        if pace_of(quarry) > 2 * pace_of(one) and quarry.place is not place:
            return replace(errand, until=0, stay=0)
        is_scented = "blood" in one[HEEDS] and is_bleeding(quarry) and not quarry[WET]
        trail = reached_by("blood", place, FARTHEST if is_scented else 0 if quarry[SNEAKING] else 2)
        if quarry.place not in trail or quarry.place is errand.to:
            return errand
        return replace(errand, to=quarry.place, until=max(errand.until, self.world.now + 2 * is_scented))

    def _fall_on(self, one: Character, quarry: Entity) -> None:
        """The law arrests by a goal of its own, unless it has been attacked."""
        is_a_matter_of_law = keeps_the_peace(one) and quarry[BOUNTY] and not bears_a_grudge(one, quarry)
        if (
            isinstance(quarry, Character)
            and not (is_a_matter_of_law or is_cowed(one))
            and quarry.place is one.place
            and notices(one, quarry)
        ):
            self.attempt(ProvokeEvent(one, quarry))

    def _walk(self, one: Character, errand: Errand) -> None:
        place = one.place
        assert place is not None
        allowed = reached_by("shout", place, 2 * FARTHEST) if errand.why != RETURN else None
        way = route(one, place, errand.to, lambda to: to is errand.to or allowed is None or to in allowed)
        step = GoEvent(one, way[0]).way if way else None
        minutes = 1
        if (
            step is None
            or step.to is None
            or way is None
            or (dread_in(one, step.to, errand.why) and errand.why != RETURN)
        ):
            one[ERRAND] = replace(errand, until=0)
        elif dread_in(one, step.to) and is_murky(step.to):
            minutes = _SHAKEN_FOR // 3
        elif errand.why == CHASE and step.door is not None and step.door[CLOSED] and errand.checked_at is not place:
            # A door that is slammed in its face buys a minute, in which to bar it.
            one[ERRAND] = replace(errand, checked_at=place, until=errand.until + 1)
            self.audience.tell_all(self.audience.on_both_sides(step.door), self.scratches(door=step.door))
        elif self.delegate(WalkChore(one, way[0])) if errand.why == RETURN else self.attempt(GoEvent(one, way[0])):
            minutes = travel_minutes(one, place, step)
        elif step.door is not None and step.door.exists and errand.why == CHASE:
            self._batter(one, step.door)
        else:
            if one[CORDS] and errand.why != RETURN:
                self.announce(self.strains(cord=one[CORDS][0]), ErrandEvent(one))
            elif step.door is not None and step.door.exists and step.door[CLOSED] and errand.why != RETURN:
                self.audience.tell_all(self.audience.present(step.to), self.rattles(door=step.door))
            one[ERRAND] = replace(errand, until=0)
        self.world.schedule(one, _TIMER, minutes, ErrandEvent(one))

    def _batter(self, one: Character, door: Entity) -> None:
        self.audience.tell_all(self.audience.on_both_sides(door), self.scratches(door=door))
        for brace in braces_of(door):
            if LEAST_BRACE < mass_of(brace) < strength_of(one) / 4 and hands_of(one):
                brace[BRACES] = None
                self.audience.tell_all(self.audience.on_both_sides(door), self.shoved(brace=brace))
        if mass_of(one) >= _BATTERING:
            self.attempt(ExposeEvent(door, BreakEvent.element, 2 + one.level // 2, one))

    def _bolt(self, one: Character) -> None:
        place, errand = one.place, one[ERRAND]
        assert place is not None and errand is not None
        one[QUIET_UNTIL] = self.world.now + _SHAKEN_FOR
        self.attempt(PacifyEvent(one))
        self.post(RousedEvent(one, FLIGHT, errand.quarry))
        ways = sorted(open_ways(place), key=lambda way: (dread_in(one, way[1]), bool(self.audience.present(way[1]))))
        any(self.attempt(GoEvent(one, direction)) for direction, _ in ways)
        one[ERRAND] = replace(errand, to=one.place or place, stay=0)
        self.world.schedule(one, _TIMER, _SHAKEN_FOR, ErrandEvent(one))

    def _eat(self, one: Character, errand: Errand, food: Entity) -> None:
        one[ERRAND] = replace(errand, quarry=None, why="meal", stay=10)
        self.world.schedule(one, _TIMER, 1, ErrandEvent(one))
        self.delegate(DevourChore(one, food, errand.giver))

    def _is_free(self, one: Character) -> bool:
        is_held = one[BOND] is not None or one[SERVING] > 0 or self.audience.is_played(one)
        is_held |= one[AQUATIC] and (water_around(one) is not None or not one[FEARS])
        return is_able(one) and not is_held and self.world[OUTCOME] is None
