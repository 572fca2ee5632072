from ...engine.bus import Listener, Report, Result, check, effect
from ...engine.systems.guilds.standing import ADMITS, standing
from ...events.guilds.join import JoinedEvent, JoinEvent
from ...events.guilds.leave import LeaveEvent


class Join(Listener):
    @check("There is no such guild")
    def guild_exists(self, event: JoinEvent) -> bool:
        return event.guild.section == "guilds" and event.guild.exists

    @check("{actor} already [belong] to {guild}")
    def guild_is_another(self, event: JoinEvent) -> bool:
        return event.actor.guild is not event.guild

    @check("{guild} will not have anyone in such poor standing")
    def standing_is_good(self, event: JoinEvent) -> bool:
        return standing(event.actor, event.guild) >= 0

    @check("{actor} [do] not meet the terms for joining {guild}")
    def guild_admits_the_actor(self, event: JoinEvent) -> bool:
        terms = event.guild[ADMITS]
        return terms is None or terms.holds({"self": event.guild, "actor": event.actor})

    @effect
    def join(self, event: JoinEvent) -> Result | None:
        # Leaving is an attempt of its own, so that a guild's rule against it cannot be dodged by joining another.
        if event.actor.guild is not None and (left := self.attempt(LeaveEvent(event.actor))).refused:
            return left
        if event.actor.guild is None:
            event.actor.guild = event.guild
            self.post(JoinedEvent(event.actor, event.guild))
        return None


class PlayerJoin(Listener):
    joined = Report(JoinedEvent, "{actor} [join] {guild}")
