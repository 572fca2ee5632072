"""What people take note of, so that their words can follow events."""

from ...engine.bus import Action, DestroyedEvent, Listener, MovedEvent, react
from ...engine.narration.english import noun
from ...engine.script.rules import RULES
from ...engine.systems.minds.awareness import company_of, is_alert, onlookers
from ...engine.systems.notice.losses import OFFERED, SEEN_TO
from ...engine.systems.talk.facts import FACTS, as_news
from ...engine.systems.talk.small_talk import DEATH, LOSS, SMALL_TALK
from ...engine.systems.talk.topics import (
    GREETING,
    HEARSAY,
    TOPICS,
    can_talk,
)
from ...engine.world import Character, Entity
from ...engine.world.perception import can_see
from ...engine.world.traits import FIXED, NPC
from ...events.combat.health import DiedEvent
from ...events.crime.steal import StolenEvent
from ...events.items.give import GiveEvent
from ...events.story.ending import ScoredEvent
from ...events.talk.facts import ShareEvent


class Tidings(Listener):
    """Whoever sees a death or a theft knows of it, and gossip does the rest."""

    @react
    def note_a_death(self, event: DiedEvent) -> None:
        dead = event.target
        if self.world[SMALL_TALK] and (can_talk(dead) or noun(dead).is_proper or dead[HEARSAY]):
            self._inform([one for one in company_of(dead) if is_alert(one) and can_see(one, dead)], DEATH, dead)

    @react
    def note_a_theft(self, event: StolenEvent) -> None:
        if self.world[SMALL_TALK]:
            self._inform(onlookers(event.actor), LOSS, event.item)

    @react
    def note_a_gift(self, event: MovedEvent | DestroyedEvent) -> None:
        """A rule that takes the gift may do so in place of the giving."""
        gift = self.latest(GiveEvent, item=event.thing) if self.world[SMALL_TALK] else None
        if gift is not None and gift.recipient[NPC] and (gift.recipient[TOPICS] or gift.recipient[GREETING]):
            gift.recipient[OFFERED] |= {gift.item.definition.entity}

    @react
    def note_a_feat(self, event: ScoredEvent) -> None:
        """A fixture that scores but once is done with."""
        deed = self.latest(Action, actor=self.world.cause) if self.world[SMALL_TALK] and event.points > 0 else None
        for thing in (one for one in deed.things() if one[FIXED]) if deed else ():
            thing[SEEN_TO] = sum("score" in str(rule.source) for rule in thing[RULES]) == 1

    def _inform(self, people: list[Character], name: str, about: Entity) -> None:
        fact = self.world.named(FACTS.name, name)
        for one in people:
            if fact is not None and one[NPC] and can_talk(one):
                self.attempt(ShareEvent(one, as_news(fact, about)))
