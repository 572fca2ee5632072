from ...engine.bus import Action, Listener, Report, check, effect, step
from ...engine.script.awaited import KINDRED, authored_rules, is_meant_for, is_needed
from ...engine.systems.minds.followers import FOLLOWS
from ...engine.systems.talk.topics import TOPICS
from ...engine.world import Character
from ...engine.world.traits import NPC
from ...events.items.give import GiveEvent, GivenEvent
from ...events.items.take import TakeEvent


class Give(Listener):
    @check("{recipient} cannot accept anything")
    def recipient_is_a_character(self, event: GiveEvent) -> bool:
        return isinstance(event.recipient, Character)

    @check("{actor} cannot give anything to {actor}")
    def recipient_is_someone_else(self, event: GiveEvent) -> bool:
        return event.recipient is not event.actor

    @check("{item} cannot be given to {item:themselves}")
    def recipient_is_not_the_gift(self, event: GiveEvent) -> bool:
        return event.recipient is not event.item and not event.recipient.is_within(event.item)

    @check("{recipient} [think] that {actor} had better keep {item} for now", order="late")
    def recipient_wants_what_the_story_needs(self, event: GiveEvent) -> bool:
        """It could not be had back. A rule for any gift at all shows that its author has thought of that."""
        person, item = event.recipient, event.item
        if not self.world[KINDRED] or not person[TOPICS] or not person[NPC] or person[FOLLOWS]:
            return True
        if is_meant_for(item, person) or not is_needed(item):
            return True
        return any(rule.if_ is None for rule in authored_rules(person, GiveEvent, GivenEvent))

    @step
    def get_it_ready(self, event: GiveEvent) -> Action | None:
        return TakeEvent.to_hand(event.actor, event.item)

    @check("{recipient} [have] no room for {item}")
    def recipient_has_room(self, event: GiveEvent) -> bool:
        return isinstance(event.recipient, Character) and event.recipient.has_room_for(event.item)

    @effect
    def give(self, event: GiveEvent) -> None:
        assert isinstance(event.recipient, Character)
        self.move(event.item, event.recipient)
        self.post(GivenEvent(event.actor, event.item, event.recipient))


class PlayerGive(Listener):
    given = Report(GivenEvent, "{actor} [give] {item} to {recipient}")
