from ...engine.bus import DestroyedEvent, Listener, Report, effect, react
from ...engine.systems.land.rights import plots_held
from ...engine.world import Character
from ...engine.world.location import DAMAGED
from ...events.guilds.leave import LeftEvent
from ...events.land.deed import HandOverChore
from ...events.land.release import ReleasedEvent, ReleaseEvent, VacatedEvent


class Release(Listener):
    @effect
    def release(self, event: ReleaseEvent) -> None:
        self.delegate(HandOverChore(event.plot, None))
        self.post(ReleasedEvent(event.actor, event.plot))

    @react
    def release_the_plots_of_an_empty_guild(self, event: LeftEvent | DestroyedEvent) -> None:
        member = event.actor if isinstance(event, LeftEvent) else event.thing
        if not isinstance(member, Character):
            return
        guild = event.guild if isinstance(event, LeftEvent) else member.guild
        if guild is None or guild.members:
            return
        for plot in plots_held(self.world, guild):
            if not plot[DAMAGED]:
                self.delegate(HandOverChore(plot, None))
                self.post(VacatedEvent(member, plot, guild))


class PlayerRelease(Listener):
    released = Report(ReleasedEvent, "{actor} [release] {plot}")
    vacated = Report(VacatedEvent, "{guild} has no members left, so {plot} is released")
