"""A rider stays on the ground as far as reach goes. Its mount goes where it goes, and sets its pace."""

from ...engine.bus import Action, Listener, Message, Report, Result, check, effect, instead, react, report, step
from ...engine.systems.combat.fight import foe_of
from ...engine.systems.combat.health import is_alive
from ...engine.systems.crime.law import THEFT
from ...engine.systems.items.ownership import OWNER, THIEF, speaks_for
from ...engine.systems.minds.awareness import company_of, people_in
from ...engine.systems.physics.force import mass_of
from ...engine.systems.space.routes import MOUNT, STEED
from ...engine.systems.stats.afflictions import CONDITIONS
from ...engine.systems.talk.regard import LIKING, regard
from ...engine.systems.trade.worth import value_of
from ...engine.world import Character
from ...engine.world.traits import DEAD, ENTERABLE
from ...events.combat.health import DiedEvent
from ...events.crime.crime import CommitChore
from ...events.crime.sneak import SneakEvent
from ...events.crime.steal import MarkStolenChore
from ...events.magic.afflict import AfflictEvent, CureEvent
from ...events.physics.terrain import LurkEvent
from ...events.physics.ties import AlightedEvent, AlightEvent, MountedEvent, MountEvent
from ...events.places.enter import EnterEvent
from ...events.places.exit import ExitEvent
from ...events.places.go import ArrivedEvent, GoEvent
from ...events.places.look import LookedEvent
from ...events.space.climb import ClimbEvent, FellEvent

_MOUNTED = "mounted"


class Riding(Listener):
    @instead(order="last")
    def get_into_a_vehicle(self, event: MountEvent) -> Result | None:
        return self.attempt(EnterEvent(event.actor, event.item)) if event.item[ENTERABLE] else None

    @instead(order="late")
    def get_on_an_animal(self, event: EnterEvent | ClimbEvent) -> Result | None:
        is_a_mount = event.item[STEED] and not event.item[ENTERABLE]
        return self.attempt(MountEvent(event.actor, event.item)) if is_a_mount else None

    @instead(order="late")
    def get_down(self, event: ExitEvent | AlightEvent) -> Result | None:
        actor = event.actor
        if isinstance(event, ExitEvent):
            return None if actor[MOUNT] is None else self.attempt(AlightEvent(actor))
        return self.attempt(ExitEvent(actor)) if actor[MOUNT] is None and actor.parent is not actor.place else None

    @check("{item} will not carry {actor}")
    def item_will_be_ridden(self, event: MountEvent) -> bool:
        item, actor = event.item, event.actor
        is_won_over = item.matches("creature") and regard(item, actor) >= LIKING and mass_of(item) >= mass_of(actor)
        return is_alive(item) and (item[STEED] or is_won_over) and foe_of(item) is None and item is not actor

    @check("{item} [have] a rider already")
    def item_is_free(self, event: MountEvent) -> bool:
        return not any(one[MOUNT] is event.item for one in people_in(event.actor.place or event.actor))

    @step
    def stand_on_the_ground(self, event: MountEvent) -> Action | None:
        actor = event.actor
        return ExitEvent(actor) if actor[MOUNT] is not None or actor.parent is not actor.place else None

    @step(order="early")
    def dismount_first(self, event: ClimbEvent | EnterEvent | SneakEvent | LurkEvent) -> AlightEvent | None:
        return None if event.actor[MOUNT] is None else AlightEvent(event.actor)

    @effect
    def mount(self, event: MountEvent) -> None:
        actor, item = event.actor, event.item
        assert isinstance(item, Character)
        actor[MOUNT] = item
        self.post(MountedEvent(actor, item))
        if (owner := item[OWNER]) is not None and not speaks_for(actor, owner) and item[THIEF] is not actor:
            self.delegate(MarkStolenChore(actor, item, owner))
            self.delegate(CommitChore(actor, THEFT, owner, value_of(item)))
        if (condition := self.world.named(CONDITIONS.name, _MOUNTED)) is not None:
            with self.audience.unseen():
                self.attempt(AfflictEvent(actor, condition))

    @check("{actor} [are] not riding")
    def actor_is_riding(self, event: AlightEvent) -> bool:
        return event.actor[MOUNT] is not None

    @effect
    def alight(self, event: AlightEvent) -> None:
        self._unseat(event.actor)

    @effect(order="late")
    def carry_the_rider(self, event: GoEvent) -> None:
        if (mount := event.actor[MOUNT]) is not None and (place := event.actor.place) is not None:
            self.move(mount, place)

    @react(order="first")
    def be_parted(self, event: ArrivedEvent | DiedEvent | FellEvent) -> None:
        one = event.actor if isinstance(event, ArrivedEvent) else event.target
        riders = [one, *company_of(one)] if isinstance(event, DiedEvent) else [one]
        for rider in riders:
            mount = rider[MOUNT]
            if mount is not None and (mount.place is not rider.place or mount[DEAD] or rider[DEAD]):
                self._unseat(rider)

    @check("{actor} [have] a rider")
    def actor_is_not_ridden(self, event: GoEvent) -> bool:
        actor = event.actor
        return not actor[STEED] or not any(one[MOUNT] is actor for one in company_of(actor))

    def _unseat(self, rider: Character) -> None:
        mount, rider[MOUNT] = rider[MOUNT], None
        assert mount is not None
        self.post(AlightedEvent(rider, mount))
        if (condition := self.world.named(CONDITIONS.name, _MOUNTED)) is not None:
            with self.audience.unseen():
                self.attempt(CureEvent(rider, condition))


class PlayerRiding(Listener):
    mounted = Report(MountedEvent, "{actor} [mount] {item}")
    alighted = Report(AlightedEvent, "{actor} [get] down from {item}")
    riding = Message("{actor} [are] riding {mount}")

    @report(after="contents")
    def show(self, event: LookedEvent) -> None:
        if (mount := event.actor[MOUNT]) is not None:
            self.tell(event.actor, self.riding(mount=mount), event)
