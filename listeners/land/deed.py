"""The checks and the change of owner that the verbs of land share."""

from ...engine.bus import Listener, Message, Verdict, check, effect
from ...engine.systems.guilds.standing import has_right
from ...engine.systems.land import title
from ...engine.systems.land.rights import BARRED, PERMITS, holder_of, is_at_home, owner_for, plot_of, steward_of
from ...engine.world import PlotOwner
from ...engine.world.location import DAMAGED
from ...events.land.claim import ChangedHandsEvent
from ...events.land.deed import HandOverChore, OwnerAction, PlotAction


class Deed(Listener):
    damaged = Message("The record of who owns {plot} is damaged, so nobody can claim, change or sell it")
    unowned = Message("Nobody owns {plot}")
    not_owner = Message("{actor} [do] not own {plot}")

    @check("This is not a plot of land that anyone can own", order="refusals")
    def actor_is_on_a_plot(self, event: PlotAction) -> bool:
        return plot_of(event.actor) is not None

    @check(order="refusals")
    def plot_is_undamaged(self, event: PlotAction) -> Verdict:
        return not event.plot[DAMAGED] or self.damaged(plot=event.plot)

    @check(after="plot")
    def actor_speaks_for_the_plot(self, event: OwnerAction) -> Verdict:
        plot = event.plot
        if not plot.owner.is_owned:
            return self.unowned(plot=plot)
        is_deputy = event.rank_right and is_at_home(event.actor, plot) and has_right(event.actor, event.rank_right)
        if is_deputy or steward_of(plot) is event.actor:
            return True
        return (
            title.Deed.not_leader(guild=holder_of(plot)) if is_at_home(event.actor, plot) else self.not_owner(plot=plot)
        )


class Conveyance(Listener):
    @effect
    def hand_over(self, chore: HandOverChore) -> None:
        plot, holder = chore.plot, chore.holder
        plot.owner = PlotOwner.NONE if holder is None else owner_for(holder)
        plot[PERMITS], plot[BARRED] = {}, False
        self.post(ChangedHandsEvent(plot))
