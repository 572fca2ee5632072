"""What people find, and whom they suspect. They go by what they see, and so can be misled."""

from collections.abc import Iterable
from typing import Any

from ...engine.bus import Listener, Message, check, effect, react, report
from ...engine.systems.combat.health import is_alive
from ...engine.systems.crime.law import BOUNTY, LAWFUL, MASKED, MURDER, THEFT
from ...engine.systems.items.carrying import carrier_of
from ...engine.systems.items.ownership import OWNER, THIEF, speaks_for
from ...engine.systems.matter.fire import is_large
from ...engine.systems.minds.awareness import (
    MUTES,
    WARY_UNTIL,
    company_of,
    is_murky,
    keeping_asleep,
    notices,
    people_in,
)
from ...engine.systems.minds.followers import FOLLOWS
from ...engine.systems.minds.parties import is_able
from ...engine.systems.notice.errands import has_a_part, keeps_the_peace, reached_by
from ...engine.systems.notice.evidence import (
    BLOODIED,
    CASES,
    GLANCE,
    LOOK_ROUND,
    SIGN,
    TRACES,
    Trace,
    crimes_leave_signs,
    has_heard_of,
    is_indoors_and_kept,
)
from ...engine.systems.physics.ties import BOND
from ...engine.systems.space.sound import can_hear
from ...engine.systems.stats.afflictions import AFFLICTIONS
from ...engine.systems.talk.facts import FACTS, LEARNT, as_news
from ...engine.systems.talk.regard import LIKING
from ...engine.systems.talk.topics import can_talk
from ...engine.systems.trade.worth import value_of
from ...engine.world import Character, Entity, those_with
from ...engine.world.durations import HOUR
from ...engine.world.perception import can_see, is_lit, visible
from ...engine.world.traits import BURNING, DEAD, NPC
from ...events.crime.crime import CrimeEvent
from ...events.items.open import OpenedEvent
from ...events.magic.afflict import CuredEvent, CureEvent
from ...events.minds.wake import StartleChore, WokeEvent
from ...events.notice.errands import StirChore
from ...events.notice.evidence import (
    DenounceEvent,
    LookRoundEvent,
    SuspectedEvent,
    TraceFoundEvent,
)
from ...events.physics.force import HeavedEvent
from ...events.physics.ties import UnlashEvent
from ...events.places.go import ArrivedEvent
from ...events.space.search import DiscoveredEvent
from ...events.talk.facts import ShareEvent
from ...events.talk.regard import RegardEvent

# How long being there is suspicious.
_FRESH_FOR = 2 * HOUR


def _carcasses(one: Entity) -> list[Entity]:
    """Itself if it is dead, and the dead that it carries, which no pocket hides."""
    return those_with(DEAD, (one, *one.contents))


