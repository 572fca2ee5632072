"""Liquid that packs make and use up, and that vessels lose or share with what is put in them."""

from ...engine.bus import (
    DestroyedEvent,
    Listener,
    Message,
    MovedEvent,
    Phrase,
    SpawnedEvent,
    check,
    effect,
    react,
    report,
)
from ...engine.narration.prose import PROSE
from ...engine.systems.aftermath.accounts import is_as_told
from ...engine.systems.matter.amounts import Amount
from ...engine.systems.matter.elements import INSTIGATOR
from ...engine.systems.matter.flow import PUDDLE
from ...engine.systems.matter.liquids import ENDLESS, FROZEN, LIQUID, LITRE, VESSEL, is_vessel, mixture_of, volume_of
from ...engine.systems.talk.small_talk import IDIOMS
from ...engine.world import Entity
from ...engine.world.manner import manner_of
from ...engine.world.perception import is_opaque
from ...events.liquids.amounts import DrainEvent, SpillEvent
from ...events.liquids.handling import AddChore, DrawChore, LoseChore, PoolChore, ReleaseChore, WellChore, WetChore
from ...events.places.examine import ExaminedEvent, ExamineEvent
from ...events.story.effects import DestroyEvent


class Vessels(Listener):
    @check("That is no amount of anything")
    def amount_is_positive(self, event: DrainEvent | SpillEvent) -> bool:
        return round(event.litres * LITRE) > 0

    @check("{vessel} [do] not hold that much")
    def vessel_holds_enough(self, event: DrainEvent) -> bool:
        return volume_of(event.vessel) >= round(event.litres * LITRE)

    @effect
    def drain(self, event: DrainEvent) -> None:
        self.delegate(LoseChore(event.vessel, self.delegate(DrawChore(event.vessel, round(event.litres * LITRE)))))

    @effect
    def spill(self, event: SpillEvent) -> None:
        made = {event.fluid: round(event.litres * LITRE)}
        self.delegate(WellChore(event.at, made))
        if event.fluid.definition.section == "gases":
            self.delegate(ReleaseChore(event.at, made, event.actor))
        elif is_vessel(event.at) and event.at.exists:
            self.delegate(AddChore(event.at, made, event.actor))
        else:
            self.delegate(PoolChore(event.at, made, event.actor))

    @report
    def account_for_what_is_made_full(self, event: SpawnedEvent) -> None:
        if event.thing[LIQUID]:
            self.delegate(WellChore(event.thing, mixture_of(event.thing)))

    @react
    def empty_what_is_destroyed(self, event: DestroyedEvent) -> None:
        vessel = event.thing
        if not vessel[LIQUID]:
            return
        held, vessel[LIQUID] = mixture_of(vessel), None
        # A rule that does away with the brandy or the snowdrift does not mean it to be spilt.
        is_ruled = self.world[IDIOMS] and self.latest(DestroyEvent, thing=vessel) is not None
        if event.origin is None or vessel[PUDDLE] or is_ruled:
            self.delegate(LoseChore(vessel, held))
        else:
            self.delegate(PoolChore(event.origin, held, vessel[INSTIGATOR]))

    @react
    def steep_what_is_put_in(self, event: MovedEvent) -> None:
        vessel = event.to
        if vessel[LIQUID] and vessel.section == "things" and not vessel[FROZEN]:
            self.delegate(WetChore(event.thing, mixture_of(vessel), None))


class PlayerVessels(Listener):
    holds = Message("{item:they} [hold] {amounts}")
    amounts_to = Message("{item:they} [come] to {amounts}")
    endless = Message("{item:they} [hold] no end of {liquids}")
    dry = Message("There is no liquid in {item:them}")

    @report(before="notes")
    def describe_liquid(self, event: ExaminedEvent) -> None:
        asked = self.latest(ExamineEvent)
        is_unasked = asked is not None and manner_of(asked).relation != "in"
        if is_unasked and not event.item[LIQUID] and is_as_told(event.item, event.actor):
            return
        if (phrase := self._contents(event.item)) is not None:
            self.tell(event.actor, phrase, event)

    def _contents(self, vessel: Entity) -> Phrase | None:
        if (not vessel[VESSEL] and not vessel[LIQUID]) or is_opaque(vessel):
            return None
        held = mixture_of(vessel)
        if not held:
            return None if vessel.has("container") else self.dry()
        is_plain = vessel[ENDLESS] and (vessel.matches("waters") or vessel.matches("fountain"))
        if self.world[PROSE] and (is_plain or [vessel.name] == [one.name for one in held]):
            return None
        if vessel[ENDLESS]:
            return self.endless(liquids=[liquid.name for liquid in held])
        return (self.amounts_to if vessel[PUDDLE] else self.holds)(amounts=Amount.of(held))
