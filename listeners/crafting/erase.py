from ...engine.bus import Listener, Message, check, effect, react, report
from ...engine.systems.items.text import INSCRIPTIONS
from ...engine.systems.matter.properties import WET
from ...engine.world import Character, Entity
from ...events.crafting.erase import ErasedEvent, EraseEvent
from ...events.story.effects import TaggedEvent


class Erase(Listener):
    @check("Nothing on {item} can be rubbed out")
    def something_rubs_out(self, event: EraseEvent) -> bool:
        return not all(one.carved for one in event.item[INSCRIPTIONS])

    @effect
    def erase(self, event: EraseEvent) -> None:
        self._rub_out(event.item, event.actor)

    @react
    def wash_off(self, event: TaggedEvent) -> None:
        if event.thing[WET] and event.thing[INSCRIPTIONS]:
            self._rub_out(event.thing, None)

    def _rub_out(self, item: Entity, actor: Character | None) -> None:
        lasting = tuple(one for one in item[INSCRIPTIONS] if one.carved)
        if lasting != item[INSCRIPTIONS]:
            item[INSCRIPTIONS] = lasting
            self.post(ErasedEvent(item, actor))


class PlayerErase(Listener):
    erased = Message("{actor} [rub] out the writing on {item}")
    washed = Message("The writing on {item} runs and is gone")

    @report
    def confirm(self, event: ErasedEvent) -> None:
        self.announce(self.erased() if event.actor else self.washed(), event)
