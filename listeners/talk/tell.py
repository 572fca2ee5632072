from ...engine.bus import Listener, check, effect
from ...engine.systems.talk.facts import SECRET, Knowledge, as_news, is_new_to, knowledge
from ...engine.systems.talk.topics import is_rumour
from ...events.talk.facts import ShareEvent
from ...events.talk.regard import RegardEvent
from ...events.talk.tell import TellEvent


def _known(event: TellEvent) -> list[Knowledge]:
    return [one for one in knowledge(event.actor) if one.fact is event.fact]


class Tell(Listener):
    @check("{actor} [know] nothing of that")
    def actor_knows_it(self, event: TellEvent) -> bool:
        return bool(_known(event))

    @check("{person} already [know] of that")
    def it_is_new_to_the_person(self, event: TellEvent) -> bool:
        return any(is_new_to(event.person, one) for one in _known(event))

    @effect
    def pass_it_on(self, event: TellEvent) -> None:
        secrecy = event.fact[SECRET]
        for one in _known(event):
            # A secret is kept by whoever is told it; anything else is news.
            told = Knowledge(one.fact, one.about) if secrecy and not is_rumour(one) else as_news(one.fact, one.about)
            self.attempt(ShareEvent(event.hearer, told, event.actor))
        self.attempt(RegardEvent(event.hearer, secrecy, event.actor))
