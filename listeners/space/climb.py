from typing import Any

from ...engine.bus import Action, Listener, Message, Report, Result, Verdict, check, effect, instead, report, step
from ...engine.systems.aftermath.accounts import is_a_guess
from ...engine.systems.physics.force import is_rigged
from ...engine.systems.space.heights import (
    CLIMBING,
    GRIP,
    HARM_PER_METRE,
    HEIGHT,
    SAFE_HEIGHT,
    STANDS_ON,
    STEP,
    TOP,
    is_climbable,
    perch_of,
    reach_of,
)
from ...engine.systems.talk.small_talk import IDIOMS
from ...engine.world import PHYSICAL, Chance, Entity
from ...engine.world.manner import manner_of
from ...engine.world.traits import CONTAINER, ENTERABLE, OPENABLE, SUPPORTER
from ...events.combat.health import HurtEvent
from ...events.physics.terrain import LurkEvent
from ...events.places.enter import EnterEvent
from ...events.places.examine import ExaminedEvent
from ...events.places.exit import ExitedEvent, ExitEvent
from ...events.skills.practise import PractiseEvent
from ...events.space.climb import ClimbedEvent, ClimbEvent, FallEvent, FellEvent, LostGripEvent


def _tool(event: Action) -> Entity | None:
    return getattr(event, "tool", None) or manner_of(event).tool


class Heights(Listener):
    too_high = Message("{thing} [are] out of reach, high up on {perch}")

    def wants(self, kind: type[Any]) -> bool:
        return kind.reach == "touch" and bool(kind.can_name_things())

    @check(after="reach")
    def things_are_not_too_high(self, event: Action) -> Verdict:
        actor = event.actor
        for thing in event.things():
            perch = None if thing.parent is actor else perch_of(thing)
            if perch is not None and not actor.is_within(perch) and perch[HEIGHT] > reach_of(actor, _tool(event)):
                return self.too_high(thing=thing, perch=perch)
        return True

    @step(before="approach")
    def climb_down_first(self, event: Action) -> ExitEvent | None:
        perch = perch_of(event.actor)
        is_below = perch is not None and any(one is not perch and not one.is_within(perch) for one in event.things())
        return ExitEvent(event.actor) if is_below else None


