from collections.abc import Iterator

from ...engine.bus import Listener, LoadedEvent, Message, Verdict, check, effect, react, report
from ...engine.systems.items.gold import pay
from ...engine.systems.land.costs import OVERDUE, TIMER, UPKEEP, payer_for
from ...engine.systems.land.rights import holder_of, steward_of
from ...engine.systems.land.safekeeping import KEPT_FOR
from ...engine.systems.land.structures import BUILDABLE
from ...engine.world import Character, Entity, Location
from ...engine.world.location import DAMAGED
from ...engine.world.traits import FIXED
from ...events.land.claim import ChangedHandsEvent
from ...events.land.deed import HandOverChore
from ...events.land.upkeep import LapsedEvent, UpkeepDueEvent, UpkeepEvent, UpkeepMissedEvent, UpkeepPaidEvent


class Upkeep(Listener):
    too_dear = Message("The upkeep is {gold} gold, and {actor} [have] {actor.gold}")

    @react
    def start_the_clocks(self, event: LoadedEvent) -> None:
        for plot in self.world.having(UPKEEP):
            if isinstance(plot, Location):
                self._keep_time(plot)

    @react
    def follow_the_owner(self, event: ChangedHandsEvent) -> None:
        self._keep_time(event.plot)

    def _keep_time(self, plot: Location) -> None:
        """A running clock is left alone, so that passing a plot to and fro wipes out no debt."""
        rent = plot[UPKEEP]
        if rent is None or plot[DAMAGED]:
            return
        if not plot.owner.is_owned:
            plot[OVERDUE] = False
            self.world.cancel(plot, TIMER)
        elif self.world.due(plot, TIMER) is None:
            self.world.schedule(plot, TIMER, rent.every, UpkeepDueEvent(plot))

    @react
    def collect(self, event: UpkeepDueEvent) -> None:
        plot, rent = event.plot, event.plot[UPKEEP]
        if rent is None or plot[DAMAGED] or not plot.owner.is_owned:
            return
        if (payer := payer_for(rent.gold, holder_of(plot), steward_of(plot))) is not None:
            self._pay(plot, payer)
        elif plot[OVERDUE]:
            self._lapse(plot)
        else:
            plot[OVERDUE] = True
            self.world.schedule(plot, TIMER, rent.grace, event)
            self.post(UpkeepMissedEvent(plot, rent.gold, rent.grace))

    @check("No upkeep is overdue here")
    def upkeep_is_overdue(self, event: UpkeepEvent) -> bool:
        return event.plot[OVERDUE] and event.plot[UPKEEP] is not None

    @check()
    def upkeep_can_be_paid(self, event: UpkeepEvent) -> Verdict:
        rent = event.plot[UPKEEP]
        return rent is None or event.actor.gold >= rent.gold or self.too_dear(gold=rent.gold)

    @effect
    def pay(self, event: UpkeepEvent) -> None:
        self._pay(event.plot, event.actor)

    def _pay(self, plot: Location, payer: Entity) -> None:
        rent = plot[UPKEEP]
        assert rent is not None
        pay(rent.gold, payer, None)
        plot[OVERDUE] = False
        self.world.schedule(plot, TIMER, rent.every, UpkeepDueEvent(plot))
        self.post(UpkeepPaidEvent(plot, payer, rent.gold))

    def _lapse(self, plot: Location) -> None:
        holder, steward = holder_of(plot), steward_of(plot)
        kept = tuple(_belongings(plot)) if holder is not None else ()
        for thing in kept:
            for occupant in [inner for inner in thing.descendants() if isinstance(inner, Character)]:
                self.move(occupant, thing.place or plot)
            self.move(thing, self.world.root)
            thing[KEPT_FOR] = holder
        self.delegate(HandOverChore(plot, None))
        self.post(LapsedEvent(plot, steward, kept))


def _belongings(holder: Entity) -> Iterator[Entity]:
    """What can be carried or was built, down through the rooms and fittings that came with the land."""
    for thing in holder.contents:
        if isinstance(thing, Character) or (isinstance(thing, Location) and thing.owner.is_owned):
            continue
        if isinstance(thing, Location) or (thing[FIXED] and (not thing[BUILDABLE] or thing.home is holder)):
            yield from _belongings(thing)
        else:
            yield thing


class PlayerUpkeep(Listener):
    paid = Message("{payer} [pay] {gold} gold in upkeep for {plot}")
    missed = Message(
        "The upkeep of {gold} gold for {plot} is overdue. The plot lapses in {grace:time} unless it is paid"
    )
    lapsed = Message("The upkeep for {plot} was not paid, and the plot has lapsed")
    kept = Message('What stood there is kept for you: {kept:a}. Type "reclaim" to get it back')

    @report
    def confirm(self, event: UpkeepPaidEvent) -> None:
        for viewer in dict.fromkeys((event.payer, steward_of(event.plot))):
            self.tell(viewer, self.paid(), event)

    @report
    def give_notice(self, event: UpkeepMissedEvent) -> None:
        steward = steward_of(event.plot)
        self.tell(steward, self.missed(), event)
        # So that a long wait cannot sleep through the grace.
        if steward is not None:
            self.pace.interrupt(steward)

    @report
    def tell_of_lapse(self, event: LapsedEvent) -> None:
        self.tell(event.actor, self.lapsed(), event)
        if event.kept:
            self.tell(event.actor, self.kept(), event)
