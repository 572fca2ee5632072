from ...engine.bus import Listener, Message, SpokenEvent, check, effect, report
from ...engine.systems.company.chat import listening_to
from ...engine.systems.minds.awareness import is_alert
from ...engine.systems.story.players import MEMBER
from ...events.talk.emote import EmoteEvent
from ...events.talk.say import UtteredEvent, UtterEvent


class Say(Listener):
    @check("{actor} [are] in no state for that")
    def actor_is_alert(self, event: UtterEvent | EmoteEvent) -> bool:
        return is_alert(event.actor)

    @effect
    def utter(self, event: UtterEvent) -> None:
        self.post(UtteredEvent(event.actor, event.text, event.person, event.echo))


class PlayerSay(Listener):
    said = Message('{actor} [say], "{text}"')
    said_to = Message('{actor} [say] to {person}, "{text}"')

    @report
    def tell_hearers(self, event: UtteredEvent) -> None:
        """It takes no light to hear."""
        present = self.audience.present(event.actor.place)
        hearers = listening_to(event.actor, filter(is_alert, present))
        shown = (one for one in hearers if event.echo or one is not event.actor)
        self.audience.tell_all(shown, self.said() if event.person is None else self.said_to(), event)
        if event.actor[MEMBER]:
            self.post(SpokenEvent(event.actor, "say", event.text, hearers))
