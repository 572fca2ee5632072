from ...engine.bus import Listener, Message, effect, report
from ...engine.systems.company.chat import listening_to
from ...events.talk.emote import EmotedEvent, EmoteEvent


class Emote(Listener):
    @effect
    def emote(self, event: EmoteEvent) -> None:
        self.post(EmotedEvent(event.actor, event.text))


class PlayerEmote(Listener):
    # The mark keeps a player's words from passing for the game's.
    shown = Message("* {actor:name}{gap}{text}")

    @report
    def show(self, event: EmotedEvent) -> None:
        viewers = listening_to(event.actor, self.audience.witnesses(event.actor, [event.actor], is_loud=True))
        self.audience.tell_all(viewers, self.shown(gap="" if event.text.startswith(("'s ", ",")) else " "), event)
