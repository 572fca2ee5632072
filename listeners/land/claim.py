from ...engine.bus import Listener, Message, Verdict, check, effect, report
from ...engine.systems.items.gold import pay
from ...engine.systems.land.costs import PRICE, payer_for
from ...engine.systems.land.rights import may, plots_around
from ...engine.systems.land.title import Deed, housing_allows
from ...engine.world import Entity
from ...events.land.claim import ClaimedEvent, ClaimEvent
from ...events.land.deed import HandOverChore


class Claim(Listener):
    owned = Message("{plot} is already owned")
    enclosed = Message("{plot} lies within {outer}, where {actor} [have] no permit to build")
    too_dear = Message("{plot} costs {price} gold, and {actor} [have] {actor.gold}")

    @check()
    def plot_is_unowned(self, event: ClaimEvent) -> Verdict:
        return not event.plot.owner.is_owned or self.owned(plot=event.plot)

    @check()
    def land_around_is_open(self, event: ClaimEvent) -> Verdict:
        outer = next((plot for plot in plots_around(event.plot) if plot.owner.is_owned), None)
        return outer is None or may(event.actor, "build", outer) or self.enclosed(plot=event.plot, outer=outer)

    @check("{actor} [are] not in a guild")
    def actor_has_a_guild(self, event: ClaimEvent) -> bool:
        return not event.for_guild or event.actor.guild is not None

    @check()
    def actor_leads_the_guild(self, event: ClaimEvent) -> Verdict:
        guild = event.actor.guild if event.for_guild else None
        return guild is None or guild.leader is event.actor or Deed.not_leader(guild=guild)

    @check()
    def housing_mode_allows_it(self, event: ClaimEvent) -> Verdict:
        return housing_allows(_claimant(event))

    @check()
    def price_can_be_paid(self, event: ClaimEvent) -> Verdict:
        return _payer(event) is not None or self.too_dear(plot=event.plot, price=event.plot[PRICE])

    @effect
    def claim(self, event: ClaimEvent) -> None:
        plot, payer = event.plot, _payer(event) or event.actor
        pay(plot[PRICE], payer, None)
        self.delegate(HandOverChore(plot, _claimant(event)))
        self.post(ClaimedEvent(event.actor, plot, _claimant(event), plot[PRICE]))


def _claimant(event: ClaimEvent) -> Entity:
    return (event.for_guild and event.actor.guild) or event.actor


def _payer(event: ClaimEvent) -> Entity | None:
    return payer_for(event.plot[PRICE], _claimant(event), event.actor)


class PlayerClaim(Listener):
    claimed = Message("{actor} [claim] {plot}")
    claimed_for = Message("{actor} [claim] {plot} for {holder}")
    paid = Message("{claim}, at a price of {price} gold")

    @report
    def confirm(self, event: ClaimedEvent) -> None:
        claim = self.claimed() if event.holder is event.actor else self.claimed_for()
        self.announce(self.paid(claim=claim) if event.price else claim, event)
