"""No verb changes what is another's, whether or not its author thought of owners: what it did is looked at after."""

from collections import deque
from typing import Any

from ...engine.bus import Action, Bus, DestroyedEvent, Listener, Result, effect, react
from ...engine.bus.watch import Watch
from ...engine.script.rules import RULES
from ...engine.script.verbs import PackAction
from ...engine.systems.crafting.recipes import WORKED
from ...engine.systems.crime.law import THEFT, VANDALISM
from ...engine.systems.crime.stealth import STEALING
from ...engine.systems.crime.warnings import belongs_to_another
from ...engine.systems.items.ownership import OWNER, THIEF, is_free_for, owner_of, speaks_for
from ...engine.systems.matter.liquids import mixture_of
from ...engine.systems.story.vehicles import VEHICLE
from ...engine.systems.talk.topics import can_talk
from ...engine.systems.trade.contents import worth_of
from ...engine.world import Character, Entity
from ...engine.world.chance import DRAWS
from ...engine.world.entity import PARENT
from ...engine.world.fields import TIMER, VARIABLE
from ...engine.world.perception import can_see
from ...engine.world.traits import BURNING, FIXED, HIDDEN
from ...events.combat.attack import AttackEvent
from ...events.combat.loot import LootEvent
from ...events.combat.skin import SkinnedEvent
from ...events.crafting.make import MakeEvent
from ...events.crafting.pick import PickEvent
from ...events.crime.crime import CommitChore
from ...events.crime.steal import MarkStolenChore
from ...events.items.close import CloseEvent
from ...events.items.lock import LockEvent
from ...events.items.open import OpenEvent
from ...events.items.take import TakeEvent
from ...events.items.unlock import UnlockEvent
from ...events.liquids.fill import FillEvent
from ...events.liquids.pour import PouredEvent, PourEvent
from ...events.magic.cast import CastEvent
from ...events.matter.burn import BurnEvent
from ...events.matter.expose import ReactedEvent
from ...events.matter.extinguish import ExtinguishEvent
from ...events.matter.work import WorkEvent
from ...events.physics.force import HeaveEvent, PriseEvent, ToppleEvent
from ...events.physics.ties import LashEvent, MountEvent
from ...events.places.enter import EnterEvent
from ...events.space.search import SearchEvent
from ...events.story.effects import TaggedEvent

# Violence is a crime and is not refused; taking has a check of its own; and the rest wrong nobody.
_CRIMES = (AttackEvent, BurnEvent, WorkEvent, CastEvent, PickEvent, PriseEvent, ToppleEvent)
_TAKINGS = (TakeEvent, LootEvent, FillEvent, PourEvent)
_HARMLESS = (OpenEvent, CloseEvent, LockEvent, UnlockEvent, SearchEvent, ExtinguishEvent)
_JUDGED_ELSEWHERE = (*_CRIMES, *_TAKINGS, *_HARMLESS)


class Meddling(Listener):
    def __init__(self, bus: Bus) -> None:
        # The latest actions that named another's things: those things, and where the journal stood. One that its own
        # effect refused is never judged, and drops off the end.
        self._at_stake: deque[tuple[Action, set[Entity], int, Watch]] = deque(maxlen=32)
        super().__init__(bus)

    def wants(self, kind: type[Any]) -> bool:
        return kind.right in ("take", "build") and kind.can_name_things() and not issubclass(kind, _JUDGED_ELSEWHERE)

    @effect(before="first")
    def note_what_is_anothers(self, event: Action) -> None:
        actor = event.actor
        named = () if actor[STEALING] else (one for one in event.changes() if one.section == "things")
        things = (one for thing in named for one in (thing, *thing.descendants()) if not is_free_for(actor, one))
        if anothers := set(things):
            self._at_stake.appendleft((event, anothers, len(self.world.journal), self.watch()))

    @effect(after="last")
    def leave_it_as_it_was(self, event: Action) -> Result | None:
        found = next((one for one in self._at_stake if one[0] is event), None)
        if found is None:
            return None
        self._at_stake.remove(found)
        _, anothers, start, watch = found
        judged = {one for deed in watch.events if isinstance(deed, _CRIMES + _HARMLESS) for one in deed.entities()}
        plan = event.plan if isinstance(event, MakeEvent) else None
        station = plan.one("station") if plan else None
        for thing, key, _, _ in self.world.journal[start:]:
            is_use = key[0] in (TIMER, VARIABLE) or key == DRAWS.key or (key == WORKED.key and thing is station)
            # What is moved, hidden or roped takes along all that it holds.
            is_borne = key in (PARENT, HIDDEN.key) or (isinstance(event, LashEvent) and not thing[FIXED])
            touched = (thing, *thing.descendants()) if is_borne and thing.section == "things" else (thing,)
            wronged = next((one for one in touched if one in anothers), None)
            if wronged is not None and not is_use and judged.isdisjoint((wronged, *wronged.ancestors())):
                self.world.roll_back(start)
                return Result("refused", "thing_is_not_anothers", belongs_to_another(event.actor, wronged), event)
        return None


