from ...engine.bus import Listener, Message, Report, Result, Verdict, check, effect, instead, report, step
from ...engine.systems.crafting.lockpicking import LOCKPICKING, SLENDER
from ...engine.systems.items.keys import KEY
from ...engine.systems.matter.properties import hardness_of
from ...engine.systems.talk.small_talk import IDIOMS
from ...engine.world import Chance
from ...engine.world.traits import LOCKED
from ...events.crafting.pick import LockHeldEvent, LockPickedEvent, PickEvent
from ...events.items.take import TakeEvent
from ...events.items.unlock import UnlockEvent
from ...events.skills.practise import PractiseEvent

# In a failed try, out of 100: a pick snaps this often, less so much for each point of its hardness.
_SNAPS, _SPARED = 70, 5


class Pick(Listener):
    no_tool = Message("{actor} [have] nothing slender enough to pick a lock with")
    too_thick = Message("{tool} [are] not slender enough to pick a lock with")

    @instead(order="late")
    def use_it_as_the_key_that_it_is(self, event: PickEvent) -> Result | None:
        """A hairpin that its author made the key must not snap."""
        key = event.item[KEY] if self.world[IDIOMS] else None
        is_the_key = event.tool is not None and key is not None and event.tool.is_a(key)
        return self.attempt(UnlockEvent(event.actor, event.item, event.tool)) if is_the_key else None

    @check("{item} [are] not locked")
    def item_is_locked(self, event: PickEvent) -> bool:
        return event.item[LOCKED]

    @check()
    def tool_is_slender(self, event: PickEvent) -> Verdict:
        pick = event.pick
        return self.no_tool() if pick is None else (pick[SLENDER] and pick is not event.item) or self.too_thick()

    @check("The lock of {item} is beyond {actor:s} skill")
    def lock_can_be_picked(self, event: PickEvent) -> bool:
        return event.odds > 0

    @step
    def take_the_tool(self, event: PickEvent) -> TakeEvent | None:
        return TakeEvent.fetch(event.actor, event.tool)

    @effect
    def pick(self, event: PickEvent) -> None:
        actor, tool, dice = event.actor, event.pick, Chance(event.item)
        assert tool is not None
        if dice.percent(event.odds):
            event.item[LOCKED] = False
            self.post(LockPickedEvent(actor, event.item, tool))
        else:
            snapped = dice.percent(_SNAPS - _SPARED * hardness_of(tool))
            self.post(LockHeldEvent(actor, event.item, tool, snapped))
            if snapped:
                self.destroy(tool)
        self.attempt(PractiseEvent(actor, LOCKPICKING))


class PlayerPick(Listener):
    picked = Report(LockPickedEvent, "{actor} [pick] the lock of {item} with {tool}")
    held = Message("{actor} [work] at {item} with {tool}, but the lock holds")
    snapped = Message("{actor} [work] at the lock of {item}, and {tool} [snap]")

    @report
    def confirm_failure(self, event: LockHeldEvent) -> None:
        self.announce(self.snapped() if event.snapped else self.held(), event)
