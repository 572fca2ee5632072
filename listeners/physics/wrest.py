"""Strength against a person or a lock."""

from ...engine.bus import Listener, Message, Report, Result, Verdict, check, effect, instead, react, report, step
from ...engine.systems.combat.health import is_alive
from ...engine.systems.combat.weapons import best_weapon, held_by, is_weapon
from ...engine.systems.crime.law import BURGLARY
from ...engine.systems.items.ownership import is_free_for, owner_of
from ...engine.systems.matter.properties import hardness_of
from ...engine.systems.matter.reactions import WEAR
from ...engine.systems.minds.awareness import WARY_UNTIL, is_wary
from ...engine.systems.physics.force import (
    BLOCKS,
    STRENGTH,
    chance_to_overpower,
    lever_for,
    leverage_of,
    resists,
    strength_of,
)
from ...engine.systems.physics.terrain import TERRAIN
from ...engine.systems.space.heights import perch_of
from ...engine.systems.stats.afflictions import CONDITIONS
from ...engine.world import Chance, Character, Entity
from ...engine.world.traits import CLOSED, CONTAINER, FIXED, LOCKED, OPENABLE
from ...events.combat.attack import AttackedEvent
from ...events.crime.crime import CommitChore
from ...events.items.open import OpenEvent
from ...events.items.take import TakeEvent
from ...events.liquids.flow import SlippedEvent
from ...events.magic.afflict import AfflictEvent
from ...events.matter.work import BreakEvent
from ...events.physics.force import (
    FloorChore,
    HeaveEvent,
    OverpowerChore,
    PrisedEvent,
    PriseEvent,
    WithstoodEvent,
    WrestedEvent,
    WrestEvent,
)
from ...events.skills.practise import PractiseEvent
from ...events.space.climb import FallEvent
from ...events.space.sound import NoiseEvent

_WARY_FOR = 30
_SPRAWLED = "sprawled"
# How far a splintering lock is heard, in metres.
_CRACK = 40


class Wrest(Listener):
    @check("{target} [are] past that")
    def target_is_another_alive(self, event: WrestEvent) -> bool:
        return is_alive(event.target) and event.target is not event.actor

    @check("{target} [have] no weapon")
    def target_is_armed(self, event: WrestEvent) -> bool:
        return not event.disarming or _arms(event.target) is not None

    @effect
    def wrest(self, event: WrestEvent) -> None:
        actor, target = event.actor, event.target
        if not self.delegate(OverpowerChore(actor, target)):
            return
        weapon = _arms(target) if event.disarming else None
        self.post(WrestedEvent(actor, target, weapon))
        if weapon is not None:
            self.move(weapon, target.parent or target)
        elif perch_of(target) is not None:
            self.attempt(FallEvent(target))
        else:
            self.delegate(FloorChore(target, actor))

    @effect
    def overpower(self, chore: OverpowerChore) -> bool:
        actor, target = chore.actor, chore.target
        if not resists(target, actor):
            return True
        is_won = Chance(actor).percent(chance_to_overpower(actor, target))
        target[WARY_UNTIL] = self.world.now + _WARY_FOR
        self.post(AttackedEvent(actor, target))
        self.attempt(PractiseEvent(actor, STRENGTH))
        if not is_won:
            self.post(WithstoodEvent(actor, target))
        return is_won

    @effect
    def floor(self, chore: FloorChore) -> None:
        if (condition := self.world.named(CONDITIONS.name, _SPRAWLED)) is not None:
            self.attempt(AfflictEvent(chore.target, condition, actor=chore.actor))

    @react
    def go_down(self, event: SlippedEvent) -> None:
        """Whoever is in a chase goes down hard."""
        if self.world[TERRAIN] and not self.audience.is_played(event.actor):
            self.delegate(FloorChore(event.actor))


def _arms(one: Entity) -> Entity | None:
    return next(filter(is_weapon, held_by(one)), None) or (best_weapon(one) if isinstance(one, Character) else None)


class Prise(Listener):
    no_lever = Message("{actor} [have] nothing to use as a lever")
    poor_lever = Message("{tool} would make no lever")
    crack = Message("Something splinters")

    @instead(order="last")
    def lever_aside(self, event: PriseEvent) -> Result | None:
        """What is not shut is levered out of the way if it is loose, and else broken."""
        actor, item = event.actor, event.item
        if item[CLOSED] and item[OPENABLE]:
            return None
        if item[OPENABLE] and (item[FIXED] or item[CONTAINER]):
            return self.attempt(OpenEvent(actor, item))
        if item[BLOCKS] and not item.matches("fixture"):
            return self.attempt(HeaveEvent(actor, item, tool=_lever(event)))
        if item[FIXED] and (item.parent is actor.place or not _lever(event)):
            return self.attempt(BreakEvent(actor, item, event.tool))
        return None if item[FIXED] else self.attempt(HeaveEvent(actor, item, tool=_lever(event)))

    @check()
    def there_is_a_lever(self, event: PriseEvent) -> Verdict:
        return _lever(event) is not None or (self.poor_lever() if event.tool else self.no_lever())

    @step
    def take_up_the_lever(self, event: PriseEvent) -> TakeEvent | None:
        return TakeEvent.fetch(event.actor, event.tool)

    @effect
    def prise(self, event: PriseEvent) -> None:
        actor, item, tool = event.actor, event.item, _lever(event)
        assert tool is not None
        is_forced = item[LOCKED]
        if is_forced and leverage_of(tool) * hardness_of(tool) * strength_of(actor) / 180 <= 3 * hardness_of(item):
            self.post(WithstoodEvent(actor, item))
            return
        self.post(PrisedEvent(actor, item, tool, is_forced))
        if is_forced:
            item[LOCKED], item[WEAR] = False, max(item[WEAR], 0.5)
            self.attempt(NoiseEvent(item, self.crack(), _CRACK))
            if not is_free_for(actor, item):
                self.delegate(CommitChore(actor, BURGLARY, owner_of(item)))
        if item[CLOSED]:
            self.attempt(OpenEvent(actor, item))
        else:
            item[FIXED] = False


def _lever(event: PriseEvent) -> Entity | None:
    tool = event.tool or lever_for(event.actor)
    return tool if tool is not None and leverage_of(tool) > 1 and tool is not event.item else None


class PlayerWrest(Listener):
    floored = Message("{actor} [take] the feet from under {target}")
    disarmed = Message("{actor} [knock] {item} from {target:s} grasp")
    held_off = Message("{target} [stand] firm against {actor}")
    prised = Report(PrisedEvent, "{actor} [lever] at {item} with {tool} until {item:they} [give]")

    @report
    def confirm(self, event: WrestedEvent | WithstoodEvent) -> None:
        message = self.held_off if isinstance(event, WithstoodEvent) else self.disarmed if event.item else self.floored
        self.announce(message(), event)
        if isinstance(event, WithstoodEvent) and isinstance(event.target, Character) and is_wary(event.target):
            self.tell(event.actor, self.advice(), event)

    advice = Message("It would be easier with {target} off balance, or blinded")
