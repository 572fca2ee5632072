from ...engine.bus import Listener, Report, check, effect
from ...engine.systems.land.rights import PERMITS
from ...events.land.revoke import RevokedEvent, RevokeEvent


class Revoke(Listener):
    @check("{guest} [have] no such permit here", after="usual")
    def guest_has_the_permit(self, event: RevokeEvent) -> bool:
        return bool(_lost_rights(event))

    @effect
    def revoke(self, event: RevokeEvent) -> None:
        plot, guest, lost = event.plot, event.guest, _lost_rights(event)
        left = tuple(right for right in plot[PERMITS][guest] if right not in lost)
        plot[PERMITS] = {one: rights for one, rights in {**plot[PERMITS], guest: left}.items() if rights}
        self.post(RevokedEvent(event.actor, plot, guest, lost))


def _lost_rights(event: RevokeEvent) -> tuple[str, ...]:
    return tuple(right for right in event.plot[PERMITS].get(event.guest, ()) if event.to in (right, "all"))


class PlayerRevoke(Listener):
    revoked = Report(RevokedEvent, "{actor} [revoke] {guest:s} permit to {rights} at {plot}")
