from ...engine.bus import Action, Listener, Message, Result, Verdict, check, effect, instead, report, step
from ...engine.bus.hands_off import hands_off
from ...engine.world import Character
from ...events.combat.attack import AttackEvent
from ...events.items.take import TakeEvent
from ...events.matter.expose import InflictChore
from ...events.matter.work import CutEvent, DigEvent, WorkedEvent, WorkEvent


class Work(Listener):
    no_edge = Message("{actor} [have] nothing sharp to cut {item} with")
    blunt = Message("{tool} [are] not sharp")

    @instead(order="last")
    def attack_a_creature(self, event: WorkEvent) -> Result | None:
        is_creature = isinstance(event.item, Character)
        return self.attempt(AttackEvent(event.actor, event.item, event.tool)) if is_creature else None

    @check("{item} cannot be used on {item:themselves}")
    def tool_is_not_the_item(self, event: WorkEvent) -> bool:
        return event.tool is not event.item

    item_is_not_carried_by_another = hands_off(WorkEvent)

    @check()
    def tool_has_an_edge(self, event: CutEvent) -> Verdict:
        return event.strength(event.chosen_tool()) > 0 or (self.blunt() if event.tool else self.no_edge())

    @step
    def pick_up_the_tool(self, event: WorkEvent) -> Action | None:
        return None if event.tool is None else TakeEvent.to_hand(event.actor, event.tool)

    @effect
    def work(self, event: WorkEvent) -> Result:
        tool = event.chosen_tool()
        self.post(WorkedEvent(event.actor, event.item, tool, event.element))
        return self.delegate(InflictChore(event.actor, event.item, event.element, event.strength(tool)))


class PlayerWork(Listener):
    struck = Message("{actor} [strike] {item} with {means}")
    cut = Message("{actor} [cut] at {item} with {means}")
    dug = Message("{actor} [dig] at {item} with {means}")
    hands = Message("bare hands")

    @report
    def confirm(self, event: WorkedEvent) -> None:
        message = {CutEvent.element: self.cut, DigEvent.element: self.dug}.get(event.element, self.struck)
        self.announce(message(means=event.tool or self.hands()), event)
