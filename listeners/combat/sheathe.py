from ...engine.bus import Listener, Report, check, effect
from ...engine.world.traits import HELD
from ...events.combat.sheathe import SheathedEvent, SheatheEvent


class Sheathe(Listener):
    @check("{actor} [are] not holding {item}")
    def item_is_held(self, event: SheatheEvent) -> bool:
        return event.item[HELD] and event.item.parent is event.actor

    @effect
    def sheathe(self, event: SheatheEvent) -> None:
        event.item[HELD] = False
        self.post(SheathedEvent(event.actor, event.item))


class PlayerSheathe(Listener):
    sheathed = Report(SheathedEvent, "{actor} [put] away {item}")
