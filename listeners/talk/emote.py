from ...engine.bus import Listener, Message, effect, report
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
        self.announce(self.shown(gap="" if event.text.startswith(("'s ", ",")) else " "), event)
