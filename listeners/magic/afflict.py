from ...engine.bus import Listener, Message, check, effect, react, report
from ...engine.narration.prose import PROSE
from ...engine.systems.combat.fight import foe_of
from ...engine.systems.combat.health import is_alive, is_half_dead
from ...engine.systems.minds.awareness import ASLEEP, SNEAKING, company_of
from ...engine.systems.stats.afflictions import (
    AFFLICTIONS,
    BECOMES,
    EVERY,
    GRANTS,
    IMMUNE,
    LASTS,
    ONSET,
    PREVENTS,
    RELIEF,
    REPLACES,
    TICK,
    TRIFLING,
    Affliction,
    ending_timer,
)
from ...engine.systems.stats.modifiers import MODIFIES, in_words
from ...engine.systems.stats.totals import influences
from ...engine.world import Character, Entity
from ...engine.world.perception import can_see
from ...events.combat.health import DiedEvent
from ...events.gear.status import StatusShownEvent
from ...events.magic.afflict import AfflictedEvent, AfflictEvent, ConditionDueEvent, CuredEvent, CureEvent
from ...events.places.examine import ExaminedEvent
from ...events.places.look import LookedEvent
from ...events.story.effects import TaggedEvent, UntaggedEvent


class Afflict(Listener):
    @check("{target} [are] not alive")
    def target_is_alive(self, event: AfflictEvent) -> bool:
        return is_alive(event.target)

    @effect
    def afflict(self, event: AfflictEvent) -> None:
        target, condition = event.target, event.condition
        # Immunity is no refusal, which would undo the meal or the spell that brought the condition.
        if any(condition.is_a(sort) for one in influences(target) for sort in one[IMMUNE]):
            return
        for other in list(target[AFFLICTIONS]):
            if other is not condition and any(other.is_a(sort) for sort in condition[REPLACES]):
                self._end(target, other)
        is_new, timer = condition not in target[AFFLICTIONS], ending_timer(condition)
        minutes, due = max(0, event.minutes) or condition[LASTS], self.world.due(target, timer)
        # Catching a disease again does not put off what it turns into.
        is_longer = due is not None and condition[BECOMES] is None and due < self.world.now + minutes
        if minutes and (is_new or is_longer):
            self.world.schedule(target, timer, minutes, ConditionDueEvent(target, condition, True))
        if is_new:
            self._begin(target, condition, event.actor)

    @effect
    def cure(self, event: CureEvent) -> None:
        for condition in list(event.target[AFFLICTIONS]):
            if condition.is_a(event.condition):
                self._end(event.target, condition)

    @react
    def run_its_course(self, event: ConditionDueEvent) -> None:
        target, condition = event.target, event.condition
        if (affliction := target[AFFLICTIONS].get(condition)) is None:
            return
        if not event.is_over:
            self._await_tick(target, condition)
            self.run(condition[TICK], {"self": target, "actor": affliction.source or target})
            return
        self._end(target, condition, quietly=condition[BECOMES] is not None)
        if (next_stage := condition[BECOMES]) is not None:
            self.attempt(AfflictEvent(target, next_stage, actor=affliction.source))

    # After the packs' rules, which may ask what it died of.
    @react(order="later")
    def end_with_life(self, event: DiedEvent) -> None:
        for condition in list(event.target[AFFLICTIONS]):
            self._end(event.target, condition, quietly=True)

    def _begin(self, target: Character, condition: Entity, source: Character | None) -> None:
        shared = _lent(target)
        lent = tuple(
            tag for tag in (condition.definition.key, *condition[GRANTS]) if tag in shared or not target.has(tag)
        )
        target[AFFLICTIONS] = {**target[AFFLICTIONS], condition: Affliction(lent, source)}
        for tag in lent:
            if not target.has(tag):
                target.tag(tag)
                self.post(TaggedEvent(target, tag))
        if condition[TICK] is not None:
            self._await_tick(target, condition)
        if not condition[TRIFLING]:
            self.pace.interrupt(target)
        self.post(AfflictedEvent(target, condition))

    def _await_tick(self, target: Character, condition: Entity) -> None:
        self.world.schedule(
            target, _tick_timer(condition), condition[EVERY], ConditionDueEvent(target, condition, False)
        )

    def _end(self, target: Character, condition: Entity, *, quietly: bool = False) -> None:
        remaining = dict(target[AFFLICTIONS])
        lent, target[AFFLICTIONS] = remaining.pop(condition).lent, remaining
        for tag in lent:
            if tag not in _lent(target) and target.has(tag):
                target.tag(tag, False)
                self.post(UntaggedEvent(target, tag))
        for timer in (ending_timer(condition), _tick_timer(condition)):
            self.world.cancel(target, timer)
        if not quietly:
            self.post(CuredEvent(target, condition))


def _lent(target: Entity) -> set[str]:
    return {tag for affliction in target[AFFLICTIONS].values() for tag in affliction.lent}


def _tick_timer(condition: Entity) -> str:
    """It sorts before the ending's timer, so a tick that is due in the last minute still happens."""
    return f"tick {condition.definition.key}"


class PlayerAfflict(Listener):
    begun = Message("{target} [are] now {name}")
    ended = Message("{target} [are] no longer {name}")
    seen = Message("{item} [are] {names}")
    listed = Message("{name:cap}, {time}")
    listed_with_effects = Message("{name:cap}, {time}: {effects}")
    time_left = Message("for {minutes:time} more")
    hurt = Message("badly hurt")
    lasting = Message("for now")

    @report
    def tell_of_change(self, event: AfflictedEvent | CuredEvent) -> None:
        target, is_new = event.target, isinstance(event, AfflictedEvent)
        own_words = event.condition[ONSET if is_new else RELIEF]
        plain = (self.begun if is_new else self.ended)(name=event.condition.name)
        # Words that name the sufferer suit an onlooker too.
        suit_anyone = own_words is not None and self.world[PROSE] and "{self" in str(own_words.source)
        for viewer in self.audience.witnesses(target, [target]):
            is_felt = viewer is target or suit_anyone
            self.tell(viewer, self.prose(own_words, target, actor=target) if own_words and is_felt else plain, event)

    @report(order="contents")
    def list_conditions(self, event: StatusShownEvent) -> None:
        for condition in event.actor[AFFLICTIONS]:
            due = self.world.due(event.actor, ending_timer(condition))
            time = self.lasting() if due is None else self.time_left(minutes=due - self.world.now)
            effects = in_words(condition[MODIFIES])
            message = self.listed_with_effects if effects else self.listed
            self.tell(event.actor, message(name=condition.name, time=time, effects=effects))

    @report(after="contents")
    def show_who_is_suffering(self, event: LookedEvent) -> None:
        for one in company_of(event.actor) if event.lit and self.world[PROSE] else ():
            ills: list[object] = [
                each.name for each in one[AFFLICTIONS] if each[LASTS] and (each[TICK] or each[PREVENTS])
            ]
            ills += [self.hurt()] * (is_half_dead(one) and foe_of(one) is None)
            if ills and not one[ASLEEP] and can_see(event.actor, one) and not one[SNEAKING]:
                self.tell(event.actor, self.seen(item=one, names=ills))

    @report(after="state")
    def show_conditions(self, event: ExaminedEvent) -> None:
        if conditions := event.item[AFFLICTIONS]:
            self.tell(event.actor, self.seen(names=[one.name for one in conditions]), event)
