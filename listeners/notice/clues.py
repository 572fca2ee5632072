"""The traces that a crime leaves when nobody reports it, for others to find."""

from typing import Any

from msgspec.structs import replace

from ...engine.bus import DestroyedEvent, Listener, react
from ...engine.systems.combat.fight import MEEK
from ...engine.systems.combat.weapons import RANGED
from ...engine.systems.crime.law import BURGLARY, LAWFUL, MURDER, THEFT, VANDALISM, mask_of
from ...engine.systems.items.ownership import OWNER, owner_of, speaks_for
from ...engine.systems.matter.elements import INSTIGATOR
from ...engine.systems.matter.fire import is_ablaze, is_large
from ...engine.systems.minds.awareness import (
    onlookers,
)
from ...engine.systems.minds.followers import FOLLOWS
from ...engine.systems.notice.evidence import (
    A_TRIFLE,
    CASES,
    GLANCE,
    GORE,
    LOOK_ROUND,
    SIGN,
    TRACES,
    Trace,
    crimes_leave_signs,
    is_indoors_and_kept,
    keepers_of,
)
from ...engine.systems.talk.facts import FACTS
from ...engine.systems.talk.topics import can_talk
from ...engine.systems.trade.worth import value_of
from ...engine.world import Character, Entity
from ...engine.world.traits import BURNING, CONTAINER
from ...events.combat.attack import StruckEvent
from ...events.combat.health import DiedEvent
from ...events.crime.crime import ReportedEvent
from ...events.crime.steal import StolenEvent
from ...events.matter.expose import ExposeEvent
from ...events.matter.reactions import DentedEvent
from ...events.matter.work import WorkedEvent
from ...events.notice.evidence import (
    LookRoundEvent,
    MislaidEvent,
)
from ...events.physics.force import PrisedEvent
from ...events.places.go import WentEvent
from ...events.story.effects import TaggedEvent

# The most that a place keeps.
_MOST_TRACES = 8
# The tag of a lock that has been battered.
_BUCKLED = "buckled"
# The kinds of beast that are somebody's, wherever they are.
_KEPT = ("livestock", "fowl")


class Clues(Listener):
    def wants(self, kind: type[Any]) -> bool:
        return crimes_leave_signs(self.world)

    @react(order="late")
    def leave_a_body(self, event: DiedEvent) -> None:
        killer, body = event.actor, event.target
        if not body[LAWFUL]:
            if body[MEEK] and any(map(body.matches, _KEPT)):
                self._leave(body, VANDALISM, body, body[OWNER], killer)
            return
        blow = self.latest(StruckEvent, actor=killer, target=body)
        if blow is not None and killer is not None and can_talk(killer):
            for one in (killer, blow.weapon) if blow.style not in RANGED else ():
                if one is not None and one.exists:
                    self.attempt(ExposeEvent(one, GORE, through=body))
        self._leave(body, MURDER, body, body, killer)

    @react(order="late")
    def leave_a_gap(self, event: StolenEvent | MislaidEvent) -> None:
        self._leave(event.actor.place, THEFT, event.item, event.owner, event.actor)

    @react(order="late")
    def leave_a_forced_lock(self, event: PrisedEvent) -> None:
        if event.forced or event.item[CONTAINER]:
            self._leave_damage(BURGLARY, event.item, event.item.parent, event.actor)

    @react(order="late")
    def leave_a_wreck(self, event: DestroyedEvent | TaggedEvent | DentedEvent) -> None:
        thing = event.thing
        if isinstance(event, DentedEvent):
            self._leave_damage(VANDALISM, thing, thing.parent if event.marked else None, event.actor)
        elif isinstance(event, DestroyedEvent):
            self._leave_damage(VANDALISM, thing, event.origin, thing[INSTIGATOR])
        elif event.tag == _BUCKLED and (blow := self.latest(WorkedEvent, item=thing)) is not None:
            self._leave_damage(BURGLARY, thing, thing.parent, blow.actor)
        elif event.tag == BURNING.name and is_ablaze(thing):
            self._leave_damage(VANDALISM, thing, thing.parent, thing[INSTIGATOR])

    def _leave_damage(self, key: str, thing: Entity, origin: Entity | None, culprit: Character | None) -> None:
        """It is a matter for anyone if the thing was owned, or was a part of some place that people keep."""
        if culprit is None or origin is None or origin.place is None or speaks_for(culprit, owner_of(thing)):
            return
        victim = owner_of(thing) or next(iter(keepers_of(thing, origin)), None)
        is_kept = victim is not None or is_indoors_and_kept(origin.place)
        is_of_worth = is_large(thing) or (is_kept and (value_of(thing) > A_TRIFLE or key == BURGLARY))
        is_furnishing = is_of_worth and thing.home is origin and not thing.has("natural")
        if owner_of(thing) is not None or is_furnishing:
            self._leave(origin.place, key, thing, victim, culprit)

    def _leave(
        self, keeper: Entity | None, key: str, thing: Entity, victim: Entity | None, culprit: Character | None
    ) -> None:
        offence = self.world.named(FACTS.name, key)
        if (
            keeper is None
            or offence is None
            or offence[SIGN] is None
            or any(one.thing is thing and one.offence is offence for one in keeper[TRACES])
        ):
            return
        if culprit is not None and self.latest(ReportedEvent, actor=culprit, offence=offence):
            return
        keeper[TRACES] = (*keeper[TRACES], Trace(offence, thing, victim, self.world.now))[-_MOST_TRACES:]
        self.world[CASES] += 1
        if (place := keeper.place) is not None:
            self.soon(place, LOOK_ROUND, LookRoundEvent(place), 1 if key != THEFT else GLANCE)

    @react(order="late")
    def be_seen_coming_away(self, event: WentEvent) -> None:
        actor = event.actor
        if not self.world[CASES] or actor[LAWFUL] or not can_talk(actor):
            return
        sightings = tuple((actor, one) for one in onlookers(actor) if one[LAWFUL] and one[FOLLOWS] is not actor)
        for keeper in (event.origin, *event.origin.contents) if sightings and mask_of(actor) is None else ():
            if traces := keeper[TRACES]:
                is_soon = self.world.now - traces[-1].when <= GLANCE and traces[-1].offence.definition.key != THEFT
                keeper[TRACES] = (
                    (*traces[:-1], replace(traces[-1], seen=(*traces[-1].seen, *sightings[:1]))) if is_soon else traces
                )
