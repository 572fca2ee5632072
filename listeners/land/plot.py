from collections.abc import Iterator

from ...engine.bus import Listener, Message, Phrase, check, effect, report
from ...engine.systems.land.costs import OVERDUE, PRICE, TIMER, UPKEEP
from ...engine.systems.land.rights import BARRED, PERMITS, plot_of, plots_held
from ...engine.systems.land.title import holder_in_words
from ...engine.world import Character, Location
from ...engine.world.location import DAMAGED
from ...events.land.plot import PlotEvent, PlotShownEvent
from ...events.places.look import LookedEvent


class Plot(Listener):
    @check("This is not a plot of land, and {actor} [hold] none elsewhere")
    def there_is_a_plot_to_show(self, event: PlotEvent) -> bool:
        return bool(_plots(event.actor))

    @effect
    def review(self, event: PlotEvent) -> None:
        for plot in _plots(event.actor):
            self.post(PlotShownEvent(event.actor, plot))


def _plots(actor: Character) -> list[Location]:
    if (here := plot_of(actor)) is not None:
        return [here]
    return [plot for holder in (actor, actor.guild) if holder is not None for plot in plots_held(actor.world, holder)]


class PlayerPlot(Listener):
    damaged = Message("The record of who owns {plot} is damaged")
    free = Message("{plot} is an unclaimed plot")
    for_sale = Message("{plot} is an unclaimed plot, priced at {price} gold")
    owned = Message("{plot} belongs to {holder}")
    upkeep = Message("Upkeep: {rent.gold} gold for each {rent.every:time}")
    next_due = Message("The next payment is due in {left:time}")
    overdue = Message("The upkeep is overdue, and the plot lapses in {left:time}")
    barred = Message("Entry is barred")
    permit = Message("{guest} may {rights}")

    @report(order="state")
    def mention(self, event: LookedEvent) -> None:
        if event.lit and (plot := plot_of(event.actor)) is not None:
            self.tell(event.actor, self._title(plot))

    @report
    def show(self, event: PlotShownEvent) -> None:
        for line in (self._title(event.plot), *self._terms(event.plot)):
            self.tell(event.actor, line)

    def _title(self, plot: Location) -> Phrase:
        if plot[DAMAGED]:
            return self.damaged(plot=plot)
        if plot.owner.is_owned:
            return self.owned(plot=plot, holder=holder_in_words(plot))
        return (self.for_sale if plot[PRICE] else self.free)(plot=plot, price=plot[PRICE])

    def _terms(self, plot: Location) -> Iterator[Phrase]:
        if (rent := plot[UPKEEP]) is not None:
            yield self.upkeep(rent=rent)
        if (due := self.world.due(plot, TIMER)) is not None:
            yield (self.overdue if plot[OVERDUE] else self.next_due)(left=due - self.world.now)
        if plot[BARRED]:
            yield self.barred()
        yield from (self.permit(guest=guest, rights=rights) for guest, rights in plot[PERMITS].items() if guest.exists)
