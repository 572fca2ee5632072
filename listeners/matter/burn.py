from ...engine.bus import Listener, Message, Report, Result, Verdict, check, effect, report
from ...engine.bus.hands_off import hands_off
from ...engine.systems.matter.fire import FIRE, FLAMMABLE, STEADY, heat_of, is_ablaze, is_flame, to_hand_for
from ...engine.systems.matter.liquids import counts_as
from ...engine.systems.talk.small_talk import IDIOMS
from ...engine.world import Character, Entity
from ...engine.world.traits import BURNING, DEAD, FIXED
from ...events.combat.attack import AttackedEvent
from ...events.matter.burn import BurnEvent, KindledEvent, UnaffectedEvent
from ...events.matter.expose import InflictChore


class Burn(Listener):
    no_flame = Message("{actor} [have] nothing to light {item} with")
    no_heat = Message("There is no flame here to put to {item}")
    not_alight = Message("{tool} [are] not alight")

    @check("{item} [are] already burning")
    def item_is_not_burning(self, event: BurnEvent) -> bool:
        return not event.item[BURNING]

    @check()
    def there_is_a_flame(self, event: BurnEvent) -> Verdict:
        if event.tool is None:
            is_heated = self.world[IDIOMS] and not (counts_as(event.item, FLAMMABLE.name) or event.item[STEADY])
            return self._flame(event) is not None or (self.no_heat if is_heated else self.no_flame)()
        return is_flame(event.tool) or self.not_alight()

    item_is_not_carried_by_another = hands_off(BurnEvent)

    flame_is_not_carried_by_another = hands_off(BurnEvent, "tool")

    @effect
    def burn(self, event: BurnEvent) -> Result:
        flame = self._flame(event)
        assert flame is not None
        self.post(KindledEvent(event.actor, event.item, flame))
        if isinstance(event.item, Character) and event.item is not event.actor and not event.item[DEAD]:
            self.post(AttackedEvent(event.actor, event.item))
        return self.delegate(InflictChore(event.actor, event.item, FIRE, heat_of(flame)))

    def _flame(self, event: BurnEvent) -> Entity | None:
        # A torch is a better choice than whatever else has caught fire.
        return event.tool or min(filter(is_flame, to_hand_for(event.actor, event.item)), key=is_ablaze, default=None)


class PlayerBurn(Listener):
    flame_to_item = Message("{actor} [put] {tool} to {item}")
    item_to_flame = Message("{actor} [hold] {item} to {tool}")
    unaffected = Report(UnaffectedEvent, "It has no effect on {item}")

    @report
    def confirm(self, event: KindledEvent) -> None:
        is_brought = self.world[IDIOMS] and event.item.parent is event.actor is not event.tool.parent
        self.announce(self.item_to_flame() if event.tool[FIXED] or is_brought else self.flame_to_item(), event)
