from ...engine.bus import Listener, Message, check, effect, report
from ...engine.systems.minds.awareness import is_alert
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
        hearers = [one for one in present if is_alert(one) and (event.echo or one is not event.actor)]
        self.audience.tell_all(hearers, self.said() if event.person is None else self.said_to(), event)
