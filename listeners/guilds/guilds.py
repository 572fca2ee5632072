from collections.abc import Iterator

from ...engine.bus import Listener, Message, Phrase, effect, report
from ...engine.systems.guilds.halls import halls_of
from ...engine.systems.guilds.standing import RIGHTS, STANDING_FOR, has_right, next_rank, rivals_of, standing
from ...engine.world import Character, Guild
from ...engine.world.traits import GOLD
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
    rivals = Message("- Rivals: {guilds}")
    treasury = Message("- Treasury: {gold} gold")
    treasury_at = Message("- Treasury: {gold} gold, at {halls:or}")
    rights = Message("- You may {rights}")
    ahead = Message("- {title} takes a standing of {needed}, earned by {ways}")
    gifts = Message("deposits")
    victories = Message("victories")
    errands = Message("its members' quests")
    favours = Message("service")

    @report
    def show(self, event: GuildsShownEvent) -> None:
        if not self.world.guilds:
            self.tell(event.actor, self.none())
        for guild in sorted(self.world.guilds.values()):
            count, regard = len(guild.members), standing(event.actor, guild)
            line = self.led(guild=guild, count=count, leader=guild.leader) if count else self.empty(guild=guild)
            self.tell(event.actor, self.regarded(line=line, standing=regard) if regard else line)
            for fact in self._facts(event.actor, guild):
                self.tell(event.actor, fact)

    def _facts(self, actor: Character, guild: Guild) -> Iterator[Phrase]:
        if rivals := rivals_of(guild):
            yield self.rivals(guilds=rivals)
        if guild is not actor.guild or not (deeds := self.world[STANDING_FOR]):
            return
        halls = halls_of(guild)
        yield (self.treasury_at if halls else self.treasury)(gold=guild[GOLD], halls=halls)
        if rights := [right for right in RIGHTS if has_right(actor, right)]:
            yield self.rights(rights=rights)
        if (rank := next_rank(actor)) is not None:
            ways = {"100 gold": self.gifts, "victory": self.victories, "quest": self.errands}
            earners = [way() for deed, way in ways.items() if deeds.get(deed, 0) > 0]
            yield self.ahead(title=rank.title, needed=rank.standing, ways=earners or [self.favours()])
