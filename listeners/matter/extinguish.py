from ...engine.bus import Listener, Report, check, effect, react
from ...engine.bus.hands_off import hands_off
from ...engine.systems.matter.fire import is_ablaze, is_large
from ...engine.systems.matter.flow import PUDDLE
from ...engine.world.perception import is_lit
from ...engine.world.traits import BURNING, GROPES
from ...events.matter.extinguish import ExtinguishedEvent, ExtinguishEvent
from ...events.story.effects import UntaggedEvent


class Extinguish(Listener):
    @check("{item} [are] not burning")
    def item_is_burning(self, event: ExtinguishEvent) -> bool:
        return event.item[BURNING]

    item_is_not_carried_by_another = hands_off(ExtinguishEvent)

    @check("{item} [burn] too fiercely to beat out. It needs water")
    def fire_is_small(self, event: ExtinguishEvent) -> bool:
        item = event.item
        return item.section == "characters" or not (is_ablaze(item) and (is_large(item) or item[PUDDLE]))

    @effect
    def extinguish(self, event: ExtinguishEvent) -> None:
        event.item[BURNING] = False
        self.post(ExtinguishedEvent(event.actor, event.item))
        self.post(UntaggedEvent(event.item, BURNING.name))

    @react
    def remember_where_things_are(self, event: UntaggedEvent) -> None:
        for player in self.audience.players_in(event.thing.place) if event.tag == BURNING.name else ():
            if not is_lit(player):
                player[GROPES] = True


class PlayerExtinguish(Listener):
    extinguished = Report(ExtinguishedEvent, "{actor} [put] {item} out")
