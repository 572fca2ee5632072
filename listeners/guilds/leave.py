from ...engine.bus import Listener, Message, check, effect, report
from ...events.guilds.leave import LeaveEvent, LeftEvent


class Leave(Listener):
    @check("{actor} [are] not in a guild")
    def actor_has_a_guild(self, event: LeaveEvent) -> bool:
        return event.actor.guild is not None

    @effect
    def leave(self, event: LeaveEvent) -> None:
        actor, guild = event.actor, event.actor.guild
        assert guild is not None
        led = guild.leader is actor
        actor.guild = None
        self.post(LeftEvent(actor, guild, guild.leader if led else None))


class PlayerLeave(Listener):
    left = Message("{actor} [leave] {guild}")
    succeeded = Message("{successor} now [lead] {guild}")

    @report
    def confirm(self, event: LeftEvent) -> None:
        self.announce(self.left(), event)
        if event.successor is not None:
            self.announce(self.succeeded(), event)
