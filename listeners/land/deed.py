"""The checks and the change of owner that the verbs of land share."""

from ...engine.bus import Listener, Message, Verdict, check
from ...engine.systems.land.rights import BARRED, PERMITS, holder_of, is_at_home, owner_for, plot_of, steward_of
from ...engine.world import Entity, Guild, Location, PlotOwner
from ...engine.world.location import DAMAGED, HOUSING
from ...engine.world.traits import GOLD
from ...events.land.claim import ChangedHandsEvent
from ...events.land.deed import OwnerAction, PlotAction


class Deed(Listener):
    damaged = Message("The record of who owns {plot} is damaged, so nobody can claim, change or sell it")
    unowned = Message("Nobody owns {plot}")
    not_leader = Message("Only the leader of {guild} can do that")
    not_owner = Message("{actor} [do] not own {plot}")
    no_guild_land = Message("Guilds cannot own land in this world")
    no_private_land = Message("Characters cannot own land in this world")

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
        if steward_of(plot) is event.actor:
            return True
        return self.not_leader(guild=holder_of(plot)) if is_at_home(event.actor, plot) else self.not_owner(plot=plot)


def housing_allows(holder: Entity) -> Verdict:
    if owner_for(holder).is_allowed_by(holder.world[HOUSING]):
        return True
    return Deed.no_guild_land() if isinstance(holder, Guild) else Deed.no_private_land()


def hand_over(listener: Listener, plot: Location, holder: Entity | None) -> None:
    """The last owner's permits and bar end with its title."""
    plot.owner = PlotOwner.NONE if holder is None else owner_for(holder)
    plot[PERMITS], plot[BARRED] = {}, False
    listener.post(ChangedHandsEvent(plot))


def payer_for(gold: int, *purses: Entity | None) -> Entity | None:
    """The first of these that can pay it all."""
    return next((purse for purse in purses if purse is not None and purse[GOLD] >= gold), None)
