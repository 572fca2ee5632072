from ...engine.bus import Listener, Message, Report, Verdict, check, effect
from ...engine.world import Character
from ...engine.world.character import races
from ...engine.world.traits import ARTICLE
from ...engine.world.words import key_of
from ...events.story.introduce import NAMELESS, IntroducedEvent, IntroduceEvent

_LONGEST_NAME = 30


class Introduce(Listener):
    bad_name = Message("A name has at most {most} characters, with a letter among them")

    @check("{actor} already [have] a name: {actor:name}")
    def actor_is_nameless(self, event: IntroduceEvent) -> bool:
        return event.actor[NAMELESS]

    @check()
    def name_is_usable(self, event: IntroduceEvent) -> Verdict:
        name = event.name
        is_usable = len(name) <= _LONGEST_NAME and name.isprintable() and any(map(str.isalpha, name))
        return is_usable or self.bad_name(most=_LONGEST_NAME)

    @check("Someone in this story has that name already: choose another")
    def name_is_free(self, event: IntroduceEvent) -> bool:
        others = (one for one in self.world.characters.values() if one is not event.actor)
        return key_of(event.name) not in (key_of(one.name) for one in others)

    @check("There is no such race")
    def race_is_known(self, event: IntroduceEvent) -> bool:
        return event.race in races(self.world)

    @effect
    def introduce(self, event: IntroduceEvent) -> None:
        actor = event.actor
        actor[Character.name], actor[Character.race] = " ".join(event.name.split()), event.race
        actor[ARTICLE], actor[NAMELESS] = "", False
        self.post(IntroducedEvent(actor))


class PlayerIntroduce(Listener):
    introduced = Report(IntroducedEvent, "{actor} [are] {actor:name} the {actor.race}")
