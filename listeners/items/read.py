from ...engine.bus import Listener, Message, check, effect, report
from ...engine.systems.items.text import INSCRIPTIONS, TEXT
from ...engine.world.perception import is_lit
from ...engine.world.traits import DESCRIPTION
from ...events.items.read import PerusedEvent, ReadEvent


class Read(Listener):
    @check("It is too dark to read")
    def there_is_light(self, event: ReadEvent) -> bool:
        return is_lit(event.actor)

    @effect
    def read(self, event: ReadEvent) -> None:
        self.post(PerusedEvent(event.actor, event.item))


class PlayerRead(Listener):
    blank = Message("Nothing is written on {item}")

    @report
    def show(self, event: PerusedEvent) -> None:
        # Authors often put the words of a sign in its description.
        text = event.item[TEXT] or (event.item[DESCRIPTION] if event.item.section == "things" else None)
        if event.item[INSCRIPTIONS] and event.item[TEXT] is None:
            return
        self.tell(event.actor, self.prose(text, event.item, actor=event.actor) if text else self.blank(), event)
