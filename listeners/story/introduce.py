from ...engine.bus import Listener, Message, Verdict, check, effect, report
from ...engine.systems.story.frame import NAMELESS, RACE_IS_OPEN
from ...engine.world import Character
from ...engine.world.character import races
from ...engine.world.traits import ARTICLE
from ...engine.world.words import key_of
from ...events.story.introduce import IntroducedEvent, IntroduceEvent

_LONGEST_NAME = 30


class Introduce(Listener):
    bad_name = Message("A name has at most {most} characters, with a letter among them")
    no_name = Message('Your name comes first, as in "I am Brakka the {race}"')

    @check("{actor} [are] already {actor:name}")
    def actor_is_nameless(self, event: IntroduceEvent) -> bool:
        return event.actor[NAMELESS] or (event.actor[RACE_IS_OPEN] and event.name in ("", event.actor.name))

    @check()
    def name_is_usable(self, event: IntroduceEvent) -> Verdict:
        name = event.name
        if not name and event.race:
            return not event.actor[NAMELESS] or self.no_name()
        is_usable = len(name) <= _LONGEST_NAME and name.isprintable() and any(map(str.isalpha, name))
        return is_usable or self.bad_name(most=_LONGEST_NAME)

    @check("Someone in this story has that name already: choose another")
    def name_is_free(self, event: IntroduceEvent) -> bool:
        others = (one for one in self.world.characters.values() if one is not event.actor)
        return key_of(event.name) not in (key_of(one.name) for one in others)

    @check("There is no such race")
    def race_is_known(self, event: IntroduceEvent) -> bool:
        return event.race in ("", *races(self.world))

    @effect
    def introduce(self, event: IntroduceEvent) -> None:
        actor = event.actor
        actor[Character.name] = " ".join(event.name.split()) or actor.name
        actor[ARTICLE], actor[NAMELESS], actor[RACE_IS_OPEN] = "", False, not event.race
        if event.race:
            actor[Character.race] = event.race
        self.post(IntroducedEvent(actor))


class PlayerIntroduce(Listener):
    named = Message("{actor} [are] {actor:name}")
    introduced = Message("{actor} [are] {actor:name} the {actor.race}")

    @report
    def confirm(self, event: IntroducedEvent) -> None:
        self.announce(self.named() if event.actor[RACE_IS_OPEN] else self.introduced(), event)
