"""What is seen of those who come and go."""

from ...engine.bus import Listener, Message, Report, report
from ...engine.systems.matter.contact import open_ways
from ...engine.systems.minds.awareness import SNEAKING, is_murky, people_in
from ...engine.systems.minds.followers import FOLLOWS
from ...engine.systems.notice.errands import (
    CHASE,
    FLIGHT,
    PURSUIT,
    RETURN,
    eats,
)
from ...engine.world.perception import is_lit
from ...engine.world.traits import HIDDEN, NPC
from ...events.combat.health import HarmedEvent
from ...events.items.open import OpenedEvent
from ...events.liquids.flow import SlippedEvent
from ...events.notice.errands import RousedEvent, TamedEvent
from ...events.places.go import WentEvent
from ...events.places.look import PeeredEvent


class PlayerErrands(Listener):
    looks = Message("{person} [turn] to see what that was")
    sniffs = Message("{person} [sniff] the air")
    darts = Message("{person} [go] after {quarry}")
    chases = Message("{person} [are] coming after {quarry}")
    bolts = Message("{person} [shy] away in fright")
    gives_up = Message("{person} [give] up the chase")
    tamed = Report(TamedEvent, "{beast} [take] to {actor}, and will follow")
    next_door = Message("{actor} can make out {people:a} there")

    @report
    def tell_of_setting_off(self, event: RousedEvent) -> None:
        messages = {
            CHASE: self.chases,
            FLIGHT: self.bolts,
            RETURN: self.gives_up,
            "food": self.sniffs,
            "blood": self.sniffs,
        }
        if event.why == CHASE or (event.why in (RETURN, FLIGHT) and event.quarry is not None):
            self.announce(messages[event.why](), event)
        elif event.why == "food" and event.quarry is not None and not eats(event.person, event.quarry):
            self.announce(self.darts(), event)
        elif event.why not in (RETURN, "report"):
            self.audience.tell_all(self.audience.witnesses(event.person), messages.get(event.why, self.looks)(), event)

    @report
    def tell_what_is_heard_in_the_dark(self, event: WentEvent | HarmedEvent | SlippedEvent) -> None:
        one = event.target if isinstance(event, HarmedEvent) else event.actor
        if self.world[PURSUIT] and one[NPC] and not (one[SNEAKING] or one[FOLLOWS] or is_lit(one)):
            message = {WentEvent: self.footfall, HarmedEvent: self.yelp}.get(type(event), self.thud)
            seeing = self.audience.witnesses(one, event.entities())
            self.audience.tell_all((each for each in self.audience.present(one.place) if each not in seeing), message())

    @report
    def tell_the_far_side(self, event: OpenedEvent) -> None:
        if self.world[PURSUIT] and event.actor[NPC]:
            sides = (one for one in self.audience.on_both_sides(event.item) if one.place is not event.actor.place)
            self.audience.tell_all(sides, self.swings(), event)

    swings = Message("{item} [are] opened from the other side")
    footfall = Message("Something comes in, and moves about in the dark")
    yelp = Message("Something cries out in the dark")
    thud = Message("Something slips in the dark, and goes down hard")

    @report(order="late")
    def show_who_is_next_door(self, event: PeeredEvent) -> None:
        to = dict(open_ways(event.actor.place or event.actor)).get(event.direction) if self.world[PURSUIT] else None
        if to is not None and not is_murky(to):
            people = [one for one in people_in(to) if is_lit(one) and not (one[HIDDEN] or one[SNEAKING])]
            if people:
                self.tell(event.actor, self.next_door(people=people), event)