Boarding = HeaveEvent | LashEvent | MountEvent | EnterEvent


def _borne_off(event: Boarding) -> list[Entity]:
    """A vehicle or an animal that will now go where the actor does, and its load. A mount itself is judged apart."""
    if isinstance(event, EnterEvent):
        bearers = [event.item] if event.item[VEHICLE] else []
    else:
        is_shoved = isinstance(event, HeaveEvent) and not event.direction
        named = event.ends if isinstance(event, LashEvent) else [] if is_shoved else [event.item]
        bearers = [one for one in named if isinstance(one, Character) and not can_talk(one)]
    loads = [thing for one in bearers for thing in one.descendants() if thing.section == "things"]
    return loads if isinstance(event, MountEvent) else [*bearers, *loads]


class Spoiling(Listener):
    """What cannot be refused beforehand, or may be done for the best, is a crime once it has done lasting harm."""

    @react
    def taint(self, event: PouredEvent) -> None:
        target = event.target
        if target is not None and event.caught and len(mixture_of(target)) > 1:
            self._commit(event.actor, VANDALISM, target)

    @react
    def stain(self, event: TaggedEvent) -> None:
        thing = event.thing
        if event.tag == BURNING.name or owner_of(thing) is None or self.world.due(thing, event.tag) is not None:
            return
        cause = self.latest(ReactedEvent, thing=thing)
        if cause is not None and cause.actor is not None and can_see(cause.actor, thing):
            self._commit(cause.actor, VANDALISM, thing)

    @react
    def poach(self, event: SkinnedEvent) -> None:
        if (owner := event.target[OWNER]) is not None and not speaks_for(event.actor, owner):
            self.delegate(CommitChore(event.actor, THEFT, owner, sum(map(worth_of, event.gains))))

    @effect(before="first")
    def make_off_with(self, event: Boarding) -> None:
        """Judged as it is taken in hand, while the owner is still there to see."""
        actor = event.actor
        for one in _borne_off(event):
            owner = one[OWNER] if isinstance(one, Character) else owner_of(one)
            if owner is not None and not speaks_for(actor, owner) and one[THIEF] is not actor:
                self.delegate(MarkStolenChore(actor, one, owner))
                self.delegate(CommitChore(actor, THEFT, owner, worth_of(one)))

    @react
    def do_away_with(self, event: DestroyedEvent) -> None:
        """By a rule for a pack's verb. One that is written on the thing itself is how its author meant it to go."""
        thing, origin = event.thing, event.origin
        if thing[OWNER] is None or origin is None or any(edit.key == RULES.key for edit in thing.definition.edits):
            return
        deed = self.latest(PackAction)
        if (
            deed is not None
            and deed.right
            and thing in deed.things()
            and deed.actor not in (origin, *origin.ancestors())
        ):
            self._commit(deed.actor, VANDALISM, thing)

    def _commit(self, actor: Character, offence: str, thing: Entity) -> None:
        if not is_free_for(actor, thing):
            self.delegate(CommitChore(actor, offence, owner_of(thing)))
