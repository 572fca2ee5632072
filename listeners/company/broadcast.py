from collections.abc import Iterable

from ...engine.bus import Listener, Message, SpokenEvent, check, effect
from ...engine.systems.company.chat import listening_to
from ...engine.systems.company.parties import party_of
from ...engine.world import Character
from ...events.company.broadcast import BroadcastEvent, GsayEvent, PsayEvent


class Broadcast(Listener):
    only_for = "shared"

    said = Message('({channel}) {actor:name}: "{text}"')

    @check("{actor} [are] in no guild")
    def actor_has_a_guild(self, event: GsayEvent) -> bool:
        return event.actor.guild is not None

    @check("{actor} [are] in no party")
    def actor_has_a_party(self, event: PsayEvent) -> bool:
        return bool(party_of(event.actor))

    @effect
    def broadcast(self, event: BroadcastEvent) -> None:
        hearers = listening_to(event.actor, self._tuned_in(event))
        self.audience.tell_all(hearers, self.said(channel=event.channel), event)
        self.post(SpokenEvent(event.actor, event.channel, event.text, hearers))

    def _tuned_in(self, event: BroadcastEvent) -> Iterable[Character]:
        viewers, actor = self.audience.viewers, event.actor
        if isinstance(event, PsayEvent):
            return (one for one in party_of(actor) if one in viewers)
        return (one for one in viewers if one.guild is actor.guild) if isinstance(event, GsayEvent) else viewers
