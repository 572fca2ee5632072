from ...engine.bus import Listener, Message, check, effect
from ...engine.systems.company.chat import IGNORES
from ...engine.systems.story.players import MUTED
from ...events.company.broadcast import BroadcastEvent
from ...events.company.ignore import IgnoreEvent, UnignoreEvent
from ...events.company.page import PageEvent
from ...events.company.party import PartyEvent
from ...events.company.swap import SwapEvent
from ...events.items.give import GiveEvent
from ...events.talk.bribe import BribeEvent
from ...events.talk.emote import EmoteEvent
from ...events.talk.say import UtterEvent


class Ignore(Listener):
    only_for = "shared"

    ignored = Message("You will hear nothing more from {player:name}")
    heeded = Message("You will hear from {player:name} again")

    @check("That is you")
    def player_is_another(self, event: IgnoreEvent) -> bool:
        return event.player is not event.actor

    @effect
    def ignore(self, event: IgnoreEvent) -> None:
        actor, is_ending = event.actor, isinstance(event, UnignoreEvent)
        actor[IGNORES] = actor[IGNORES] - {event.player} if is_ending else actor[IGNORES] | {event.player}
        self.tell(actor, self.heeded() if is_ending else self.ignored(), event)

    @check("That player is not listening to you", order="early")
    def actor_is_not_ignored(self, event: GiveEvent | BribeEvent | PartyEvent | SwapEvent) -> bool:
        is_parting = isinstance(event, PartyEvent) and event.step == "kick"
        return is_parting or not any(event.actor in one[IGNORES] for one in event.entities())

    @check("You have been muted, so nobody hears", order="first")
    def actor_is_not_muted(self, event: UtterEvent | EmoteEvent | PageEvent | BroadcastEvent) -> bool:
        return not event.actor[MUTED]
