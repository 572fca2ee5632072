"""What every verb that moves liquid asks of the vessels that it names."""

from ...engine.bus import Action, Listener, Message, Verdict, check, step
from ...engine.systems.items.carrying import is_anothers
from ...engine.systems.matter.liquids import ENDLESS, FROZEN, LIQUID, is_vessel, room_in
from ...engine.world import Entity
from ...engine.world.traits import CLOSED
from ...events.items.open import OpenEvent
from ...events.liquids.dip import DipEvent
from ...events.liquids.drink import DrinkEvent
from ...events.liquids.fill import FillEvent
from ...events.liquids.pour import PourEvent

Drawing = PourEvent | FillEvent | DipEvent | DrinkEvent


def _source(event: Drawing) -> Entity:
    return event.source if isinstance(event, FillEvent) else event.vessel


def _receiver(event: Drawing) -> Entity | None:
    if isinstance(event, PourEvent):
        return event.target if event.fills else None
    return event.vessel if isinstance(event, FillEvent) else None


class Liquids(Listener):
    no_liquid = Message("There is no liquid in {source}")
    frozen = Message("{source} [are] frozen solid")
    anothers = Message("Someone else has {thing}")
    full = Message("{receiver} [are] already full")

    @check("That takes two different things")
    def things_differ(self, event: Drawing) -> bool:
        things = event.things()
        return len(things) < 2 or things[0] is not things[1]

    @check()
    def things_are_not_carried_by_another(self, event: Drawing) -> Verdict:
        taken = [thing for thing in event.things() if is_anothers(thing, event.actor)]
        return not taken or self.anothers(thing=taken[0])

    @check("{vessel} will not hold liquid")
    def vessel_is_watertight(self, event: FillEvent) -> bool:
        return is_vessel(event.vessel)

    @check()
    def source_has_liquid(self, event: Drawing) -> Verdict:
        return bool(_source(event)[LIQUID]) or self.no_liquid(source=_source(event))

    @check()
    def liquid_is_not_frozen(self, event: Drawing) -> Verdict:
        return not _source(event)[FROZEN] or self.frozen(source=_source(event))

    @check()
    def receiver_has_room(self, event: Drawing) -> Verdict:
        receiver = _receiver(event)
        return receiver is None or room_in(receiver) > 0 or receiver[ENDLESS] or self.full(receiver=receiver)

    @step(order="late")
    def open_the_vessels(self, event: Drawing) -> Action | None:
        shut = [one for one in (_source(event), _receiver(event)) if one is not None and one[CLOSED]]
        return OpenEvent(event.actor, shut[0]) if shut else None
