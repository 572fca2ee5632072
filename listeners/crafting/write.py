from ...engine.bus import Listener, Message, Verdict, check, effect, report, step
from ...engine.bus.hands_off import hands_off
from ...engine.systems.crafting.writing import LONGEST_INSCRIPTION, MOST_INSCRIPTIONS, carves, marks
from ...engine.systems.items.text import INSCRIPTIONS, Inscription
from ...engine.systems.matter.properties import WET
from ...engine.world.perception import is_lit
from ...engine.world.words import printable
from ...events.crafting.erase import EraseEvent
from ...events.crafting.write import WriteEvent, WroteEvent
from ...events.items.read import PerusedEvent
from ...events.items.take import TakeEvent
from ...events.places.examine import ExaminedEvent


class Write(Listener):
    no_tool = Message("{actor} [have] nothing that would mark {item}, or that is sharp and hard enough to carve it")
    poor_tool = Message("{tool} [leave] no mark on {item}")
    too_wet = Message("{item} [are] too wet to write on")
    too_long = Message("Write from 1 to {most} characters")

    @check()
    def text_is_sensible(self, event: WriteEvent) -> Verdict:
        return 0 < len(printable(event.text).strip()) <= LONGEST_INSCRIPTION or self.too_long(most=LONGEST_INSCRIPTION)

    @check("It is too dark to write")
    def there_is_light(self, event: WriteEvent) -> bool:
        return is_lit(event.actor)

    item_is_not_carried_by_another = hands_off(WriteEvent | EraseEvent)

    @check("There is no room left to write on {item}")
    def item_has_room(self, event: WriteEvent) -> bool:
        return len(event.item[INSCRIPTIONS]) < MOST_INSCRIPTIONS

    @check()
    def tool_leaves_a_mark(self, event: WriteEvent) -> Verdict:
        pen = event.pen
        if pen is None:
            return self.no_tool()
        if marks(pen) and pen is not event.item:
            return not event.item[WET] or self.too_wet()
        return carves(pen, event.item) or self.poor_tool()

    @step
    def take_the_tool(self, event: WriteEvent) -> TakeEvent | None:
        return TakeEvent.fetch(event.actor, event.tool)

    @effect
    def write(self, event: WriteEvent) -> None:
        pen, words = event.pen, " ".join(printable(event.text).split())
        assert pen is not None
        event.item[INSCRIPTIONS] += (Inscription(words, not marks(pen)),)
        self.post(WroteEvent(event.actor, words, event.item, pen, not marks(pen)))


class PlayerWrite(Listener):
    wrote = Message('{actor} [write] "{text}" on {item} with {tool}')
    carved = Message('{actor} [carve] "{text}" into {item} with {tool}')
    written = Message('"{words}" is written on {item}')
    cut = Message('"{words}" is carved into {item}')

    @report
    def confirm(self, event: WroteEvent) -> None:
        self.announce(self.carved() if event.carved else self.wrote(), event)

    @report(after="usual")
    def show(self, event: PerusedEvent | ExaminedEvent) -> None:
        for one in event.item[INSCRIPTIONS]:
            self.tell(event.actor, (self.cut if one.carved else self.written)(words=one.words), event)
