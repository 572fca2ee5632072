from ...engine.bus import Listener, Message, effect, report
from ...engine.systems.guilds.standing import standing
from ...events.guilds.guilds import GuildsEvent, GuildsShownEvent


class Guilds(Listener):
    @effect
    def review(self, event: GuildsEvent) -> None:
        self.post(GuildsShownEvent(event.actor))


class PlayerGuilds(Listener):
    none = Message('There are no guilds. Type "found" and a name to start one')
    empty = Message("{guild}: no members")
    led = Message("{guild}: {count} [members|member], led by {leader}")
    regarded = Message("{line}; your standing is {standing}")

    @report
    def show(self, event: GuildsShownEvent) -> None:
        if not self.world.guilds:
            self.tell(event.actor, self.none())
        for guild in sorted(self.world.guilds.values()):
            count, regard = len(guild.members), standing(event.actor, guild)
            line = self.led(guild=guild, count=count, leader=guild.leader) if count else self.empty(guild=guild)
            self.tell(event.actor, self.regarded(line=line, standing=regard) if regard else line)
