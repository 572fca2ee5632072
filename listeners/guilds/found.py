from ...engine.bus import Listener, Message, Report, Result, Verdict, check, effect
from ...engine.world import Guild
from ...engine.world.words import key_of
from ...events.guilds.found import FoundedEvent, FoundEvent
from ...events.guilds.join import JoinEvent

_LONGEST_NAME = 40


class Found(Listener):
    bad_name = Message("A guild needs a name of at most {most} characters, with a letter in it")
    taken = Message("There is already a guild called {guild}")

    @check()
    def name_is_usable(self, event: FoundEvent) -> Verdict:
        name = event.name
        is_usable = len(name) <= _LONGEST_NAME and name.isprintable() and any(map(str.isalpha, name))
        return is_usable or self.bad_name(most=_LONGEST_NAME)

    @check()
    def name_is_free(self, event: FoundEvent) -> Verdict:
        namesakes = (guild for guild in self.world.guilds.values() if _bare(guild.name) == _bare(event.name))
        return next((self.taken(guild=guild) for guild in namesakes), True)

    @effect
    def found(self, event: FoundEvent) -> Result:
        guild = self.spawn(self.world.blank("guilds"), None)
        assert isinstance(guild, Guild)
        guild.name = " ".join(event.name.split())
        self.post(FoundedEvent(event.actor, guild))
        return self.attempt(JoinEvent(event.actor, guild))


def _bare(name: str) -> str:
    """The parser passes over "the", so it cannot be all that tells two guilds apart."""
    return key_of(name).removeprefix("the ")


class PlayerFound(Listener):
    founded = Report(FoundedEvent, "{actor} [found] {guild}")
