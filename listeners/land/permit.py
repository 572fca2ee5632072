from ...engine.bus import Listener, Report, check, effect
from ...engine.systems.land.rights import PERMITS, RIGHTS, is_at_home
from ...engine.world import Character
from ...events.land.permit import PermitEvent, PermittedEvent
from ...events.land.revoke import RevokeEvent


class Permit(Listener):
    @check("A permit is to enter, place, take or build")
    def right_is_known(self, event: PermitEvent | RevokeEvent) -> bool:
        return event.to in (*RIGHTS, "all")

    @check("Only a character can hold a permit")
    def guest_is_a_character(self, event: PermitEvent) -> bool:
        return isinstance(event.guest, Character) and event.guest.exists

    @check("{guest} [need] no permit here")
    def guest_needs_a_permit(self, event: PermitEvent) -> bool:
        return not is_at_home(event.guest, event.plot)

    @check("{guest} already [have] that permit")
    def permit_is_new(self, event: PermitEvent) -> bool:
        return bool(_new_rights(event))

    @effect
    def permit(self, event: PermitEvent) -> None:
        plot, guest, new = event.plot, event.guest, _new_rights(event)
        held = (*plot[PERMITS].get(guest, ()), *new)
        plot[PERMITS] = {**plot[PERMITS], guest: tuple(right for right in RIGHTS if right in held)}
        self.post(PermittedEvent(event.actor, plot, guest, new))


def _new_rights(event: PermitEvent) -> tuple[str, ...]:
    held = event.plot[PERMITS].get(event.guest, ())
    return tuple(right for right in RIGHTS if event.to in (right, "all") and right not in held)


class PlayerPermit(Listener):
    permitted = Report(PermittedEvent, "{actor} [permit] {guest} to {rights} at {plot}")
