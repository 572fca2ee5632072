"""Informing, hushing up, and what is plain to see."""

import re
from typing import Any

from ...engine.bus import Listener, Message, Result, check, instead, react, report
from ...engine.systems.combat.fight import MEEK
from ...engine.systems.combat.health import BLOW
from ...engine.systems.crime.jail import CHALLENGED
from ...engine.systems.crime.law import BOUNTY, LAWFUL, is_wanted_by
from ...engine.systems.items.ownership import OWNER
from ...engine.systems.matter.contact import open_ways
from ...engine.systems.matter.fire import is_large
from ...engine.systems.minds.awareness import SNEAKING, WARY_UNTIL, is_muted, is_wary, onlookers, people_in
from ...engine.systems.minds.parties import is_able
from ...engine.systems.notice.errands import ERRAND, FARTHEST, PURSUIT, keeps_the_peace, reached_by
from ...engine.systems.notice.evidence import BLOODIED, CALLED, TRACES
from ...engine.systems.notice.losses import is_named_in
from ...engine.systems.space.sound import SOUND
from ...engine.systems.talk.facts import FACTS, LEARNT
from ...engine.systems.talk.influence import HONEST
from ...engine.systems.talk.topics import TOPICS
from ...engine.systems.trade.contents import worth_of
from ...engine.world import Character, Field
from ...engine.world.durations import HOUR
from ...engine.world.perception import beyond
from ...engine.world.traits import DEAD, HIDDEN, STOCKIST
from ...engine.world.words import fold
from ...events.combat.health import DiedEvent
from ...events.items.give import GivenEvent
from ...events.notice.errands import SendChore
from ...events.notice.evidence import DenounceEvent
from ...events.places.examine import ExaminedEvent
from ...events.places.go import ArrivedEvent
from ...events.space.sound import HearkenEvent
from ...events.talk.address import Address
from ...events.talk.ask import AskEvent
from ...events.talk.bribe import BribedEvent

_REPORT = "report"
_CAUSE: Field[str] = Field("died_of", "", on="characters")
# The share of a bounty that buys the silence of a witness.
_HUSH = 0.25


class Witnesses(Listener):
    goes = Message("{person} [hurry] off to see")
    suspects = Message("{person} [set] off to search {suspect}")
    hushed = Message("{witness} [agree] to have seen nothing")
    eyes = Message("{guard} [eye] the blood on {thing}, and will be watching")
    died = Message("{item:they} died of {cause}")
    beyond = Message("{actor} can make out {people:a} on the other side")

    def wants(self, kind: type[Any]) -> bool:
        return self.world[PURSUIT]

    @instead(order="last")
    def be_told_of_a_crime(self, event: AskEvent) -> Result | None:
        """Whoever is lawful goes to the nearest sign of one."""
        guard, words = event.person, set(re.findall(r"\w+", fold(event.topic)))
        if not (isinstance(guard, Character) and guard.place and guard[LAWFUL] and is_able(guard)):
            return None
        if guard[TOPICS] or all(words.isdisjoint(fact[CALLED]) for fact in self.world.section(FACTS.name)):
            return None
        in_earshot = reached_by("shout", guard.place, FARTHEST)
        near = (one for place in in_earshot for one in people_in(place))
        if suspect := next((one for one in near if one is not guard and is_named_in(one, event.topic)), None):
            if suspect.place is guard.place:
                return self.attempt(DenounceEvent(event.actor, suspect))
            self.announce(self.suspects(suspect=suspect), event)
            self.delegate(SendChore(guard, suspect.place or suspect, _REPORT, suspect))
            return Result("done")
        for direction, to in open_ways(guard.place):
            if direction in words and not (guard[MEEK] or guard[STOCKIST]):
                self.announce(self.goes(), event)
                self.delegate(SendChore(guard, to, _REPORT))
                return Result("done")
        for place, steps in in_earshot.items():
            if steps and any(one[TRACES] or (one[DEAD] and is_large(one)) for one in (place, *place.contents)):
                self.announce(self.goes(), event)
                self.delegate(SendChore(guard, place, _REPORT))
                return Result("done")
        return None

    @react(order="late")
    def follow_it_up(self, event: ArrivedEvent) -> None:
        errand = event.actor[ERRAND]
        suspect = errand.quarry if errand is not None and errand.why == _REPORT else None
        if isinstance(suspect, Character) and suspect.place is event.place:
            self.attempt(DenounceEvent(event.actor, suspect))

    @check("{person} can make only muffled sounds")
    def person_is_not_gagged(self, event: Address) -> bool:
        return not isinstance(event.person, Character) or not is_muted(event.person)

    @react
    def buy_silence(self, event: BribedEvent | GivenEvent) -> None:
        """The bounty goes too, if nobody else has heard."""
        actor = event.actor
        witness, worth = (event.person, event.gold) if isinstance(event, BribedEvent) else (event.recipient, 0)
        if not actor[BOUNTY] or witness[HONEST] or not is_wanted_by(witness, actor):
            return
        if isinstance(event, GivenEvent):
            owner = event.item[OWNER]
            worth = actor[BOUNTY] if owner is witness else worth_of(event.item) * (owner is None)
        if worth >= actor[BOUNTY] * (1 if keeps_the_peace(witness) else _HUSH):
            witness[LEARNT] = tuple(one for one in witness[LEARNT] if one.about is not actor)
            self.announce(self.hushed(witness=witness), event)
            if not any(one[LEARNT] and is_wanted_by(one, actor) for one in list(self.world.changed)):
                actor[BOUNTY], actor[CHALLENGED] = 0, None

    @react(order="late")
    def see_the_blood(self, event: ArrivedEvent) -> None:
        for player in self.audience.players_in(event.place):
            stained = [one for one in (player, *player.contents) if one.has(BLOODIED)]
            for guard in onlookers(player) if stained and not player[BOUNTY] else ():
                if keeps_the_peace(guard) and not is_wary(guard):
                    guard[WARY_UNTIL] = self.world.now + HOUR
                    self.tell(player, self.eyes(guard=guard, thing=stained[0]))

    @react
    def note_the_cause(self, event: DiedEvent) -> None:
        event.target[_CAUSE] = "" if event.cause == BLOW else event.cause

    @report(order="state")
    def show_the_cause(self, event: ExaminedEvent) -> None:
        if event.item[DEAD] and event.item[_CAUSE]:
            self.tell(event.actor, self.died(cause=event.item[_CAUSE]), event)

    @instead(order="last")
    def eavesdrop(self, event: HearkenEvent) -> Result | None:
        places = [] if event.item is None else beyond(event.item, event.actor.place)
        people = [one for to in places for one in people_in(to) if not (one[HIDDEN] or one[SNEAKING])]
        if not people or any(one[SOUND] for to in places for one in (to, *to.descendants())):
            return None
        self.tell(event.actor, self.beyond(people=people), event)
        return Result("done")
