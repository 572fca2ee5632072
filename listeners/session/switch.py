from ...engine.bus import Listener, Message, check, effect, report
from ...engine.world.perception import is_lit
from ...engine.world.traits import NPC
from ...engine.world.world import PLAYER
from ...events.places.look import LookedEvent
from ...events.session.switch import SwitchedEvent, SwitchEvent


class Switch(Listener):
    @check("You are already playing {character:name}")
    def character_is_another(self, event: SwitchEvent) -> bool:
        return event.character is not self.world[PLAYER]

    @check("{character} cannot be played")
    def character_is_playable(self, event: SwitchEvent) -> bool:
        return event.character.exists and not event.character[NPC]

    @effect
    def switch(self, event: SwitchEvent) -> None:
        self.world[PLAYER] = event.character
        self.post(SwitchedEvent(event.actor, event.character))


class PlayerSwitch(Listener):
    switched = Message("You are now {character:name}")

    @report
    def confirm(self, event: SwitchedEvent) -> None:
        self.tell(event.actor, self.switched(), event)
        with self.audience.through_the_eyes_of(event.character):
            self.post(LookedEvent(event.character, is_lit(event.character)))
