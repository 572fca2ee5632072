from ...engine.bus import Listener, Message, check, effect, report
from ...engine.systems.matter.amounts import Amount
from ...engine.systems.matter.fire import FIRE, FLAMMABLE
from ...engine.systems.matter.liquids import ENDLESS, LITRE, counts_as, portion_of, room_in, volume_of
from ...engine.world.traits import BURNING, FIXED
from ...events.liquids.handling import AddChore, DrawChore, PoolChore, WetChore
from ...events.liquids.pour import MixEvent, PouredEvent, PourEvent
from ...events.matter.expose import ExposeEvent


class Pour(Listener):
    @check("{vessel} cannot be tipped, but something could be filled from {vessel:them}", after="usual")
    def vessel_can_be_tipped(self, event: PourEvent) -> bool:
        return not event.vessel[FIXED] or event.fills

    @check("That is too little to pour", after="usual")
    def amount_is_positive(self, event: PourEvent) -> bool:
        return event.litres is None or round(event.litres * LITRE) > 0

    @check("There is no liquid in {target} to mix with", after="usual")
    def target_has_liquid(self, event: MixEvent) -> bool:
        return event.target is None or volume_of(event.target) > 0

    @effect
    def pour(self, event: PourEvent) -> None:
        actor, vessel, target = event.actor, event.vessel, event.target
        receiver = target if event.fills else None
        amount = volume_of(vessel) if event.litres is None else round(event.litres * LITRE)
        if receiver is not None and not receiver[ENDLESS]:
            amount = min(amount, room_in(receiver))
        meets_flame = vessel[BURNING] or (target is not None and target[BURNING])
        self.post(PouredEvent(actor, vessel, target, portion_of(vessel, amount), receiver is not None))
        poured = self.delegate(DrawChore(vessel, amount))
        if receiver is not None:
            self.delegate(AddChore(receiver, poured, actor))
        else:
            if target is not None:
                self.delegate(WetChore(target, poured, actor))
            receiver = self.delegate(PoolChore(actor, poured, actor))
        if meets_flame and receiver is not None and counts_as(receiver, FLAMMABLE.name):
            self.attempt(ExposeEvent(receiver, FIRE, 1, actor, vessel))


class PlayerPour(Listener):
    into = Message("{actor} [pour] {amounts} from {vessel} into {target}")
    over = Message("{actor} [pour] {amounts} from {vessel} over {target}")
    out = Message("{actor} [pour] {amounts} from {vessel} onto the ground")

    @report
    def confirm(self, event: PouredEvent) -> None:
        message = self.into if event.caught else self.out if event.target is None else self.over
        poured = dict(event.poured.parts)
        self.announce(message(amounts=Amount.of(poured), liquids=[one.name for one in poured]), event)