class Climb(Listener):
    no_seat = Message("{item} [are] too high to sit on without a climb")
    no_top = Message("There is nowhere to sit on {item}")
    rested = Message("You {wording} for a moment")
    perched = Message("{actor} [perch] on {item} for a moment")

    @instead(order="late")
    def come_down_by_it(self, event: EnterEvent) -> Result | None:
        is_down = manner_of(event).relation == "down" and self.world[IDIOMS] and perch_of(event.actor) is not None
        return self.attempt(ExitEvent(event.actor)) if is_down else None

    @instead(order="last")
    def get_on_what_is_made_for_it(self, event: ClimbEvent) -> Result | None:
        item = event.item
        is_easy = item[ENTERABLE] and item[HEIGHT] <= SAFE_HEIGHT and not item[TOP]
        return self.attempt(EnterEvent(event.actor, item)) if is_easy else None

    @instead(order="last")
    def climb_what_is_high(self, event: EnterEvent) -> Result | None:
        if event.item[HEIGHT] <= SAFE_HEIGHT:
            return None
        if event.to_rest:
            return Result("refused", "seat_is_low", self.no_seat(item=event.item), event)
        return self.attempt(ClimbEvent(event.actor, event.item))

    @instead(after="last")
    def step_up(self, event: ClimbEvent | EnterEvent) -> Result | None:
        """What is only a step up, such as a crate or a table, is stood on."""
        actor, item = event.actor, event.item
        if not item[STEP] or item[ENTERABLE] or item[HEIGHT] or item[TOP] or item.parent is not actor.parent:
            return None
        is_hollow = isinstance(event, EnterEvent) and item[CONTAINER] and (item[OPENABLE] or not item[SUPPORTER])
        relation = manner_of(event).relation
        if relation == "in" and not item[CONTAINER]:
            return None
        if relation == "in" or (is_hollow and relation != "on"):
            return self.attempt(LurkEvent(actor, item))
        if isinstance(event, EnterEvent) and event.to_rest:
            if not item[SUPPORTER]:
                return Result("refused", "seat_has_a_top", self.no_top(item=item), event)
            wording = manner_of(event).wording
            self.tell(actor, self.rested(wording=wording) if wording else self.perched(), event)
            return Result("done")
        actor[STANDS_ON] = item
        self.post(ClimbedEvent(actor, item))
        return Result("done")

    @instead(order="late")
    def step_down(self, event: ExitEvent) -> Result | None:
        if (item := event.actor[STANDS_ON]) is None:
            return None
        self.post(ExitedEvent(event.actor, item))
        event.actor[STANDS_ON] = None
        return Result("done")

    @check("{item} [are] nothing to climb")
    def item_is_climbable(self, event: ClimbEvent) -> bool:
        return is_climbable(event.item) and not event.item.is_within(event.actor)

    @check("{item} [have] no holds")
    def item_has_holds(self, event: ClimbEvent) -> bool:
        return event.item[GRIP] > 0 or is_rigged(event.item)

    @check("{actor} [are] already on {item}")
    def actor_is_below(self, event: ClimbEvent) -> bool:
        return not event.actor.is_within(event.item)

    @step
    def get_off_anything_else(self, event: ClimbEvent) -> ExitEvent | None:
        holder = event.actor.parent
        is_elsewhere = holder is not None and holder.section != "locations" and not event.item.is_within(holder)
        return ExitEvent(event.actor) if is_elsewhere else None

    @effect
    def climb(self, event: ClimbEvent) -> None:
        actor, item, dice = event.actor, event.item, Chance(event.actor)
        is_risky = item[HEIGHT] > SAFE_HEIGHT
        if is_risky and not is_rigged(item) and not dice.percent(event.odds):
            self.post(LostGripEvent(actor, item))
            self.attempt(FallEvent(actor, item[HEIGHT] * (1 + dice.fraction()) / 2, actor.parent))
        else:
            self.post(ClimbedEvent(actor, item))
            self.move(actor, item[TOP] or item)
        if is_risky:
            self.attempt(PractiseEvent(actor, CLIMBING))

    @check("{target} cannot fall there")
    def there_is_somewhere_to_land(self, event: FallEvent) -> bool:
        to, target = event.to or event.target.place, event.target
        return to is not None and to.exists and to.section in PHYSICAL and to is not target and not to.is_within(target)

    @effect
    def fall(self, event: FallEvent) -> None:
        target, perch = event.target, perch_of(event.target)
        metres = round(event.metres or (perch[HEIGHT] if perch else 0))
        self.post(FellEvent(target, metres))
        self.move(target, event.to or (perch.parent if perch else target.parent) or target)
        if metres > SAFE_HEIGHT:
            self.attempt(HurtEvent(target, HARM_PER_METRE * (metres - SAFE_HEIGHT), "falling"))


class PlayerClimb(Listener):
    climbed = Report(ClimbedEvent, "{actor} [climb] {item}")
    slipped = Report(LostGripEvent, "{actor} [lose] {actor:their} grip on {item}")
    fell = Report(FellEvent, "{target} [fall] {metres} metres")
    climbable = Message("{item:they} [are] {metres} metres high, with {holds} holds")

    @report(after="usual")
    def describe(self, event: ExaminedEvent) -> None:
        if (metres := event.item[HEIGHT]) > SAFE_HEIGHT and not is_a_guess(event.item, HEIGHT, event.actor):
            grip = event.item[GRIP]
            holds = "good" if grip >= 75 else "poor" if grip else "no"
            self.tell(event.actor, self.climbable(metres=metres, holds=holds), event)