class Evidence(Listener):
    def wants(self, kind: type[Any]) -> bool:
        return crimes_leave_signs(self.world)

    @react(order="late")
    def bring_a_body(self, event: HeavedEvent | DiscoveredEvent | OpenedEvent) -> None:
        body = event.entities()[1]
        if _carcasses(body) and (place := body.place) is not None:
            self.world[CASES] += 1
            self.soon(place, LOOK_ROUND, LookRoundEvent(place), 1)

    @react(before="gossip")
    def look_about(self, event: ArrivedEvent | WokeEvent | CuredEvent | DiscoveredEvent | LookRoundEvent) -> None:
        one = event.entities()[0]
        if (place := one.place) is None or not (self.world[CASES] or (isinstance(event, ArrivedEvent) and one[NPC])):
            return
        finders = [
            each for each in people_in(place) if each[LAWFUL] and is_able(each) and not self.audience.is_played(each)
        ]
        for finder in sorted(finders, key=lambda each: not keeps_the_peace(each)):
            if is_lit(finder) and (finder is one or not isinstance(event, ArrivedEvent) or _carcasses(one)):
                self._find(finder, place)
            for other in company_of(finder) if self.world[CASES] else ():
                self._inspect(finder, other)
        if isinstance(event, LookRoundEvent) and finders and is_murky(place):
            self.soon(place, LOOK_ROUND, event, GLANCE // 2)

    def _find(self, finder: Character, place: Entity) -> None:
        murder = self.world.named(FACTS.name, MURDER)
        borne = (body for one in company_of(finder) if notices(finder, one) for body in _carcasses(one))
        for keeper in dict.fromkeys((place, *visible(finder), *borne)):
            for trace in keeper[TRACES]:
                is_missed = speaks_for(finder, trace.victim) or (
                    finder.home is place and trace.thing.home is not trace.victim
                )
                if finder[FOLLOWS] is not None and trace.victim is None:
                    continue
                if trace.thing[BURNING] or not (
                    is_murky(place) or (trace.offence.definition.key == THEFT and not is_missed)
                ):
                    keeper[TRACES] = tuple(one for one in keeper[TRACES] if one is not trace)
                    self._make_out(finder, trace)
            is_a_body = keeper[DEAD] and (keeper[LAWFUL] or (keeper.section == "things" and is_large(keeper)))
            # One that a pack put there is no news to those who live with it.
            is_placed = is_a_body and DEAD.key not in keeper.own and not (keeper.home is finder.home is place)
            if is_placed and murder and not has_heard_of(finder, murder, keeper):
                is_moved = keeper.home is not keeper.parent
                self._make_out(finder, Trace(murder, keeper, None, self.world.now if is_moved else -_FRESH_FOR - 1))

    def _make_out(self, finder: Character, trace: Trace) -> None:
        offence, thing, sign = trace.offence, trace.thing, trace.offence[SIGN]
        is_theft = offence.definition.key == THEFT
        if sign is None or (is_theft and thing.parent is thing.home):
            return
        if is_theft and thing[THIEF] is None:
            if trace.victim is finder and thing.exists and thing[OWNER] is None and not can_see(finder, thing):
                self.announce(self.misses(thing=thing), TraceFoundEvent(finder, thing, offence))
                self.attempt(ShareEvent(finder, as_news(sign, thing)))
            return
        if has_heard_of(finder, offence, thing):
            return
        self.post(TraceFoundEvent(finder, thing, offence))
        place = finder.place or finder
        for to in reached_by("shout", place, 2):
            for one in people_in(to):
                if one[LAWFUL] and (one is finder or keeps_the_peace(one)):
                    self.attempt(ShareEvent(one, as_news(sign, thing)))
        self.delegate(StirChore("fight", place, 2))
        present = [one for one in company_of(finder) if notices(finder, one) and can_talk(one)]
        if any(self._search(finder, one, offence, thing) for one in present) or is_theft:
            return
        # What was nobody's is only talked of, unless it is alight, dead or under a roof.
        is_grave = offence.definition.key == MURDER or thing[BURNING] or thing[DEAD] or is_indoors_and_kept(place)
        if trace.victim is None and not is_grave:
            return
        seen = (suspect for suspect, witness in trace.seen if is_alive(witness) and is_alive(suspect))
        present = present if self.world.now - trace.when <= _FRESH_FOR else []
        strangers = (one for one in present if not (one[LAWFUL] or has_a_part(one) or one[FOLLOWS]))
        if (suspect := next(strangers, None)) is not None:
            self._blame(finder, suspect, offence, "there", thing)
        elif (suspect := next(seen, None)) is not None:
            self._blame(finder, suspect, offence, "seen", thing)

    misses = Message("{actor} [look] about for {thing}, and [frown] to find {thing:them} gone")

    def _inspect(self, inspector: Character, other: Character) -> None:
        """Whoever has heard of a crime knows its goods and blood, unless they are packed away or it seeks a mask."""
        is_misled = any(known.fact.definition.key == MASKED for known in inspector[LEARNT])
        if is_misled or not notices(inspector, other):
            return
        for known in [one for one in inspector[LEARNT] if one.about is not None and one.fresh_until > self.world.now]:
            offence = next((one for one in self.world.section(FACTS.name) if one[SIGN] is known.fact), None)
            goods = known.about
            if (
                offence is not None
                and goods is not None
                and (keeps_the_peace(inspector) or speaks_for(inspector, goods[OWNER]))
            ):
                self._search(inspector, other, offence, goods, other.contents)

    def _search(
        self,
        searcher: Character,
        suspect: Character,
        offence: Entity,
        goods: Entity | None,
        things: Iterable[Entity] = (),
    ) -> bool:
        things = list(things or suspect.descendants())
        if offence.definition.key == MURDER:
            stained = [one for one in (*things, suspect) if one.has(BLOODIED)]
            for one in stained:
                one.tag(BLOODIED, False)
            if stained:
                self._blame(searcher, suspect, offence, "blood", stained[0])
            return bool(stained)
        loot = [one for one in things if one[THIEF] and goods in (None, one) and not speaks_for(suspect, one[OWNER])]
        for one in loot:
            self._blame(searcher, suspect, offence, "goods", one)
            one[THIEF] = None
            home = one.home
            self.move(one, home if home is not None and home.exists and home.place is searcher.place else searcher)
        return bool(loot)

    def _blame(self, accuser: Character, suspect: Character, offence: Entity, why: str, thing: Entity) -> None:
        self.delegate(StartleChore(suspect))
        self.post(SuspectedEvent(accuser, suspect, why, thing))
        if (
            not any(known.fact is offence and known.about is suspect for known in accuser[LEARNT])
            or not suspect[BOUNTY]
        ):
            self.attempt(CrimeEvent(suspect, offence, accuser, value_of(thing) * (why == "goods"), caught=True))

    @react(order="late")
    def come_to_the_rescue(self, event: ArrivedEvent) -> None:
        """Whoever lawful finds another tied up or laid out sees to it, and is on guard."""
        finder = event.actor
        if not (finder[LAWFUL] and finder[NPC] and is_able(finder)) or finder[FOLLOWS]:
            return
        for one in company_of(finder):
            ailments = keeping_asleep(one)
            if one[LAWFUL] and not one[BOUNTY] and (one[BOND] or ailments) and can_see(finder, one) and is_lit(finder):
                finder[WARY_UNTIL] = self.world.now + HOUR
                self.announce(self.rescues(one=one), event)
                gags = those_with(MUTES, one[AFFLICTIONS])
                self.attempt_all(CureEvent(one, condition) for condition in (*ailments, *gags))
                self.attempt(UnlashEvent(finder, one))
                self.delegate(StirChore("fight", event.place, 2))

    rescues = Message("{actor} [find] {one} helpless, and [raise] the alarm")

    @check("{target} [deny] it, and there is nobody here to take the matter further")
    def someone_would_search(self, event: DenounceEvent) -> bool:
        return _searcher(event) is not None

    @effect
    def denounce(self, event: DenounceEvent) -> None:
        searcher = _searcher(event)
        assert searcher is not None
        offences = [one for key in (THEFT, MURDER) if (one := self.world.named(FACTS.name, key)) is not None]
        if not any(self._search(searcher, event.target, one, None) for one in offences):
            self.announce(self.cleared(searcher=searcher), event)
            self.attempt(RegardEvent(event.target, -LIKING, event.actor))

    cleared = Message("{searcher} [search] {target}, and [find] nothing")


def _searcher(event: DenounceEvent) -> Character | None:
    able = (
        one
        for one in (event.actor, *company_of(event.actor))
        if one is not event.target and one[LAWFUL] and is_able(one)
    )
    return max(able, key=keeps_the_peace, default=None)


class PlayerEvidence(Listener):
    body = Message("{actor} [find] {item} lying dead, and [raise] the alarm")
    remains = Message("{actor} [find] {item}, and [raise] the alarm")
    loss = Message("{actor} [raise] the alarm, for {item} [are] gone")
    wreck = Message("{actor} [see] what has become of {item}, and [raise] the alarm")
    goods = Message("{actor} [search] {suspect}, and [seize] {item}")
    blood = Message("{actor} [see] the blood on {item}")
    there = Message("{actor} [round] on {suspect}, who stood over it")
    seen = Message("{suspect} [were] seen coming away from {item}")
    mask = Message("{actor} [see] whose face is under {item}")

    @report
    def tell_of_finding(self, event: TraceFoundEvent) -> None:
        body = self.body if DEAD.key in event.item.own and carrier_of(event.item) is None else self.remains
        message = {THEFT: self.loss}.get(event.offence.definition.key, body if event.item[DEAD] else self.wreck)
        viewers = self.audience.witnesses(event.actor)
        self.audience.tell_all(viewers, message(), event)
        far = (
            one
            for one in self.audience.around(event.actor.place)
            if one not in viewers and can_hear(one, event.actor, 60)
        )
        self.audience.tell_all(far, self.outcry())

    outcry = Message("Somewhere near, someone raises the alarm")

    @report
    def tell_of_suspicion(self, event: SuspectedEvent) -> None:
        self.announce(getattr(self, event.why)(), event)
